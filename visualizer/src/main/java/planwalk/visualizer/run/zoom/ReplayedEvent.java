package planwalk.visualizer.run.zoom;

import static planwalk.planner.outline.Words.number;

import java.util.List;
import planwalk.executor.Stretch;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Standing;
import planwalk.executor.type.Field;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.SpillFiles;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.WorkerNames;

/**
 * A replayed event, with what the plan says of its operator. Nothing here depends on the events
 * before it, so it reads the same however one came to it.
 */
record ReplayedEvent(ZoomedRun run, Stretch.Detail detail) {
  Event event() {
    return detail.entry().event();
  }

  long tick() {
    return detail.entry().tick();
  }

  PhysicalPlan node() {
    return run.node(event().node());
  }

  /** The rows that the node has produced, this event's included. */
  long produced() {
    return detail.entry().rowsByNode().getOrDefault(event().node(), 0L);
  }

  /** Whether the node is a scan whose join filters have dropped rows. */
  boolean hasDroppedRows() {
    return detail.entry().rowsByNode().containsKey(Counters.droppedBy(event().node()));
  }

  /** The side that a join holds just now. A dependent join holds its left row. */
  Side held() {
    Standing standing = detail.standing();
    if (node() instanceof PhysicalPlan.Join join) {
      return standing.pair().isEmpty() ? join.held() : standing.build();
    }
    return Side.LEFT;
  }

  private PhysicalPlan input(Side side) {
    return side == Side.LEFT ? node().inputs().getFirst() : node().inputs().getLast();
  }

  String name(Side side) {
    return run.inputName(node(), input(side));
  }

  List<Field> fields(Side side) {
    return input(side).fields();
  }

  /** An aggregate spills groups, which are shown by their keys. */
  boolean groups() {
    return node() instanceof PhysicalPlan.Aggregate || node() instanceof PhysicalPlan.SetOperation;
  }

  List<Field> spilledFields(Side side) {
    return groups() ? node().fields() : fields(side);
  }

  /** Only a hash join's sides are build and probe, but every join's picture colours them so. */
  Tone tone(Side side) {
    return !Nodes.isJoin(node()) ? Tone.PLAIN : side == held() ? Tone.BUILD : Tone.PROBE;
  }

  /** A partition of the split under way, such as "3.1". */
  String partition(int number) {
    return SpillFiles.number(SpillFiles.child(detail.standing().pair(), number));
  }

  /** Such as "Hash join · pair 3.1". */
  String title() {
    Standing standing = detail.standing();
    String number = number(standing.number());
    String phase =
        switch (standing.phase().kind()) {
          case PLAIN -> "";
          case SPLIT -> "partitioning";
          case PAIR, HOT_PAIR ->
              (groups() ? "partition " : "pair ") + SpillFiles.number(standing.pair());
          case RUN -> "run " + number;
          case MERGE -> "pass " + standing.phase().pass();
          case BLOCK -> "block " + number;
          case LAST_BLOCK -> "last block";
          case STRETCH -> "key range " + number;
        };
    return run.title(event().node())
        + WorkerNames.place(detail.entry().task())
        + (phase.isEmpty() ? "" : " · " + phase);
  }
}
