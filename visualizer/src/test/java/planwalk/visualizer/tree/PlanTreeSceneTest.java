package planwalk.visualizer.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.Span;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Scene;

class PlanTreeSceneTest {
  private static final Pattern FOLD =
      Pattern.compile("… (?:(?<all>\\d+) more|(?:name)+(?: \\+ (?<above>\\d+))?)");
  private static final int SEEDS = 25;

  @ParameterizedTest(name = "{0} by {1}")
  @CsvSource({"290, 180", "350, 260", "422, 414", "860, 440"})
  void anyPlanIsLegibleShowsItsFocusAndAccountsForEveryNode(int width, int height) {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      int size = 1 + random.nextInt(50);
      Outline plan = randomPlan(random, 0, size);
      int focus = random.nextInt(size);
      PlanTreeScene tree =
          new PlanTreeScene(
              plan, focus, focus, Map.of(focus, Change.NEW), RowCounts.estimated(plan));

      Scene scene = tree.at(width, height);
      Scene whole = tree.at(scene.wholeWidth(), scene.wholeHeight());

      assertThat(Legibility.problems(scene)).as("seed %d", seed).isEmpty();
      assertThat(scene.shape("n" + focus)).as("seed %d", seed).isPresent();
      assertThat(shown(scene) + folded(scene)).as("seed %d", seed).isEqualTo(size);
      assertThat(scene.isSummarised()).as("seed %d", seed).isEqualTo(folded(scene) > 0);

      assertThat(shown(whole)).as("seed %d", seed).isEqualTo(size);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {70, 90, 120})
  void aSliverOfRoomShowsTheFocusAndClipsNothing(int height) {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Outline plan = randomPlan(random, 0, 12);
      int focus = random.nextInt(12);
      Scene scene = PlanTreeScene.around(plan, focus, RowCounts.estimated(plan)).at(290, height);

      assertThat(Legibility.problems(scene)).as("seed %d", seed).isEmpty();
      assertThat(scene.shape("n" + focus)).as("seed %d", seed).isPresent();
    }
  }

  private static long shown(Scene scene) {
    return scene.shapes().stream().filter(shape -> shape.key().matches("n\\d+")).count();
  }

  private static long folded(Scene scene) {
    return scene.texts().stream()
        .map(FOLD::matcher)
        .filter(Matcher::matches)
        .mapToLong(
            fold ->
                fold.group("all") != null
                    ? Long.parseLong(fold.group("all"))
                    : 1 + (fold.group("above") == null ? 0 : Long.parseLong(fold.group("above"))))
        .sum();
  }

  /** A tree of {@code size} nodes, numbered from {@code id} with parents first. */
  private static Outline randomPlan(Random random, int id, int size) {
    List<Outline> children = new ArrayList<>();
    for (int used = 1; used < size; ) {
      int part = random.nextBoolean() ? size - used : 1 + random.nextInt(size - used);
      children.add(randomPlan(random, id + used, part));
      used += part;
    }
    long rows = (long) Math.pow(10, random.nextDouble(10));
    return new Outline(
        id,
        "Scan " + "name".repeat(1 + random.nextInt(random.nextInt(10) == 0 ? 20 : 2)),
        "a.x = b.y AND ".repeat(random.nextInt(5)).strip(),
        "",
        Span.NONE,
        pick(random, Outline.Category.values()),
        pick(random, Outline.Role.values()),
        Optional.of(new Outline.Size(rows, rows / 3)),
        id > 0 && random.nextInt(6) == 0
            ? List.of(new Outline.OuterRead("s.id", random.nextInt(id)))
            : List.of(),
        List.of(),
        children);
  }

  private static <T> T pick(Random random, T[] values) {
    return values[random.nextInt(values.length)];
  }
}
