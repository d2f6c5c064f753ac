package planwalk.visualizer.run.operator;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.code;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Field;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.FlowSnapshot;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.story.Narration;

/** The operators that hold nothing: sources, and those that turn each page into at most one. */
public final class StreamFolder implements Folder {
  private final PhysicalPlan node;
  private final Storyboard board;
  private final Nodes nodes;
  private boolean announced;

  /** The page that went in just before the recording ended. */
  private @Nullable Grid unfinished;

  public StreamFolder(PhysicalPlan node, Storyboard board) {
    this.node = node;
    this.board = board;
    this.nodes = board.nodes();
  }

  @Override
  public void accept(Event event) {
    boolean unseenSource = node.inputs().isEmpty() && nodes.audience(node) == null;
    if (unseenSource && event instanceof Event.Produced produced) {
      Rows page = produced.page();
      String caption = Phrases.pageName(node, board);
      add(
          node instanceof PhysicalPlan.Scan
              ? say(caption, " is read, with ", bold(count(page.count(), "row")), ".")
              : say(nodes.title(node), " gives ", bold(count(page.count(), "row")), "."),
          List.of(),
          Grids.of(caption, node.fields(), page));
    }
  }

  @Override
  public void receive(PhysicalPlan input, Rows in) {
    if (Nodes.passesThrough(node) || board.tape().inGap(node)) {
      return;
    }
    // The page's fate is in the next event: its output, or something else if it gave none.
    Event next = board.tape().upcoming().findFirst().orElse(null);
    if (next == null) {
      unfinished = Grids.of(Phrases.pageName(input, board), input.fields(), in);
      return;
    }
    if (next instanceof Event.Skipped && next.node() == node.id()) {
      return;
    }
    Rows out =
        next instanceof Event.Produced(int id, Rows page) && id == node.id() ? page : Rows.NONE;
    Set<Long> kept = out.shown().stream().map(Row::id).collect(Collectors.toSet());
    Predicate<Row> dropped = row -> !kept.contains(row.id());
    Optional<String> firstDropped =
        in.shown().stream().filter(dropped).findFirst().flatMap(this::testedValues);
    Grid before =
        Grids.of(
            Phrases.pageName(input, board),
            input.fields(),
            in,
            node instanceof PhysicalPlan.Project ? null : dropped);
    add(
        sentence(in.count(), out.count(), firstDropped),
        List.of(before),
        Grids.of("Out", node.fields(), out));
  }

  @Override
  public void interrupt(SqlException error) {
    if (unfinished != null) {
      add(
          say(
              unfinished.caption(),
              " goes into ",
              code(nodes.detail(node)),
              ", and never comes out."),
          List.of(unfinished),
          Grids.of("Out", node.fields(), Rows.NONE));
    }
  }

  /** The values of a row that a filter looked at, such as "year = 1". */
  private Optional<String> testedValues(Row row) {
    if (!(node instanceof PhysicalPlan.Filter filter)
        || Nodes.columnsRead(filter.predicate()).findAny().isEmpty()
        || nodes.reporter(filter.input()).id() != filter.input().id()) {
      return Optional.empty();
    }
    List<Field> fields = filter.input().fields();
    return Optional.of(
        Nodes.columnsRead(filter.predicate())
            .mapToObj(i -> Phrases.equation(fields.get(i), row.values().get(i)))
            .collect(Collectors.joining(", ")));
  }

  private Narration sentence(long in, long out, Optional<String> firstDropped) {
    boolean fresh = board.isFresh(node.id(), in == out);
    Narration detail = code(nodes.detail(node));
    if (node instanceof PhysicalPlan.Project) {
      return fresh
          ? say("For each of these rows the projection computes ", detail, ".")
          : say("The projection computes ", count(in, "more row"), ".");
    }
    Narration share = bold(number(out) + " of " + count(in, "row"));
    if (node instanceof PhysicalPlan.Limit) {
      return in == out || !fresh
          ? say("The limit lets through ", share, ".")
          : say("The limit lets through ", share, ", and drops what lies outside its range.");
    }
    if (!fresh) {
      return say("The filter keeps ", share, ".");
    }
    if (in == out) {
      return say("The filter keeps ", share, ", as ", detail, " is TRUE for each.");
    }
    return firstDropped
        .map(
            values ->
                say(". A row with ", code(values), " is dropped, as ", detail, " is not TRUE."))
        .map(reason -> say("The filter keeps ", share, reason))
        .orElse(say("The filter keeps ", share, ": those for which ", detail, " is TRUE."));
  }

  private void add(Narration sentence, List<Grid> inputs, Grid output) {
    String title = nodes.title(node);
    PhysicalPlan source = node.source();
    boolean leads =
        node.inputs().stream().allMatch(input -> Nodes.origin(input).inputs().isEmpty());
    if (!announced && leads && !Nodes.isJoin(nodes.sink(node))) {
      board.chapter(node, "Read " + nodes.rowsName(source));
    }
    announced = true;
    board.add(node, title, sentence, new FlowSnapshot(title, nodes.detail(node), inputs, output));
  }
}
