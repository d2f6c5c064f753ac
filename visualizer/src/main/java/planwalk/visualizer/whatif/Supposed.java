package planwalk.visualizer.whatif;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.settings.Setting;
import planwalk.planner.walk.Choice;
import planwalk.planner.whatif.JoinName;
import planwalk.planner.whatif.SupposedIndexes;
import planwalk.planner.whatif.Totals;
import planwalk.planner.whatif.Tweak;
import planwalk.planner.whatif.WhatIf;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;

/**
 * Some changes, and the walk that they give.
 *
 * @param selected the join that the next change is about, or {@link Shape#NO_NODE} if there is none
 */
public record Supposed(WhatIf whatIf, Timeline timeline, int selected) {
  /** With the topmost join selected. */
  public static Supposed of(WhatIf whatIf, Timeline timeline) {
    List<Plan.Join> joins = JoinName.joins(timeline.walk().planning().chosen());
    return new Supposed(whatIf, timeline, joins.isEmpty() ? Shape.NO_NODE : joins.getFirst().id());
  }

  /** After a further change. The joins may have moved, so the selection follows its tables. */
  public Supposed then(WhatIf changed, Timeline walk) {
    Supposed next = of(changed, walk);
    return joinNode()
        .flatMap(join -> JoinName.of(join, chosen()).in(next.chosen()))
        .map(join -> next.selecting(join.id()))
        .orElse(next);
  }

  /** Only a join can be selected. */
  public Supposed selecting(int nodeId) {
    Supposed other = new Supposed(whatIf, timeline, nodeId);
    return other.joinNode().isPresent() ? other : this;
  }

  public BoundQuery chosen() {
    return timeline.walk().planning().chosen();
  }

  public List<Choice.Algorithm> joins() {
    return timeline.walk().planning().choices().stream()
        .filter(Choice.Algorithm.class::isInstance)
        .map(Choice.Algorithm.class::cast)
        .toList();
  }

  public Optional<Choice.Algorithm> join() {
    return joins().stream().filter(it -> it.nodeId() == selected).findFirst();
  }

  public Optional<Plan.Join> joinNode() {
    return JoinName.joins(chosen()).stream().filter(it -> it.id() == selected).findFirst();
  }

  /** The value of {@code buffer_pages}. */
  public String frames() {
    return whatIf.settings().show(Setting.BUFFER_PAGES);
  }

  public List<Tweak.NewIndex> possibleIndexes() {
    return new SupposedIndexes(whatIf).possible();
  }

  /** The input that the selected join holds. */
  public String held() {
    return join().map(it -> it.input(it.winner().held()).name()).orElse("");
  }

  /** Such as "22 → 36". */
  public String estimated() {
    return figures(totals -> Optional.of(totals.estimated()));
  }

  public String moved() {
    return figures(Totals::moved);
  }

  /** A join in a menu. */
  public static String name(Choice.Algorithm join) {
    return join.left().name() + " with " + join.right().name();
  }

  /** A candidate in a menu. One that is not possible stays, to say why if it is picked. */
  public static String offer(Choice.Candidate candidate) {
    String cost =
        candidate.cost().map(it -> Words.count(it.pageIo(), "page")).orElse("not possible");
    return candidate.name() + " · " + cost;
  }

  private String figures(Function<Totals, Optional<Long>> figure) {
    return (whatIf.tweaks().isEmpty() ? Stream.of(before()) : Stream.of(before(), after()))
        .map(totals -> figure.apply(totals).map(Numbers::brief).orElse("failed"))
        .collect(Collectors.joining(" → "));
  }

  private Totals before() {
    return Totals.of(whatIf.original());
  }

  private Totals after() {
    return Totals.of(timeline.walk());
  }

  public Caption caption() {
    return WhatIfCaption.of(
        whatIf.tweaks().size(), before(), after(), whatIf.settings().shortcuts(), unusedIndex());
  }

  /**
   * If an index was added in vain, a join that could have used one. The selected join comes first.
   */
  private Optional<Choice.Algorithm> unusedIndex() {
    if (whatIf.tweaks().stream().noneMatch(Tweak.NewIndex.class::isInstance)
        || joins().stream()
            .anyMatch(it -> it.winner().algorithm() == JoinAlgorithm.INDEX_NESTED_LOOP)) {
      return Optional.empty();
    }
    return Stream.concat(join().stream(), joins().stream())
        .filter(it -> WhatIfCaption.indexLoop(it).isPresent())
        .findFirst();
  }

  public Picture picture() {
    Outline plan = timeline.walk().planning().outline();
    return PlanTreeScene.around(plan, selected, RowCounts.estimated(plan));
  }
}
