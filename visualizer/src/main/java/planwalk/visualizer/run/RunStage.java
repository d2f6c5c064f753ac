package planwalk.visualizer.run;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.findings.Finding;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.Step;
import planwalk.visualizer.run.picture.Pictures;
import planwalk.visualizer.run.snapshot.Drawn;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.SortSnapshot;
import planwalk.visualizer.run.snapshot.WorkersSnapshot;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Progress;
import planwalk.visualizer.story.Story;
import planwalk.visualizer.story.Tally;

/**
 * What happened to the rows. The recording is folded once into a snapshot for each moment, so any
 * moment is drawn as quickly as the next one.
 */
public final class RunStage implements Story {
  private final Telling telling;

  public RunStage(Walk walk) {
    this(walk, new Cancellation());
  }

  public RunStage(Walk walk, Cancellation cancellation) {
    this.telling = Telling.of(walk, cancellation);
  }

  /** What happened on one worker, or on the coordinator. */
  public RunStage(Walk walk, int worker, Cancellation cancellation) {
    this.telling = Telling.ofLane(walk, worker, cancellation);
  }

  /** The first moment about a node, or failing that about its fragment, or else the first. */
  public int firstAbout(int node, Set<Integer> fragment) {
    return firstAbout(Set.of(node)).orElseGet(() -> firstAbout(fragment).orElse(0));
  }

  private OptionalInt firstAbout(Set<Integer> nodes) {
    return IntStream.range(0, length() - 1)
        .filter(step -> !isOverview(step) && nodes.contains(caption(step).nodeId()))
        .findFirst();
  }

  /** Whether a moment is the overview that a large run begins with. */
  public boolean isOverview(int step) {
    return telling.steps().get(step).view().snapshot() instanceof Drawn;
  }

  /** The event that a moment tells of, or that its gap begins with. A summary has none. */
  public OptionalLong tick(int step) {
    long tick = telling.steps().get(step).tick();
    return tick == Step.NO_TICK ? OptionalLong.empty() : OptionalLong.of(tick);
  }

  /** The first moment about this event or a later one, unless that is a gap. */
  public OptionalInt stepFrom(long tick) {
    List<Step> steps = telling.steps();
    return IntStream.range(0, length())
        .filter(step -> steps.get(step).tick() >= tick)
        .boxed()
        .min(Comparator.comparingLong(step -> steps.get(step).tick()))
        .filter(step -> !caption(step).title().endsWith(Notices.GAP_TITLE))
        .map(OptionalInt::of)
        .orElse(OptionalInt.empty());
  }

  /** The moment of an event that is about one row, or else the event's first. */
  public OptionalInt stepOf(long tick, OptionalLong rowId) {
    List<Step> steps = telling.steps();
    int[] own = IntStream.range(0, length()).filter(i -> steps.get(i).tick() == tick).toArray();
    return IntStream.concat(
            Arrays.stream(own)
                .filter(i -> rowId.isPresent() && isAbout(steps.get(i), rowId.getAsLong())),
            Arrays.stream(own))
        .findFirst();
  }

  /** The first moment at which a row that a worker sent through an exchange is seen to arrive. */
  public OptionalInt arrivalOf(int exchange, int sender, long rowId) {
    return IntStream.range(0, length())
        .filter(step -> caption(step).nodeId() == exchange)
        .filter(
            step ->
                telling.steps().get(step).view().snapshot() instanceof WorkersSnapshot workers
                    && workers.lanes().stream().anyMatch(lane -> holds(lane, sender, rowId)))
        .findFirst();
  }

  private static boolean holds(WorkersSnapshot.Lane lane, int sender, long rowId) {
    return lane.right() instanceof WorkersSnapshot.Load.Rows arrived
        && arrived.shown().stream().anyMatch(it -> it.sender() == sender && it.row().id() == rowId);
  }

  private static boolean isAbout(Step step, long rowId) {
    return switch (step.view().snapshot()) {
      case JoinSnapshot join -> join.focus() != null && join.focus().row().id() == rowId;
      case SortSnapshot sort ->
          sort.work() instanceof SortSnapshot.Merging merge
              && merge.taken() != null
              && merge.taken().id() == rowId;
      default -> false;
    };
  }

  @Override
  public int length() {
    return telling.steps().size();
  }

  @Override
  public List<Chapter> chapters() {
    return telling.chapters();
  }

  @Override
  public Caption caption(int step) {
    return telling.steps().get(step).caption();
  }

  @Override
  public Picture picture(int step, int selectedNode) {
    return (width, height) -> Pictures.draw(telling.steps().get(step).view(), width, height);
  }

  public Progress progress(int step) {
    return telling.steps().get(step).progress();
  }

  @Override
  public Grain grain(int step) {
    return telling.steps().get(step).grain();
  }

  /** The moment that shows a finding best: failing that its node's last, or else the run's. */
  public int stepOf(Finding finding) {
    List<Step> steps = telling.steps();
    int[] own =
        IntStream.range(0, steps.size())
            .filter(i -> !isOverview(i) && steps.get(i).caption().nodeId() == finding.nodeId())
            .toArray();
    return Arrays.stream(own)
        .filter(i -> shows(steps.get(i), finding.kind()))
        .findFirst()
        .orElse(own.length == 0 ? steps.size() - 1 : own[own.length - 1]);
  }

  private static boolean shows(Step step, Finding.Kind kind) {
    return switch (kind) {
      case HOT_KEY -> step.act() == Act.FALL_BACK;
      case SPILL -> step.act() == Act.OVERFLOW || step.progress().pageWrites() > 0;
      case CROSS_JOIN, MULTIPLIED_ROWS -> step.act() == Act.EMIT;
      case NOT_IN_NULL ->
          step.grain() == Grain.ROW
              && step.caption().narration().runs().stream().anyMatch(it -> it.tone() == Tone.NULL);
      case OUTER_TO_INNER, ESTIMATE -> false;
    };
  }

  /** The nodes that rows are flowing through, from their source to where they are collected. */
  public Set<Integer> pipeline(int step) {
    return telling.steps().get(step).pipeline();
  }

  /** The page I/O of the operator at work, if it has a formula. */
  public Optional<Tally> tally(int step) {
    return telling.steps().get(step).tally();
  }
}
