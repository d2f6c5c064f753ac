package planwalk.visualizer.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Story;
import planwalk.visualizer.tree.Change;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;
import planwalk.visualizer.tree.TreeRow;

/**
 * Two walks side by side, as moments: both plans with their totals, each difference in turn, and
 * then both runs on one clock.
 */
public final class Comparison implements Story {
  private static final int MOST_NODES_AT_A_GLANCE = 10;
  private static final Pattern MOMENT = Pattern.compile("(?i)compare:(\\d{1,9})");

  private final Walk a;
  private final Walk b;
  private final List<Difference> differences;
  private final Race race;
  private final Results results;

  private Comparison(Walk a, Walk b, Cancellation cancellation) {
    this.a = a;
    this.b = b;
    this.differences = Differences.between(a.planning().outline(), b.planning().outline());
    this.race = Race.of(a.outcome(), b.outcome());
    this.results = Results.of(a.outcome(), b.outcome(), cancellation);
  }

  /** This reads every row of both results, so it is no work for the window's thread. */
  public static Comparison of(Walk a, Walk b, Cancellation cancellation) {
    return new Comparison(a, b, cancellation);
  }

  public Walk a() {
    return a;
  }

  public Walk b() {
    return b;
  }

  List<Difference> differences() {
    return differences;
  }

  /** A's plan and B's, as a {@link Lens} numbers them. */
  public List<Outline> plans() {
    return List.of(a.planning().outline(), b.planning().outline());
  }

  /** The node of A's plan that a moment is about, or {@link Shape#NO_NODE}. */
  public int nodeOfA(int step) {
    return difference(step).flatMap(Difference::inA).map(Outline::id).orElse(Shape.NO_NODE);
  }

  private Optional<Difference> difference(int step) {
    return step > 0 && step < start() ? Optional.of(differences.get(step - 1)) : Optional.empty();
  }

  /**
   * "A" or "B", with the settings in which the walks differ, and the indexes and hints of one only.
   */
  public String heading(int side) {
    Walk walk = side == 0 ? a : b;
    Settings own = walk.settings();
    List<String> others = aids(side == 0 ? b : a);
    Stream<String> settings =
        Arrays.stream(Setting.values())
            .filter(setting -> !a.settings().show(setting).equals(b.settings().show(setting)))
            .map(setting -> setting.sqlName() + " = " + own.show(setting));
    return Stream.of(
            Stream.of(side == 0 ? "A" : "B"),
            settings,
            aids(walk).stream().filter(it -> !others.contains(it)))
        .flatMap(part -> part)
        .collect(Collectors.joining(" · "));
  }

  /** What else may have shaped a plan: the indexes on its tables, and whether it has hints. */
  private static List<String> aids(Walk walk) {
    BoundQuery query = walk.planning().chosen();
    Stream<String> indexes =
        Plans.nodes(query.plan())
            .flatMap(
                node ->
                    node instanceof Plan.Scan scan
                        ? scan.table().indexes().stream()
                        : Stream.empty())
            .map(index -> "index " + index.name());
    return Stream.concat(indexes, query.hints().all().stream().map(_ -> "with hints"))
        .distinct()
        .toList();
  }

  @Override
  public int length() {
    return start() + race.ticks().size();
  }

  /**
   * Reads such as {@code compare:3}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public int step(String moment) {
    Matcher parts = MOMENT.matcher(moment);
    if (!parts.matches() || Integer.parseInt(parts.group(1)) >= length()) {
      throw new IllegalArgumentException(
          "there is no moment %s: this comparison goes from compare:0 to compare:%d"
              .formatted(moment, length() - 1));
    }
    return Integer.parseInt(parts.group(1));
  }

  /** The moment at which the clock stands at 0. */
  public int start() {
    return 1 + differences.size();
  }

  @Override
  public List<Chapter> chapters() {
    List<String> labels = new ArrayList<>(List.of("Two plans"));
    differences.forEach(difference -> labels.add(difference.kind().label));
    String alone = new Commentary(race, results).slower() + " goes on";
    for (long time : race.ticks()) {
      labels.add(time == race.longer() ? "The finish" : time < race.shorter() ? "Both run" : alone);
    }
    return Chapter.fromLabels(labels);
  }

  /** A tick at which no run starts or ends needs only a glance. */
  @Override
  public Grain grain(int step) {
    long time = time(step);
    return time == 0 || time == race.shorter() || time == race.longer() ? Grain.PHASE : Grain.PAGE;
  }

  @Override
  public Caption caption(int step) {
    Commentary commentary = new Commentary(race, results);
    if (step == 0) {
      Narration words = Narration.of(summary()).then(commentary.verdict());
      return new Caption("Two plans, side by side", "", words, Shape.NO_NODE);
    }
    if (step >= start()) {
      return new Caption("Both runs on one clock", "", commentary.at(time(step)), Shape.NO_NODE);
    }
    Difference difference = differences.get(step - 1);
    return new Caption(
        "Where the plans differ",
        "difference " + step + " of " + differences.size(),
        Narration.marked(difference.sentence()),
        Shape.NO_NODE);
  }

  private String summary() {
    List<String> kinds =
        differences.stream().map(difference -> difference.kind().phrase).distinct().toList();
    return kinds.isEmpty()
        ? "The plans are the same. "
        : "The plans differ in " + Words.list(kinds) + ". ";
  }

  /** A click selects no node here, as the ids of the two plans are unrelated. */
  @Override
  public Picture picture(int step, int selectedNode) {
    return picture(step);
  }

  public Picture picture(int step) {
    TreeRow.Entry left = tree(0, a, Difference::inA, step);
    TreeRow.Entry right = tree(1, b, Difference::inB, step);
    return new SideBySide(left, right, new Scoreboard(race, results), time(step));
  }

  /** Before the race, the counters show their totals. */
  private long time(int step) {
    return step < start() ? race.longer() : race.ticks().get(step - start());
  }

  private TreeRow.Entry tree(
      int side, Walk walk, Function<Difference, Optional<Outline>> nodeOf, int step) {
    Map<Integer, Change> changes = new LinkedHashMap<>();
    for (Difference difference : differences) {
      nodeOf
          .apply(difference)
          .ifPresent(node -> changes.putIfAbsent(node.id(), difference.kind().change));
    }
    Optional<Integer> current = difference(step).flatMap(nodeOf).map(Outline::id);
    current.ifPresent(node -> changes.put(node, differences.get(step - 1).kind().change));
    Outline plan = walk.planning().outline();
    Runner.Reading reading = (side == 0 ? race.a() : race.b()).at(time(step));
    Optional<Integer> outlined = current.or(reading::atWork);
    // A small tree holds still through the race. A large one must turn to where the work is.
    int focus =
        (plan.nodes().count() > MOST_NODES_AT_A_GLANCE ? outlined : current)
            .or(() -> changes.keySet().stream().findFirst())
            .orElse(Shape.NO_NODE);
    RowCounts rows =
        RowCounts.measured(plan, reading.done().rowsByNode(), Set.of())
            .scaledFor(a.outcome().counters().rowsByNode())
            .scaledFor(b.outcome().counters().rowsByNode());
    return new TreeRow.Entry(
        side + "/",
        heading(side),
        Tone.MUTED,
        new PlanTreeScene(plan, focus, outlined.orElse(Shape.NO_NODE), changes, rows));
  }

  private record SideBySide(TreeRow.Entry left, TreeRow.Entry right, Scoreboard board, long time)
      implements Picture {
    private static final double FOOT = Scoreboard.HEIGHT + 6;

    @Override
    public Scene at(double width, double height) {
      Sketch sketch = new Sketch(width, height);
      Scene trees = new TreeRow(List.of(left, right)).at(width, height - FOOT);
      sketch.place("", trees, 0, 0);
      if (trees.isSummarised()) {
        sketch.wants(trees.wholeWidth(), trees.wholeHeight() + FOOT);
      }
      board.draw(sketch, sketch.area().below(height - Scoreboard.HEIGHT), time);
      return sketch.scene();
    }

    @Override
    public Picture through(Lens lens) {
      return new SideBySide(left.through(lens.over(0)), right.through(lens.over(1)), board, time);
    }
  }
}
