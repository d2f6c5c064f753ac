package planwalk.visualizer.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Lens.Spot;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.timeline.Timelines;

class LensTest {
  private static final Outline PLAN =
      Timelines.of("university", Timelines.joinOf(40)).walk().planning().outline();
  private static final PlanTreeScene TREE =
      PlanTreeScene.around(PLAN, Shape.NO_NODE, RowCounts.estimated(PLAN));

  @ParameterizedTest
  @CsvSource({"860, 440", "330, 240"})
  void anyOfAHundredNodesCanBeBroughtIntoView(double width, double height) {
    assertThat(PLAN.nodes()).hasSizeGreaterThanOrEqualTo(100);
    for (Outline node : PLAN.nodes().toList()) {
      Spot spot = new Spot(0, node.id());
      Scene scene =
          TREE.through(new Lens(0, Set.of(), Set.of(spot), Optional.of(spot))).at(width, height);

      assertThat(Legibility.problems(scene)).as(node.heading()).isEmpty();
      assertThat(scene.shape(Lens.SIGHT_KEY).orElseThrow().figure().bounds())
          .isEqualTo(scene.shape("n" + node.id()).orElseThrow().figure().bounds());
    }
  }

  @Test
  void aFoldHidesAllBelowItsNodeCountsItsHitsAndOpensOnAClick() {
    Spot top = new Spot(0, PLAN.id());
    Spot last = new Spot(0, PLAN.nodes().toList().getLast().id());

    Scene scene =
        TREE.through(new Lens(0, Set.of(top), Set.of(last), Optional.empty())).at(860, 440);

    assertThat(scene.isSummarised()).isFalse();
    assertThat(scene.texts()).contains((PLAN.nodes().count() - 1) + " folded, 1 found");
    assertThat(scene.shape("fold" + PLAN.children().getFirst().id()).orElseThrow().target())
        .isEqualTo(new Target.Fold(top));
  }

  @Test
  void aClickOnWhatWasLeftOutShowsIt() {
    List<Spot> hidden =
        TREE.through(Lens.CLEAR).at(860, 440).shapes().stream()
            .map(Shape::target)
            .filter(Target.Reveal.class::isInstance)
            .map(target -> ((Target.Reveal) target).spot())
            .toList();

    assertThat(hidden).isNotEmpty();
    for (Spot spot : hidden) {
      Scene turned = TREE.through(new Lens(0, Set.of(), Set.of(), Optional.of(spot))).at(860, 440);
      assertThat(turned.shape("n" + spot.nodeId())).isPresent();
    }
  }

  @Test
  void aSlideHasNothingToClick() {
    assertThat(TREE.at(860, 440).shapes()).allMatch(shape -> shape.target() == null);
  }

  @Test
  void anEdgeWithMoreRowsIsThicker() {
    Outline plan =
        Timelines.of("university", "SELECT count(*) FROM student a, student b")
            .walk()
            .planning()
            .outline();
    RowCounts rows = RowCounts.estimated(plan);
    Scene scene = PlanTreeScene.around(plan, Shape.NO_NODE, rows).at(860, 440);
    Map<Long, Double> widths = new TreeMap<>();
    for (Outline node : plan.nodes().skip(1).toList()) {
      Line edge = (Line) scene.shape("n" + node.id() + "/edge").orElseThrow().figure();
      widths.put(rows.byNode().get(node.id()), edge.width());
    }

    assertThat(List.copyOf(widths.values())).isSorted().doesNotHaveDuplicates();
    assertThat(widths.get(24L * 24)).isGreaterThan(2 * widths.get(24L));
  }
}
