package planwalk.visualizer.run.cost;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Phase;
import planwalk.planner.walk.Choice;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Bill;
import planwalk.visualizer.story.Progress;

/** What one operator's events show that its formula did not expect. */
final class Causes {

  private final PhysicalPlan node;
  private final List<Event> events;
  private final Choice.Prediction prediction;
  private final Storyboard board;
  private final Progress end;
  private final List<Bill.Remark> found = new ArrayList<>();

  Causes(
      PhysicalPlan node,
      List<Event> events,
      Choice.Prediction prediction,
      Storyboard board,
      Progress end) {
    this.node = node;
    this.events = events;
    this.prediction = prediction;
    this.board = board;
    this.end = end;
    stoppedEarly();
    fitAfterAll();
    topN();
    wrongEstimates();
    sharedFilters();
    hotKeys();
    unevenPartitions();
    droppedRows();
    partlyFilledPages();
    mergeGroups();
    lookups();
  }

  /** A node's inputs in the order of its formula's letters. */
  static List<PhysicalPlan> inputs(PhysicalPlan node) {
    return node instanceof PhysicalPlan.Join join
        ? List.of(join.input(join.held()), join.input(join.held().other()))
        : node.inputs();
  }

  /** The formula's name for an input. Groups are not called by the join that they are made from. */
  static String name(PhysicalPlan input, Choice.Input guess, Storyboard board) {
    return input.source() instanceof PhysicalPlan.Aggregate
        ? board.nodes().rowsName(input)
        : guess.name();
  }

  /** What moved the count this way and then, if anything did, what worked against it. */
  List<Bill.Remark> of(Bill.Effect effect) {
    return found.stream().noneMatch(cause -> cause.effect() == effect)
        ? List.of()
        : found.stream().sorted(Comparator.comparing(cause -> cause.effect() != effect)).toList();
  }

  /** Notes something that tends to raise the count, or with a negative direction to lower it. */
  private void add(long direction, Object... pieces) {
    found.add(new Bill.Remark(Bill.Effect.of(direction), say(pieces).text()));
  }

  private <E extends Event> List<E> all(Class<E> kind) {
    return events.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  private boolean hasGaps() {
    return !all(Event.Skipped.class).isEmpty();
  }

  private boolean skipped(Phase.Kind kind) {
    return all(Event.Skipped.class).stream()
        .flatMap(gap -> gap.phases().keySet().stream())
        .anyMatch(phase -> phase.kind() == kind);
  }

  /** A count of events, which is a lower bound if some were not recorded. */
  private String some(long count, String noun) {
    return (hasGaps() ? "at least " : "") + count(count, noun);
  }

  private void stoppedEarly() {
    if (!hasGaps() && all(Event.Finished.class).isEmpty()) {
      add(-1, "It was stopped early, as no more of its rows were needed.");
    }
  }

  private void topN() {
    if (board.isTopN(node) && prediction.pageIo() > expectedInputPages()) {
      add(-1, "Rows that could not be among the first few were dropped before they were sorted.");
    }
  }

  private void fitAfterAll() {
    if (node instanceof PhysicalPlan.Aggregate
        && board.ledger().ownPages(node, end) == 0
        && prediction.pageIo() > expectedInputPages()
        && !all(Event.Finished.class).isEmpty()) {
      String groups = count(board.ledger().rows(node, end), "group");
      add(
          -1,
          "The groups were expected to spill, but memory had room for the ",
          groups,
          " that came.");
    }
  }

  private void wrongEstimates() {
    List<PhysicalPlan> inputs = inputs(node);
    if (inputs.size() != prediction.inputs().size()) {
      return;
    }
    for (int i = 0; i < inputs.size(); i++) {
      PhysicalPlan input = inputs.get(i);
      Choice.Input guess = prediction.inputs().get(i);
      long rows = board.ledger().rows(input, end);
      if (board.ledger().isReadByIndex(input)) {
        continue;
      }
      if (input.source() instanceof PhysicalPlan.Scan scan
          && board.ledger().rowsRead(scan, end) < board.nodes().rowCount(scan)) {
        add(-1, "The answer was known before all of ", guess.name(), " had been read.");
      } else if (board.isThinned(input)) {
        if (!(input.source() instanceof PhysicalPlan.Scan)
            || prediction.pageIo() > expectedInputPages()) {
          add(
              rows - guess.rows(),
              "After a join filter, which the formula leaves out, ",
              name(input, guess, board),
              " came to ",
              count(rows, "row"),
              ".");
        }
      } else if (board.isOnWorker()) {
        unevenShare(input, guess, countsRows() && i == 0);
      } else if (!(Nodes.origin(input) instanceof PhysicalPlan.Scan)
          && ((countsRows() && i == 0)
              ? rows != guess.rows()
              : board.options().pagesFor(rows) != guess.pages())) {
        String real = name(input, guess, board) + " came to " + count(rows, "row");
        add(
            rows - guess.rows(),
            "An estimate was wrong: ",
            real,
            ", not ",
            number(guess.rows()),
            ".");
      }
    }
  }

  private void unevenShare(PhysicalPlan input, Choice.Input guess, boolean byRows) {
    long rows =
        Nodes.origin(input) instanceof PhysicalPlan.Scan scan
            ? board.nodes().rowCount(scan)
            : board.ledger().rows(input, end);
    if (byRows ? rows != guess.rows() : board.options().pagesFor(rows) != guess.pages()) {
      String real = count(rows, "row") + " of " + name(input, guess, board);
      add(
          rows - guess.rows(),
          "This worker had ",
          real,
          ", where the formula expects ",
          number(guess.rows()),
          " on each.");
    }
  }

  /** Whether the formula goes by the outer side's rows, and not just by its pages. */
  private boolean countsRows() {
    return node instanceof PhysicalPlan.Join join
        && (join.algorithm() == JoinAlgorithm.NESTED_LOOP
            || join.algorithm() == JoinAlgorithm.INDEX_NESTED_LOOP);
  }

  private void sharedFilters() {
    boolean filtersATable =
        inputs(node).stream()
            .anyMatch(
                input ->
                    input.source() instanceof PhysicalPlan.Scan
                        && !(Nodes.origin(input) instanceof PhysicalPlan.Scan));
    if (prediction.symbols().contains("F") && !filtersATable) {
      add(-1, "The pages in F were read for another part of the plan, and count there.");
    }
  }

  private void hotKeys() {
    if (!all(Event.PairBegan.class).isEmpty() && severalBlocks()) {
      add(1, "A hot key could not be split, so its probe rows were read again for each block.");
    }
  }

  private boolean severalBlocks() {
    return all(Event.BlockReady.class).stream().anyMatch(block -> !block.last());
  }

  /** Sets the rows that went to disk against those that the formula sends there. */
  private void unevenPartitions() {
    List<Event.Overflowed> splits = all(Event.Overflowed.class);
    if (splits.isEmpty()) {
      return;
    }
    if (!all(Event.FirstEvicted.class).isEmpty()) {
      add(1, "Partition 0 outgrew its frames, and had to be written after all.");
      return;
    }
    int rowsPerPage = board.options().rowsPerPage();

    long expected = (prediction.pageIo() - expectedInputPages()) / 2 * rowsPerPage;
    List<Event.Partitioned> done = all(Event.Partitioned.class);
    if (done.size() < splits.size()
        || skipped(Phase.Kind.PAIR)
        || done.stream().anyMatch(split -> split.shown().size() < split.partitions())) {
      return;
    }
    long written = done.stream().flatMap(Causes::files).mapToLong(Event.SpillFile::rows).sum();
    long surplus = written + droppedNulls() - expected;
    boolean explained = found.stream().anyMatch(cause -> cause.effect() == Bill.Effect.of(surplus));
    if (Math.abs(surplus) >= rowsPerPage && !explained) {
      String rows = count(written, "row") + " went to disk, where the formula sends ";
      add(surplus, unevenness(surplus, splits.size() - 1), ": ", rows, number(expected), ".");
    }
  }

  /** What the formula allows for reading each input once. */
  private long expectedInputPages() {
    List<PhysicalPlan> inputs = inputs(node);
    return IntStream.range(0, Math.min(inputs.size(), prediction.inputs().size()))
        .mapToLong(
            i ->
                inputs.get(i).source() instanceof PhysicalPlan.Scan scan
                    ? board.options().pagesFor(board.nodes().rowCount(scan))
                    : prediction.inputs().get(i).pages())
        .sum();
  }

  private String unevenness(long surplus, int splitsAgain) {
    if (surplus > 0 && splitsAgain > 0) {
      return "Uneven partitions needed " + count(splitsAgain, "more split");
    }
    if (!(node instanceof PhysicalPlan.Join)) {
      return surplus > 0
          ? "There were more groups than expected"
          : "Rows were folded into groups before they spilled";
    }
    if (!all(Event.FirstKept.class).isEmpty()) {
      return "Partition 0, which stays in memory, got "
          + (surplus > 0 ? "less" : "more")
          + " than its share";
    }
    return surplus > 0 ? "The build side did not fit" : "Some partitions needed less splitting";
  }

  private long droppedNulls() {
    return all(Event.Routed.class).stream()
        .flatMap(page -> page.shown().stream())
        .filter(route -> route.partition() == Event.Route.DROPPED)
        .count();
  }

  private static Stream<Event.SpillFile> files(Event.Partitioned split) {
    return split.shown().stream().flatMap(pair -> Stream.of(pair.build(), pair.probe()));
  }

  private void droppedRows() {
    long nulls = droppedNulls();
    if (nulls > 0) {
      add(
          -1,
          "A NULL key matches nothing, so the join dropped ",
          some(nulls, "row"),
          " unwritten.");
    }
    long repeats = all(Event.Deduplicated.class).stream().mapToLong(d -> d.repeats().count()).sum();
    if (repeats > 0) {
      add(
          -1,
          "Each key was kept once, which dropped ",
          some(repeats, "row"),
          " from the build side.");
    }
  }

  private void partlyFilledPages() {
    int rowsPerPage = board.options().rowsPerPage();
    List<Event.SpillFile> files =
        all(Event.Partitioned.class).stream().flatMap(Causes::files).toList();
    long partial = files.stream().filter(file -> file.rows() % rowsPerPage != 0).count();
    if (partial > 0) {
      String verb = partial == 1 ? " ends" : " end";
      add(
          1,
          "The last page of a spill file counts whole, and ",
          some(partial, "file"),
          verb,
          " in a partly filled one.");
    }
  }

  private void mergeGroups() {
    if (!(node instanceof PhysicalPlan.Join join)
        || !(join.method() instanceof JoinMethod.SortMerge merge)) {
      return;
    }
    if (severalBlocks()) {
      add(
          1,
          "A group of equal keys outgrew its frames, so its matches were stored and read again.");
    }
    for (Side side : Side.values()) {
      String name = board.nodes().inputName(join, join.input(side));
      long sorted =
          all(Event.RunFormed.class).stream()
              .filter(run -> run.side() == side)
              .mapToLong(run -> run.sorted().count())
              .sum();
      long aside = board.ledger().rows(join.input(side), end) - sorted;
      if (!merge.inOrder().contains(side) && aside > 0 && !skipped(Phase.Kind.RUN)) {
        add(
            -1,
            "A NULL key matches nothing, so the sort of ",
            name,
            " left out ",
            count(aside, "row"),
            ".");
      }
    }
    if (board.ledger().ownPages(node, end) < 2 * board.ledger().ownWrites(node, end)) {
      add(-1, "One side ran out first, so the end of the other was never read back.");
    }
  }

  private void lookups() {
    List<Event.Descended> lookups = all(Event.Descended.class);
    long skipped = lookups.stream().filter(lookup -> lookup.treePageCount() == 0).count();
    if (skipped > 0) {
      add(-1, "A NULL key is never looked up, which spared ", some(skipped, "descent"), ".");
    }
    if (!lookups.isEmpty() && !hasGaps()) {
      long tree = lookups.stream().mapToLong(Event.Descended::treePageCount).sum();
      long data = lookups.stream().mapToLong(Event.Descended::dataPageCount).sum();
      long excess =
          board.ledger().tally(node, end).map(t -> t.counted() - t.predicted()).orElse(0L);
      String read = count(tree, "index page") + " and " + count(data, "data page");
      add(
          excess,
          "The formula takes an average lookup. These ",
          number(lookups.size()),
          " read ",
          read,
          ".");
    }
  }
}
