package planwalk.visualizer.run.operator;

import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;

/** ORDER BY, or the sort with which a window begins. */
public final class SortFolder implements Folder {
  private final RunFolder runs;

  public SortFolder(PhysicalPlan.Sort sort, Storyboard board) {
    this(sort, sort.keys().stream().map(SortKey::value), board);
  }

  SortFolder(PhysicalPlan.Window window, Storyboard board) {
    this(
        window,
        Stream.concat(window.partition().stream(), window.order().stream().map(SortKey::value)),
        board);
  }

  private SortFolder(PhysicalPlan node, Stream<Scalar> keys, Storyboard board) {
    PhysicalPlan input = node.inputs().getFirst();
    var chips =
        new ChipMaker(
            Side.LEFT, Role.NONE, input.fields(), keys.map(Scalar::type).toList(), List.of());
    this.runs = new RunFolder(node, board, chips, board.nodes().rowsName(input), this::disk);
  }

  private Disk.Runs disk() {
    return new Disk.Runs(runs.shelves());
  }

  @Override
  public void accept(Event event) {
    switch (event) {
      case Event.RunFormed run -> runs.form(run);
      case Event.MergeBegan merge -> runs.begin(merge, true);
      case Event.Merged merged -> runs.merge(merged);
      case Event.Written written -> runs.write(written);
      case Event.Skipped gap -> runs.loseTrack(gap);
      default -> {}
    }
  }
}
