package planwalk.planner.order;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.executor.type.Type;
import planwalk.planner.TestDatabase;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/** A random tree of every kind of join, built as a plan so that no rewrite simplifies it. */
final class RandomJoins {
  static final int TABLES = 7;

  /** What the conditions may be like. */
  enum Style {
    /** Each join has one conjunct, on any columns. */
    ACYCLIC,
    /** An inner join may have two, but reads no column that is padded. */
    CYCLIC,
    /**
     * Also filters, cross joins, conjuncts on one side or three tables, and chains of equalities.
     */
    WILD
  }

  private record Built(Plan plan, List<Column> neverPadded) {}

  private final Random random;
  private final Style style;
  private final BoundQuery scans;
  private final Set<Column> equated = new HashSet<>();
  private int conjuncts;

  final BoundQuery query;

  RandomJoins(TestDatabase database, long seed, Style style, int mostTables) {
    this.random = new Random(new Random(seed).nextLong());
    this.style = style;
    String from =
        IntStream.range(0, random.nextInt(3, mostTables + 1))
            .mapToObj(i -> "t%d x%d".formatted(random.nextInt(TABLES), i))
            .collect(Collectors.joining(", "));
    this.scans = database.bind("SELECT * FROM " + from);
    Plan joins = tree(Plans.nodes(scans.plan()).filter(Plan.Scan.class::isInstance).toList()).plan;
    List<Ordering> keys = List.of(new Ordering(Expr.of(key(joins.columns())), false, false));
    Plan plan = random.nextBoolean() ? joins : new Plan.Sort(id(), Span.NONE, joins, keys);
    List<Column> columns = plan.columns();
    this.query =
        new BoundQuery(
            plan,
            columns,
            columns.stream().map(Column::label).toList(),
            scans.ids(),
            scans.hints());
  }

  /** Tables of different sizes, whose columns have few values and some NULLs. */
  static TestDatabase tables(int fewestRows, int values) {
    Random random = new Random(1);
    StringBuilder script = new StringBuilder();
    for (int i = 0; i < TABLES; i++) {
      String columns =
          IntStream.range(0, 3)
              .mapToObj(
                  j ->
                      "nullif((n + %d) %% %d, %d) AS k%d"
                          .formatted(j, random.nextInt(values, 3 * values), random.nextInt(6), j))
              .collect(Collectors.joining(", "));
      script.append(
          "CREATE TABLE t%d AS SELECT %s FROM generate_series(1, %d) g (n);"
              .formatted(i, columns, random.nextInt(fewestRows, 3 * fewestRows)));
    }
    return new TestDatabase(script.toString());
  }

  private Built tree(List<Plan> leaves) {
    if (leaves.size() == 1) {
      return new Built(leaves.getFirst(), leaves.getFirst().columns());
    }
    JoinKind kind = kind();
    int split = kind.emitsPairs() ? random.nextInt(1, leaves.size()) : leaves.size() - 1;
    Built left = tree(leaves.subList(0, split));
    Built right = tree(leaves.subList(split, leaves.size()));
    if (style == Style.CYCLIC && (left.neverPadded.isEmpty() || right.neverPadded.isEmpty())) {
      kind = kind == JoinKind.INNER ? JoinKind.LEFT : kind;
    }
    Plan rightRows = kind == JoinKind.SINGLE ? leastRow(right.plan) : right.plan;
    Plan plan = new Plan.Join(id(), Span.NONE, left.plan, rightRows, match(kind, left, right));
    if (style == Style.WILD && random.nextInt(4) == 0) {
      plan =
          new Plan.Filter(id(), Span.NONE, plan, conjunct(plan.columns(), plan.columns(), false));
    }
    List<Column> neverPadded = new ArrayList<>();
    if (!kind.keepsUnmatched(Side.RIGHT)) {
      neverPadded.addAll(left.neverPadded);
    }
    if (kind == JoinKind.INNER || kind == JoinKind.RIGHT) {
      neverPadded.addAll(right.neverPadded);
    }
    return new Built(plan, neverPadded);
  }

  /** So that a single join cannot fail. */
  private Plan leastRow(Plan rows) {
    List<Ordering> keys =
        rows.columns().stream().map(it -> new Ordering(Expr.of(it), false, false)).toList();
    return new Plan.Limit(
        id(), Span.NONE, new Plan.Sort(id(), Span.NONE, rows, keys), Exprs.bigint(1), null);
  }

  private JoinKind kind() {
    JoinKind any = pick(List.of(JoinKind.values()));
    return random.nextBoolean() && (any != JoinKind.SINGLE || style == Style.WILD)
        ? any
        : pick(List.of(JoinKind.INNER, JoinKind.INNER, JoinKind.LEFT, JoinKind.FULL));
  }

  private Match match(JoinKind kind, Built left, Built right) {
    boolean isInner = kind == JoinKind.INNER;
    boolean isCyclic = isInner && style == Style.CYCLIC;
    List<Column> ofLeft = isCyclic ? left.neverPadded : left.plan.columns();
    List<Column> ofRight = isCyclic ? right.neverPadded : right.plan.columns();
    int count = style == Style.WILD ? pick(List.of(0, 1, 1, 1, 1, 1, 2, 2)) : isCyclic ? 2 : 1;
    Expr condition =
        Exprs.and(
            IntStream.range(0, count).mapToObj(_ -> conjunct(ofLeft, ofRight, isInner)).toList());
    if (!kind.marks()) {
      return Match.of(kind, condition);
    }
    Column mark = new Column(1000 + id(), "mark", "", Type.BOOLEAN);
    return kind == JoinKind.MARK && random.nextBoolean()
        ? new Match(
            kind,
            Expr.TRUE,
            mark,
            Exprs.test(Function.EQUAL, Expr.of(key(ofLeft)), Expr.of(key(ofRight))))
        : new Match(kind, condition, mark, null);
  }

  private Expr conjunct(List<Column> left, List<Column> right, boolean isInner) {
    boolean isWild = style == Style.WILD;
    Column a = key(left);
    Column b = key(isWild && random.nextInt(10) == 0 ? left : right);
    Function test =
        pick(
            List.of(
                Function.EQUAL,
                Function.EQUAL,
                Function.EQUAL,
                Function.EQUAL,
                Function.LESS,
                Function.IS_NOT_DISTINCT_FROM));
    // The identities know nothing of what follows from a chain of equalities.
    if (test == Function.EQUAL && isInner && !isWild && !(equated.add(a) && equated.add(b))) {
      test = Function.LESS;
    }
    Expr.Call call = (Expr.Call) Exprs.test(test, Expr.of(a), Expr.of(b));
    List<Column> marks = left.stream().filter(it -> it.type().equals(Type.BOOLEAN)).toList();
    if (!marks.isEmpty() && (isWild || !isInner) && random.nextBoolean()) {
      call = (Expr.Call) Exprs.or(List.of(call, Expr.of(pick(marks))));
    } else if (isWild && random.nextInt(5) == 0) {
      Expr isNull = Exprs.test(Function.IS_NULL, Expr.of(key(random.nextBoolean() ? left : right)));
      call = (Expr.Call) Exprs.or(List.of(call, isNull));
    }
    conjuncts++;
    return new Expr.Call(
        call.function(), call.arguments(), call.type(), new Span(conjuncts, conjuncts));
  }

  /** The first columns of a table are likelier, so that joins often share a key. */
  private Column key(List<Column> columns) {
    String name = pick(List.of("k0", "k0", "k0", "k1", "k2"));
    return pick(columns.stream().filter(it -> it.name().equals(name)).toList());
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  private int id() {
    return scans.ids().node();
  }
}
