package planwalk.visualizer.run.operator;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.FlowSnapshot;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.WorkerNames;

/** An exchange as one worker sees it: pages that it sends, and rows that it has been sent. */
public final class ExchangeFolder implements Folder {
  private final PhysicalPlan.Exchange node;
  private final Storyboard board;
  private final Nodes nodes;

  public ExchangeFolder(PhysicalPlan.Exchange node, Storyboard board) {
    this.node = node;
    this.board = board;
    this.nodes = board.nodes();
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Sent sent) {
      send(sent);
    } else if (event instanceof Event.Received inbox && inbox.pagesOnDisk() > 0) {
      Rows rows = new Rows(List.of(), inbox.rows());
      add(
          say(
              "The inbox has ",
              count(inbox.rows(), "row"),
              " of ",
              nodes.rowsName(node),
              ", more than its memory holds. They were written to ",
              bold(count(inbox.pagesOnDisk(), "page")),
              ", and are now read back."),
          List.of(),
          Grids.of("The inbox, on disk", node.fields(), rows));
    } else if (event instanceof Event.Produced produced && nodes.audience(node) == null) {
      add(
          say("A page arrives, with ", bold(count(produced.page().count(), "row")), "."),
          List.of(),
          Grids.of("Arrived", node.fields(), produced.page()));
    }
  }

  /** The pages that a join or a sort gives are seen in its own picture, which they would break. */
  private void send(Event.Sent sent) {
    if (!node.input().source().inputs().isEmpty()) {
      return;
    }
    board.chapter(node, "Send " + nodes.rowsName(node));
    List<Field> fields = new ArrayList<>(List.of(new Field("goes to", Type.TEXT)));
    fields.addAll(node.fields());
    List<Row> rows = sent.shown().stream().map(Event.Route::row).toList();
    List<Row> addressed = sent.shown().stream().map(ExchangeFolder::addressed).toList();
    add(
        say(
            Phrases.pageName(node.input(), board),
            " is sent, with ",
            bold(count(sent.count(), "row")),
            "."),
        List.of(
            Grids.of(
                Phrases.pageName(node.input(), board),
                node.fields(),
                new Rows(rows, sent.count()))),
        Grids.of("Out", fields, new Rows(addressed, sent.count())));
  }

  private static Row addressed(Event.Route route) {
    List<@Nullable Object> values = new ArrayList<>(route.row().values());
    values.addFirst(WorkerNames.receiver(route.partition()));
    return new Row(route.row().id(), values, List.of());
  }

  private void add(Narration sentence, List<Grid> inputs, Grid output) {
    String title = nodes.title(node);
    board.add(node, title, sentence, new FlowSnapshot(title, nodes.detail(node), inputs, output));
  }
}
