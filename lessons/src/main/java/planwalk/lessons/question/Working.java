package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.lessons.format.Measure;
import planwalk.lessons.stage.Operators;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;

/**
 * The arithmetic behind a count, as a student would set it out. It is given only if it comes to
 * what the run measured, so it can never contradict the answer.
 */
final class Working {
  private static final int MOST_TERMS = 6;

  /** A part of a sum, such as "6 × 4", and what it counts. */
  private record Term(long value, String arithmetic, String words) {
    Term(long value, String words) {
      this(value, Words.number(value), words);
    }
  }

  private final Walk walk;
  private final Counters counters;
  private final Operators operators;
  private final long frames;

  Working(Walk walk) {
    this.walk = walk;
    this.counters = walk.outcome().counters();
    this.operators = new Operators(walk);
    this.frames = walk.settings().bufferPages().stream().asLongStream().findAny().orElse(0);
  }

  /**
   * Such as "2 (department) + 6 × 4 (instructor)", or nothing if the count has no simple working.
   */
  Optional<String> of(Measure what, long count) {
    return switch (what) {
      case PAGE_READS -> sum(count, pages(0));
      case PAGE_WRITES -> sum(count, writes());
      case PAGE_IO -> sum(count, pages(counters.pageWrites()));
      case ROWS_READ -> sum(count, scans().map(this::rowsRead));
      case ROWS_EXCHANGED ->
          sum(
              count,
              nodes(PhysicalPlan.Exchange.class)
                  .sorted(Comparator.comparing(it -> it.to().gathers()))
                  .map(this::moved));
      case BLOCKS -> sum(count, joins(JoinAlgorithm.BLOCK_NESTED_LOOP).map(this::blocks));
      case SORTED_RUNS -> sum(count, sorted().map(this::runs));
      case PARTITIONS ->
          sum(
              count,
              Stream.of(
                  new Term(frames - 1, frames + " − 1", "a frame each, and one for the input")));
      case PASSES -> passes(count);
      case ROWS, ESTIMATED_ROWS, PEAK_PAGES, SHUFFLES, SUBQUERY_RUNS -> Optional.empty();
    };
  }

  private static Optional<String> sum(long count, Stream<Term> all) {
    List<Term> terms = all.filter(it -> it.value > 0).toList();
    if (terms.isEmpty()
        || terms.size() > MOST_TERMS
        || terms.stream().mapToLong(Term::value).sum() != count) {
      return Optional.empty();
    }
    return Optional.of(
        terms.stream()
            .map(it -> it.arithmetic + " (" + it.words + ")")
            .collect(Collectors.joining(" + ")));
  }

  private Stream<Term> pages(long written) {
    List<Term> terms = new ArrayList<>(scans().map(this::pagesRead).toList());
    long rest = counters.pageReads() - terms.stream().mapToLong(Term::value).sum();
    boolean descends = joins(JoinAlgorithm.INDEX_NESTED_LOOP).findAny().isPresent();
    String spilled = descends ? "index lookups, and read back" : "read back";
    terms.add(new Term(written, "written"));
    terms.add(new Term(rest, counters.pageWrites() > 0 ? spilled : "index lookups"));
    return terms.stream();
  }

  private Term pagesRead(PhysicalPlan.Scan scan) {
    long read = counters.pagesByNode().getOrDefault(scan.id(), 0L);
    int rowsPerPage = walk.settings().rowsPerPage();
    long pages = Math.ceilDiv(scan.table().rowCount(), rowsPerPage);
    if (read == pages && read == counters.pageReads()) {
      return new Term(
          read,
          "⌈%s / %s⌉".formatted(Words.number(scan.table().rowCount()), Words.number(rowsPerPage)),
          "all of " + scan.table().name());
    }
    return repeated(scan, read, pages, scan.table().name());
  }

  private Term rowsRead(PhysicalPlan.Scan scan) {
    long asked =
        counters.byTask().entrySet().stream()
            .filter(it -> it.getValue().rowsByNode().getOrDefault(scan.id(), 0L) > 0)
            .map(it -> it.getKey().worker())
            .distinct()
            .count();
    int workers = walk.settings().workers();
    String where = workers > 1 ? ", on %s of the %s workers".formatted(asked, workers) : "";
    long read = Counters.rowsRead(counters.rowsByNode(), scan.id());
    return repeated(scan, read, scan.table().rowCount(), scan.table().name() + where);
  }

  /** A product, if the whole table was read each time that the scan ran. */
  private Term repeated(PhysicalPlan.Scan scan, long read, long whole, String words) {
    long runs = counters.runsByNode().getOrDefault(scan.id(), 0L);
    return runs > 1 && runs * whole == read
        ? new Term(read, Words.number(runs) + " × " + Words.number(whole), words)
        : new Term(read, words);
  }

  /** The pages that each join wrote of each of its sides, as far as they were recorded. */
  private Stream<Term> writes() {
    List<Term> terms = new ArrayList<>();
    for (Choice choice : walk.planning().choices()) {
      if (choice instanceof Choice.Algorithm join) {
        walk.outcome().recording().entries().stream()
            .map(Recording.Entry::event)
            .filter(it -> it instanceof Event.Written && it.node() == join.nodeId())
            .collect(
                Collectors.groupingBy(it -> ((Event.Written) it).side(), Collectors.counting()))
            .entrySet()
            .stream()
            .sorted(Map.Entry.comparingByKey())
            .forEach(it -> terms.add(new Term(it.getValue(), join.input(it.getKey()).name())));
      }
    }
    return terms.stream();
  }

  private Term moved(PhysicalPlan.Exchange exchange) {
    long rows = counters.traffic().of(exchange.id()).rowsExchanged();
    List<String> tables = operators.tables(exchange.id());
    String of = tables.size() == 1 ? tables.getFirst() + ", " : "";
    long copies = walk.settings().workers() - 1L;
    return switch (exchange.to()) {
      case Routing.Broadcast _ when rows % copies == 0 ->
          new Term(rows, copies + " × " + Words.number(rows / copies), of + "broadcast");
      case Routing.Gather _, Routing.Merge _ -> new Term(rows, of + "gathered");
      case Routing.Hash _ -> new Term(rows, of + "shuffled");
      case Routing.Broadcast _, Routing.Random _, Routing.Stay _ -> new Term(rows, of + "sent");
    };
  }

  private Term blocks(Choice.Algorithm join) {
    Choice.Input outer = join.input(join.winner().held());
    return new Term(
        Math.ceilDiv(outer.pages(), Math.max(1, frames - 2)),
        "⌈%s / (%s − 2)⌉".formatted(Words.number(outer.pages()), frames),
        outer.name());
  }

  private Term runs(Choice.Input input) {
    return new Term(
        Math.ceilDiv(input.pages(), Math.max(1, frames)),
        "⌈%s / %s⌉".formatted(Words.number(input.pages()), frames),
        input.name());
  }

  private Optional<String> passes(long count) {
    List<Choice.Input> inputs = sorted().toList();
    if (inputs.size() != 1 || frames < 3) {
      return Optional.empty();
    }
    List<Long> runs = new ArrayList<>(List.of(runs(inputs.getFirst()).value));
    while (runs.getLast() > 1) {
      runs.add(Math.ceilDiv(runs.getLast(), frames - 1));
    }
    return Optional.of(
            "%s runs, merging %s at a time"
                .formatted(
                    String.join(" → ", runs.stream().map(Words::number).toList()), frames - 1))
        .filter(_ -> count > 1 && runs.size() == count);
  }

  /** The inputs of sorts and of sort-merge joins. */
  private Stream<Choice.Input> sorted() {
    return Stream.concat(
        choices(Choice.Budget.class)
            .filter(it -> operators.find(it.nodeId()).orElse(null) instanceof PhysicalPlan.Sort)
            .map(Choice.Budget::input),
        joins(JoinAlgorithm.SORT_MERGE).flatMap(it -> Stream.of(it.left(), it.right())));
  }

  private Stream<Choice.Algorithm> joins(JoinAlgorithm algorithm) {
    return choices(Choice.Algorithm.class).filter(it -> it.winner().algorithm() == algorithm);
  }

  private <C extends Choice> Stream<C> choices(Class<C> kind) {
    return walk.planning().choices().stream().filter(kind::isInstance).map(kind::cast);
  }

  private Stream<PhysicalPlan.Scan> scans() {
    return nodes(PhysicalPlan.Scan.class);
  }

  private <N extends PhysicalPlan> Stream<N> nodes(Class<N> kind) {
    return operators.all().filter(kind::isInstance).map(kind::cast);
  }
}
