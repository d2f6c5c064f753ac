package planwalk.lessons.stage;

import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.function.LongBinaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.lessons.format.Measure;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Walk;

/** What a walk measured. Every count is of the whole run, be it recorded whole or not. */
public final class Counts {
  private static final Set<Measure> OF_ONE_OPERATOR =
      Set.of(
          Measure.ROWS,
          Measure.ESTIMATED_ROWS,
          Measure.BLOCKS,
          Measure.PARTITIONS,
          Measure.SORTED_RUNS,
          Measure.PASSES);

  private final Walk walk;
  private final Operators operators;
  private final Cancellation cancellation;

  public Counts(Walk walk, Cancellation cancellation) {
    this.walk = walk;
    this.operators = new Operators(walk);
    this.cancellation = cancellation;
  }

  /** A count for the operators that read these tables, or with no tables for the whole query. */
  public long of(Measure what, List<String> tables) {
    if (!tables.isEmpty() && !OF_ONE_OPERATOR.contains(what)) {
      throw refusal("\"" + what.words() + "\" is counted only for the whole query");
    }
    Counters counters = walk.outcome().counters();
    return switch (what) {
      case PAGE_READS -> counters.pageReads();
      case PAGE_WRITES -> counters.pageWrites();
      case PAGE_IO -> counters.pageReads() + counters.pageWrites();
      case PEAK_PAGES -> counters.peakPages();
      case ROWS_READ -> counters.rowsRead();
      case ROWS_EXCHANGED -> counters.traffic().rowsExchanged();
      case SUBQUERY_RUNS -> counters.subqueryRuns();
      case SHUFFLES -> operators.all().filter(Counts::shuffles).count();
      case ROWS ->
          tables.isEmpty()
              ? walk.outcome().result().rowCount()
              : counters.rowsByNode().getOrDefault(subject(tables).id(), 0L);
      case ESTIMATED_ROWS ->
          subject(tables).size().orElseThrow(() -> refusal("that has no estimate")).rows();
      case BLOCKS -> fold(tables, Long::sum, it -> it instanceof Event.BlockReady ? 1 : 0);
      case SORTED_RUNS -> fold(tables, Long::sum, it -> it instanceof Event.RunFormed ? 1 : 0);
      case PARTITIONS -> fold(tables, Math::max, Counts::firstPartitions);
      case PASSES -> fold(tables, Math::max, Counts::pass);
    };
  }

  /**
   * The operator whose rows some tables stand for: their join, or the filter of one table, or else
   * its scan. No tables stand for the whole query.
   */
  public Outline subject(List<String> tables) {
    Outline plan = walk.planning().outline();
    if (tables.isEmpty()) {
      return plan;
    }
    Set<Integer> ids = nodesReading(tables);
    List<Outline> nodes = plan.nodes().filter(it -> ids.contains(it.id())).toList();
    return Stream.of(
            Outline.Category.JOIN,
            Outline.Category.DEPENDENT_JOIN,
            Outline.Category.FILTER,
            Outline.Category.SCAN)
        .flatMap(kind -> nodes.stream().filter(it -> it.category() == kind))
        .findFirst()
        .orElseThrow(() -> nothingReads(tables));
  }

  private Set<Integer> nodesReading(List<String> tables) {
    Set<Integer> ids =
        operators
            .all()
            .map(PhysicalPlan::id)
            .filter(id -> operators.reads(id, tables))
            .collect(Collectors.toSet());
    if (ids.isEmpty()) {
      throw nothingReads(tables);
    }
    return ids;
  }

  /** Whether an operator sends each row to the worker that its key picks. */
  public static boolean shuffles(PhysicalPlan node) {
    return node instanceof PhysicalPlan.Exchange exchange && exchange.to() instanceof Routing.Hash;
  }

  private static long firstPartitions(Event event) {
    return event instanceof Event.Overflowed split && split.path().isEmpty()
        ? split.partitions()
        : 0;
  }

  private static long pass(Event event) {
    return event instanceof Event.MergeBegan merge
        ? merge.pass()
        : event instanceof Event.RunFormed ? 1 : 0;
  }

  /** A recording with gaps is replayed. */
  private long fold(List<String> tables, LongBinaryOperator combine, ToLongFunction<Event> amount) {
    Set<Integer> nodes = nodesReading(tables);
    var total = new LongAccumulator(combine, 0);
    List<Event> events =
        walk.outcome().recording().entries().stream()
            .map(Recording.Entry::event)
            .filter(it -> nodes.contains(it.node()))
            .toList();
    if (events.stream().noneMatch(Event.Skipped.class::isInstance)) {
      events.forEach(it -> total.accumulate(amount.applyAsLong(it)));
      return total.get();
    }
    walk.outcome()
        .replay()
        .orElseThrow()
        .next(
            -1,
            point -> {
              if (nodes.contains(point.address().node()) && point.output().isEmpty()) {
                total.accumulate(amount.applyAsLong(point.event()));
              }
              return false;
            },
            cancellation);
    return total.get();
  }

  private static SqlException nothingReads(List<String> tables) {
    return refusal("no operator reads just " + String.join(" and ", tables));
  }

  private static SqlException refusal(String why) {
    return new SqlException(SqlState.UNDEFINED_OBJECT, why);
  }
}
