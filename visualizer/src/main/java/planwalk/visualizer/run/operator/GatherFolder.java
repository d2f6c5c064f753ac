package planwalk.visualizer.run.operator;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.code;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.FlowSnapshot;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.story.Narration;

/** A window or a UNION ALL: all the rows that have gone in, and all that have come out. */
public final class GatherFolder implements Folder {
  private final PhysicalPlan node;
  private final Storyboard board;
  private final Nodes nodes;
  private final @Nullable Folder sort;

  public GatherFolder(PhysicalPlan node, Storyboard board) {
    this.node = node;
    this.board = board;
    this.nodes = board.nodes();
    this.sort = node instanceof PhysicalPlan.Window window ? new SortFolder(window, board) : null;
  }

  @Override
  public void accept(Event event) {
    if (sort != null) {
      sort.accept(event);
    }
    if (event instanceof Event.Produced produced) {
      long given = board.tape().output(node).count();
      boolean first = given == produced.page().count();
      if (first && !Nodes.isJoin(nodes.sink(node))) {
        board.chapter(node, nodes.title(node));
      }
      Narration page = bold(count(produced.page().count(), "row"));
      add(
          first
              ? say(explanation(), " It gives ", page, ".")
              : say(nodes.title(node), " gives another ", page, ", making ", number(given), "."));
    } else if (event instanceof Event.Finished finished && finished.rows() == 0) {
      add(say(nodes.title(node), " took ", count(rowsIn(), "row"), " and gives none."));
    }
  }

  private Narration explanation() {
    if (board.isTopN(node)) {
      return say(
          "The window numbers only the rows that were sorted. That is right for the first few, and the filter above drops the rest.");
    }
    return node instanceof PhysicalPlan.Window
        ? say("The window adds ", code(nodes.detail(node)), " to each row, and drops none.")
        : say(nodes.title(node), " hands on the rows of both inputs, duplicates and all.");
  }

  private long rowsIn() {
    return node.inputs().stream()
        .mapToLong(input -> board.tape().output(nodes.reporter(input)).count())
        .sum();
  }

  private void add(Narration sentence) {
    List<Grid> before = node.inputs().stream().map(nodes::reporter).map(this::inputGrid).toList();
    String title = nodes.title(node);
    Grid after = Grids.of("Out", node.fields(), board.tape().output(node));
    board.add(node, title, sentence, new FlowSnapshot(title, nodes.detail(node), before, after));
  }

  private Grid inputGrid(PhysicalPlan input) {
    return Grids.of(
        "In, from " + nodes.rowsName(input), input.fields(), board.tape().output(input));
  }
}
