package planwalk.planner.lineage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Outcome;
import planwalk.executor.Result;
import planwalk.executor.page.Page;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.plan.WindowFunction.Builtin;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.planner.Planner;
import planwalk.planner.inspect.RowKeys;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.WindowItem;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/**
 * Runs plans that are derived from a walk's, so that all of them describe one and the same run.
 *
 * <p>What a limit keeps, how a window breaks ties and how a sum of floats rounds all depend on the
 * order of the rows. Such a node is <em>pinned</em>: it is run once, and its rows stand in for it
 * from then on. Pins are trusted only if, with all of them in place, the plan gives the walk's own
 * result. Nothing that calls random() is ever rerun. Either refusal is an {@link Untraceable}.
 */
public final class Reruns {
  /** More rows than this are computed again whenever they are needed, and not kept. */
  private static final int MOST_KEPT = 50_000;

  /** A recursion that a limit stopped is run on for this many rows, to see whether it ends. */
  private static final int MOST_ROWS_UNUSED = 100_000;

  private static final Set<Builtin> BLIND_TO_TIES =
      Set.of(Builtin.RANK, Builtin.DENSE_RANK, Builtin.PERCENT_RANK, Builtin.CUME_DIST);

  private final Walk walk;
  private final BoundQuery query;
  private final Derive derive;
  private final NumberedPlan numbered;
  private final Cancellation cancellation;

  /** By the id of the chosen plan's node, so that all copies of a shared part agree. */
  private final Map<Integer, Table> pins = new HashMap<>();

  private boolean hasPinned;

  /** Why the pins cannot be trusted. */
  private @Nullable Untraceable distrust;

  /** The query is one that the walk's has been planned into. */
  public Reruns(Walk walk, BoundQuery query, Cancellation cancellation) {
    this.walk = walk;
    this.query = query;
    this.derive = new Derive(query.ids().fork());
    this.numbered = new NumberedPlan(query.plan(), derive);
    this.cancellation = cancellation;
  }

  /** The walk's settings, but on one worker, and with every subquery unnested that can be. */
  public static Settings unnesting(Settings settings) {
    return settings
        .with(Setting.REWRITE_STEPS, "all")
        .with(Setting.DECORRELATE, "on")
        .with(Setting.WORKERS, "1");
  }

  /**
   * The walk's query as other settings would plan it, without its hints unless they are the walk's
   * own.
   */
  public static Planning planned(Walk walk, Settings settings, Cancellation cancellation) {
    return settings.equals(walk.settings())
        ? walk.planning()
        : Planner.plan(walk.planning().query(0).withoutHints(), settings, cancellation);
  }

  public NumberedPlan numbered() {
    return numbered;
  }

  public Derive derive() {
    return derive;
  }

  List<Column> resultColumns() {
    return query.columns();
  }

  /** Whether an answer has rested on a pin. */
  boolean hasPinned() {
    return hasPinned && distrust == null;
  }

  /** A plan for all the rows of a node of the numbered plan; within a recursion, of all rounds. */
  public Plan all(Plan node) {
    return runnable(node, Set.of());
  }

  /** A recursion's step, which still reads one round at a time. */
  Plan step(Plan.Recursive recursion) {
    return runnable(recursion.step(), Set.of(recursion.id()));
  }

  /** The rows of a recursion, which is run only once however often it is asked. */
  Plan allRounds(Plan.Recursive recursion) {
    int id = numbered.origin(recursion).orElse(recursion).id();
    long most = walk.outcome().counters().rowsByNode().getOrDefault(id, 0L) + MOST_ROWS_UNUSED;
    return pinned(
        recursion,
        plan -> {
          Result rounds = run(derive.limit(plan, most + 1, 0), recursion.columns());
          if (rounds.rowCount() > most) {
            throw new Untraceable(
                "The recursion goes on far past the rows that the query used, and may never end.");
          }
          return rounds;
        });
  }

  public RowSet rows(Plan plan) {
    Result head = run(derive.limit(plan, MOST_KEPT + 1L, 0), plan.columns());
    return head.rowCount() > MOST_KEPT
        ? new RowSet(plan, head, count(plan))
        : new RowSet(derive.scan(asTable(head), plan.columns()), head, head.rowCount());
  }

  public RowSet first(Plan plan) {
    return rows(derive.limit(plan, 1, 0));
  }

  public long count(Plan plan) {
    Plan count = derive.counts(plan, List.of());
    return (Long) Objects.requireNonNull(run(count, count.columns()).row(0).getFirst());
  }

  /** The value of an expression for one row. */
  @Nullable Object evaluate(Expr expr, Map<Column, @Nullable Object> row) {
    Plan values = derive.values(row, List.copyOf(Exprs.columns(expr)));
    return first(derive.project(values, List.of(derive.item(expr)))).head().row(0).getFirst();
  }

  /** The query's result, with the pins in place. */
  Result result() {
    return run(all(numbered.root()), query.columns());
  }

  private Plan runnable(Plan node, Set<Integer> enclosingRecursions) {
    if (node instanceof Plan.SharedScan round && !enclosingRecursions.contains(round.owner())) {
      Plan rounds = allRounds(numbered.recursion(round.owner()));
      return derive.renamed(rounds, round.sources(), round.columns());
    }
    if ((node instanceof Plan.Window || dependsOnOrder(node)) && readsRoundFromOutside(node)) {
      throw Untraceable.ofRecursion();
    }
    if (dependsOnOrder(node)) {
      requireTheWalksResult();
      // The walk's own settings are the likeliest to bring the rows in the walk's own order.
      return pinned(node, plan -> run(plan, node.columns(), unnesting(walk.settings())));
    }
    return withRunnableInputs(node, enclosingRecursions);
  }

  private Plan withRunnableInputs(Plan node, Set<Integer> enclosingRecursions) {
    Set<Integer> enclosing = new HashSet<>(enclosingRecursions);
    if (node instanceof Plan.Recursive) {
      enclosing.add(node.id());
    }
    return Plans.mapInputs(node, input -> runnable(input, enclosing));
  }

  private Plan pinned(Plan node, Function<Plan, Result> run) {
    int key = numbered.origin(node).orElse(node).id();
    if (!pins.containsKey(key)) {
      pins.put(key, asTable(run.apply(withRunnableInputs(node, Set.of()))));
    }
    return derive.scan(Objects.requireNonNull(pins.get(key)), node.columns());
  }

  private void requireTheWalksResult() {
    if (!hasPinned) {
      hasPinned = true; // first, as the check itself needs the pins
      try {
        if (!RowKeys.digest(result()).equals(RowKeys.digest(walk.outcome().result()))) {
          throw new Untraceable(
              "The result depends on the order in which rows happen to arrive, and a rerun did not give it again. An ORDER BY that leaves no ties would fix the order.");
        }
      } catch (Untraceable e) {
        distrust = e;
      }
    }
    if (distrust != null) {
      throw distrust;
    }
  }

  private static boolean readsRoundFromOutside(Plan plan) {
    Set<Integer> inside = Plans.nodes(plan).map(Plan::id).collect(Collectors.toSet());
    return Plans.nodes(plan)
        .anyMatch(node -> node instanceof Plan.SharedScan it && !inside.contains(it.owner()));
  }

  private static boolean dependsOnOrder(Plan node) {
    return switch (node) {
      case Plan.Limit _ -> true;
      case Plan.Window it -> it.items().stream().anyMatch(Reruns::dependsOnOrder);
      case Plan.Aggregate it ->
          it.measures().stream().anyMatch(one -> dependsOnOrder(one.function(), one.column()));
      default -> false;
    };
  }

  private static boolean dependsOnOrder(WindowItem item) {
    return switch (item.function()) {
      case Builtin builtin -> !BLIND_TO_TIES.contains(builtin);
      case WindowFunction.Aggregate(AggregateFunction function) ->
          item.frame().unit() == Frame.Unit.ROWS || dependsOnOrder(function, item.column());
    };
  }

  private static boolean dependsOnOrder(AggregateFunction function, Column result) {
    return switch (function) {
      case STRING_AGG -> true;
      case COUNT, MIN, MAX, BOOL_AND, BOOL_OR -> false;
      case SUM, AVG, VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP -> result.type().isFloat();
    };
  }

  /** Only the rows matter here, so of the walk's settings only the limits are kept. */
  private Result run(Plan plan, List<Column> columns) {
    Settings settings = Settings.DEFAULTS;
    for (Setting limit :
        List.of(Setting.MEMORY_LIMIT, Setting.DISK_LIMIT, Setting.STATEMENT_TIMEOUT)) {
      settings = settings.with(limit, walk.settings().show(limit));
    }
    return run(plan, columns, settings);
  }

  private Result run(Plan plan, List<Column> columns, Settings wanted) {
    if (Effects.isVolatile(plan)) {
      throw new Untraceable(
          "The query calls random(), so a rerun would not make the same choices.");
    }
    if (!Plans.outerColumns(plan).isEmpty()) {
      throw new Untraceable(
          "This subquery runs anew for each outer row, and cannot be run on its own.");
    }
    Settings settings = wanted.with(Setting.THREADS, "1");
    Outcome outcome =
        Planner.run(BoundQuery.of(plan, columns, derive.ids()), settings, cancellation);
    if (outcome.error().isPresent()) {
      throw new Untraceable(
          "Following the row takes a run that fails: " + outcome.error().get().getMessage() + ".");
    }
    return outcome.result();
  }

  /** Appends a segment's worth at a time, as each append repacks the last segment. */
  private Table asTable(Result result) {
    Table table = Table.empty("rows", result.fields());
    List<Page> batch = new ArrayList<>();
    int rows = 0;
    for (Iterator<Page> pages = result.pages().iterator(); pages.hasNext(); ) {
      batch.add(pages.next());
      rows += batch.getLast().size();
      if (rows >= Table.SEGMENT_ROWS || !pages.hasNext()) {
        cancellation.check();
        table = table.append(Page.concat(Field.types(result.fields()), batch));
        batch = new ArrayList<>();
        rows = 0;
      }
    }
    return table;
  }
}
