package planwalk.visualizer.run.operator;

import static planwalk.visualizer.run.fold.Words.bold;
import static planwalk.visualizer.run.fold.Words.code;
import static planwalk.visualizer.run.fold.Words.say;
import static planwalk.visualizer.story.Numbers.counted;

import java.util.List;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Rows;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.fold.Words;
import planwalk.visualizer.run.snapshot.FlowSnapshot;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Numbers;

/** The operators whose output depends on many pages: aggregate, sort and the set operations. */
public final class GatherFolder implements Folder {
  private final PhysicalPlan node;
  private final Storyboard board;
  private final Nodes nodes;

  public GatherFolder(PhysicalPlan node, Storyboard board) {
    this.node = node;
    this.board = board;
    this.nodes = board.nodes();
  }

  @Override
  public void receive(PhysicalPlan input, Rows page) {
    // A page from any other operator has just been shown leaving it.
    if (Nodes.origin(input).inputs().isEmpty()) {
      board.chapter(node, "Read " + nodes.rowsName(input));
      Narration arrival =
          say(
              Words.pageName(input, board),
              " goes in, making ",
              bold(counted(rowsIn(), "row")),
              ".");
      add(
          waitsForAll() && board.isFresh(node.id(), "waits")
              ? say(arrival, " Nothing can come out before the last row is in.")
              : arrival);
    }
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Produced produced) {
      long given = board.tape().output(node).count();
      boolean first = given == produced.page().count();
      if (first && waitsForAll() && !Nodes.isJoin(nodes.sink(node))) {
        board.chapter(node, nodes.title(node));
      }
      Narration page = bold(counted(produced.page().count(), "row"));
      add(
          first
              ? say(explanation(), " It gives ", page, ".")
              : say(
                  nodes.title(node),
                  " gives another ",
                  page,
                  ", making ",
                  Numbers.exact(given),
                  "."));
    } else if (event instanceof Event.Finished finished && finished.rows() == 0) {
      add(say(nodes.title(node), " took ", counted(rowsIn(), "row"), " and gives none."));
    }
  }

  private boolean waitsForAll() {
    return !(node instanceof PhysicalPlan.SetOperation);
  }

  private Narration explanation() {
    String rows = counted(rowsIn(), "row");
    Narration detail = code(nodes.detail(node));
    if (node instanceof PhysicalPlan.SetOperation set) {
      return say(nodes.title(node), " keeps ", meaning(set), ".");
    }
    if (nodes.isDomain(node)) {
      return say("The domain has each value that the subquery is asked about, once: ", detail, ".");
    }
    if (node instanceof PhysicalPlan.Aggregate aggregate) {
      return aggregate.keys().isEmpty()
          ? say("With no grouping, the aggregate folds ", rows, " into one: ", detail, ".")
          : say("The aggregate has folded ", rows, " into one row a group: ", detail, ".");
    }
    return say("The sort has put ", rows, " in order: ", detail, ".");
  }

  private static String meaning(PhysicalPlan.SetOperation set) {
    String rows =
        switch (set.operator()) {
          case UNION -> "the rows of both inputs";
          case INTERSECT -> "the rows that are in both inputs";
          case EXCEPT -> "the rows of the first input that the second lacks";
        };
    return rows + (set.all() ? ", counting duplicates" : ", once each");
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
