package planwalk.packaging.fuzz;

import static java.util.stream.Collectors.joining;
import static planwalk.packaging.fuzz.Draft.Part.CONDITION;
import static planwalk.packaging.fuzz.Draft.Part.OPTION;
import static planwalk.packaging.fuzz.Draft.Part.QUERY;
import static planwalk.packaging.fuzz.Draft.Part.VALUE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.planner.print.sql.Dialect;

/**
 * Draws nested queries over {@link Tables}. Each has exactly one right bag of rows: a LIMIT or a
 * window that counts rows is sorted by all that it can show.
 */
final class RandomQueries {
  private static final int DEPTH = 3;

  /** Without a limit most queries would be huge, and would return nothing or fail. */
  private static final int MOST_SUBQUERIES = 4;

  private static final int CHARACTERS_PER_QUERY = 110;

  private final Dice dice;
  private int aliases;
  private int subqueriesLeft;

  /** The columns in sight, and how many more levels may nest. */
  private record Scope(List<String> outer, List<String> own, int depth) {
    List<String> all() {
      return Stream.concat(outer.stream(), own.stream()).toList();
    }

    Scope inner() {
      return new Scope(all(), new ArrayList<>(), depth - 1);
    }

    Scope owning(List<String> columns) {
      return new Scope(outer, new ArrayList<>(columns), depth);
    }
  }

  RandomQueries(Dice dice) {
    this.dice = dice;
  }

  Draft next() {
    int wanted = 1 + dice.below(MOST_SUBQUERIES);
    while (true) {
      aliases = 0;
      subqueriesLeft = wanted;
      Draft draft = new Draft(select(new Scope(List.of(), new ArrayList<>(), DEPTH), 2, false));
      if (subqueriesLeft == 0
          && draft.sql(Dialect.POSTGRES).length() <= (wanted + 1) * CHARACTERS_PER_QUERY) {
        return draft;
      }
    }
  }

  private boolean canNest(Scope scope) {
    return scope.depth > 0 && subqueriesLeft > 0;
  }

  /** A query in brackets. One that is to give a single row mostly does. */
  private String subquery(Scope around, int width, boolean oneRow) {
    subqueriesLeft--;
    Scope scope = around.inner();
    String query =
        switch (dice.below(oneRow ? 60 : 20)) {
          case 0, 1, 2 -> {
            String operator = dice.pick("UNION", "INTERSECT", "EXCEPT") + dice.pick("", " ALL");
            yield "(%s) %s (%s)"
                .formatted(
                    QUERY.mark(select(scope, width, false)),
                    operator,
                    QUERY.mark(select(around.inner(), width, false)));
          }
          case 3 ->
              dice.oneIn(2)
                  ? "SELECT " + list(width, () -> value(scope))
                  : "VALUES (%s), (%s)"
                      .formatted(list(width, () -> value(scope)), list(width, () -> column(scope)));
          default -> select(scope, width, oneRow && !dice.oneIn(10));
        };
    return "(" + QUERY.mark(query) + ")";
  }

  private String select(Scope scope, int width, boolean oneRow) {
    String rows = " FROM " + from(scope) + where(scope);
    return switch (dice.below(oneRow ? 4 : 14)) {
      case 0, 1, 2 ->
          "SELECT "
              + list(width, () -> aggregate(scope))
              + rows
              + having(scope, scope.owning(List.of()));
      case 3, 4 -> "SELECT " + list(width, () -> value(scope)) + rows + limit(scope, width, oneRow);
      case 5, 6 -> grouped(scope, width, rows);
      case 7 -> "SELECT DISTINCT " + list(width, () -> value(scope)) + rows;
      case 8 -> "SELECT " + list(width, () -> dice.oneIn(4) ? value(scope) : window(scope)) + rows;
      default -> "SELECT " + list(width, () -> value(scope)) + rows;
    };
  }

  /** Most subqueries are tied to an enclosing query, by any comparison. */
  private String where(Scope scope) {
    List<String> parts = new ArrayList<>();
    if (!scope.outer.isEmpty() && !dice.oneIn(4)) {
      String operator = dice.oneIn(3) ? comparison() : dice.oneIn(8) ? "IS NOT DISTINCT FROM" : "=";
      parts.add(CONDITION.mark(own(scope) + " " + operator + " " + dice.pick(scope.outer)));
    }
    if (dice.oneIn(2)) {
      parts.add(condition(scope));
    }
    return parts.isEmpty() ? "" : OPTION.mark(" WHERE " + String.join(" AND ", parts));
  }

  private String limit(Scope scope, int width, boolean oneRow) {
    String first =
        dice.oneIn(3) ? OPTION.mark(own(scope) + " + " + value(scope) + direction() + ", ") : "";
    String places =
        IntStream.rangeClosed(1, width).mapToObj(n -> n + direction()).collect(joining(", "));
    String offset = dice.oneIn(4) ? OPTION.mark(" OFFSET 1") : "";
    return OPTION.mark(
        " ORDER BY %s%s LIMIT %s%s".formatted(first, places, oneRow ? 1 : dice.below(4), offset));
  }

  /** The engines differ in where NULLs go when descending, unless they are told. */
  private String direction() {
    return dice.pick("", "", " NULLS FIRST", " DESC NULLS FIRST", " DESC NULLS LAST");
  }

  private String grouped(Scope scope, int width, String rows) {
    String key = own(scope);
    String other = own(scope);
    String keys =
        switch (dice.below(8)) {
          case 0 -> "ROLLUP (%s, %s)".formatted(key, other);
          case 1 -> "GROUPING SETS ((%s), (%s))".formatted(key, dice.pick(other, ""));
          case 2, 3 -> key + OPTION.mark(", " + other + " + " + value(scope));
          default -> key;
        };
    Scope groups = scope.owning(List.of(key));
    if (dice.oneIn(4)) {
      // In a subquery this is an aggregate that belongs to an outer query.
      groups.own.add("max(" + other + ")");
    }
    String items = list(width, () -> dice.oneIn(2) ? aggregate(scope) : value(groups));
    return "SELECT " + items + rows + " GROUP BY " + keys + having(scope, groups);
  }

  private String having(Scope scope, Scope groups) {
    if (!dice.oneIn(4)) {
      return "";
    }
    return OPTION.mark(
        " HAVING "
            + (dice.oneIn(2)
                ? condition(groups)
                : aggregate(scope) + " " + comparison() + " " + value(groups)));
  }

  private String aggregate(Scope scope) {
    String call =
        switch (dice.below(7)) {
          case 0, 1 -> "count(*)";
          case 2 -> "count(%s%s)".formatted(dice.pick("", "DISTINCT "), own(scope));
          case 3 -> "sum(%s + %s)".formatted(own(scope), value(scope));
          default -> "%s(%s)".formatted(dice.pick("min", "max", "sum"), own(scope));
        };
    if (dice.oneIn(8)) {
      call += OPTION.mark(" FILTER (WHERE %s > 1 OR %s)".formatted(own(scope), condition(scope)));
    }
    return dice.pick(
        call,
        call,
        call,
        "coalesce(" + call + ", 2)",
        call + " + " + column(scope.owning(List.of())));
  }

  private String window(Scope scope) {
    String partition = dice.oneIn(2) ? OPTION.mark("PARTITION BY " + column(scope) + " ") : "";
    String key = own(scope);
    String order = "ORDER BY " + key + direction();
    String call = "%s(%s)".formatted(dice.pick("count", "sum", "min"), column(scope));
    return switch (dice.below(5)) {
      case 0 -> "%s OVER (%s%s)".formatted(dice.pick("rank()", "dense_rank()"), partition, order);
      case 1 -> "%s OVER (%s)".formatted(call, partition);
      case 2 -> "%s OVER (%s%s)".formatted(call, partition, order);
      case 3 ->
          "%s OVER (%s%s RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING)"
              .formatted(call, partition, order);
      default ->
          "%s(%s) OVER (%s%s)"
              .formatted(dice.pick("first_value", "last_value"), key, partition, order);
    };
  }

  /** Adds the columns that it brings to the scope's own. */
  private String from(Scope scope) {
    StringBuilder from = new StringBuilder(relation(scope, false));
    for (int joins = 0; joins < 2 && dice.oneIn(4); joins++) {
      String kind = dice.pick("", "", "LEFT ", "LEFT ", "RIGHT ", "FULL ");
      String left = own(scope);
      String right = relation(scope, (kind.isEmpty() || kind.equals("LEFT ")) && dice.oneIn(2));
      String equality = CONDITION.mark(left + " = " + scope.own.getLast());
      String on =
          switch (dice.below(4)) {
            case 0 -> condition(scope);
            case 1 -> equality + " AND " + condition(scope);
            default -> equality;
          };
      from.append(OPTION.mark(" %sJOIN %s ON %s".formatted(kind, right, on)));
    }
    return from.toString();
  }

  private String relation(Scope scope, boolean lateral) {
    String alias = "x" + ++aliases;
    if (!canNest(scope) || !(lateral || dice.oneIn(7))) {
      scope.own.addAll(List.of(alias + ".a", alias + ".b"));
      return dice.pick(Tables.NAMES) + " " + alias;
    }
    Scope seen = lateral ? scope : scope.owning(List.of());
    List<String> names = List.of("c", "d").subList(0, 1 + dice.below(2));
    String header = "(" + String.join(", ", names) + ")";
    String query =
        switch (dice.below(10)) {
          case 0, 1 -> shared(header, subquery(seen, names.size(), false));
          case 2 -> names.size() == 1 ? recursion(seen) : numbered(seen);
          default -> subquery(seen, names.size(), false);
        };
    names.forEach(name -> scope.own.add(alias + "." + name));
    return (lateral ? "LATERAL " : "") + query + " " + alias + " " + header;
  }

  private String shared(String header, String query) {
    String body = dice.pick("SELECT * FROM w", "SELECT p.* FROM w p JOIN w q ON p.c <= q.c");
    return "(WITH w %s AS %s %s)".formatted(header, query, body);
  }

  private String recursion(Scope around) {
    subqueriesLeft--;
    return ("(WITH RECURSIVE w (c) AS (SELECT CAST(%s AS INTEGER) UNION%s"
            + " SELECT c + 1 FROM w WHERE c < %s) SELECT c FROM w)")
        .formatted(column(around), dice.pick("", " ALL"), column(around));
  }

  /**
   * Rows that tie are alike in all that the window reads and gives, so their order is no matter.
   */
  private String numbered(Scope around) {
    subqueriesLeft--;
    Scope scope = around.inner();
    String rows = " FROM " + from(scope) + where(scope);
    String key = own(scope);
    String call = dice.pick("row_number()", "lag(@)", "lead(@, 1, 0)", "ntile(2)", "sum(@)");
    return "(SELECT %s, %s OVER (ORDER BY %s%s%s)%s)"
        .formatted(
            key,
            call.replace("@", key),
            key,
            direction(),
            call.equals("sum(@)") ? " ROWS 1 PRECEDING" : "",
            rows);
  }

  private String condition(Scope scope) {
    String left = column(scope);
    String not = dice.pick("", "NOT ");
    return CONDITION.mark(
        switch (dice.below(canNest(scope) ? 22 : 8)) {
          case 0, 1 -> left + " " + comparison() + " " + column(scope);
          case 2 -> left + " " + comparison() + " " + value(scope);
          case 3 -> left + " IS " + not + dice.pick("NULL", "DISTINCT FROM " + column(scope));
          case 4 -> "(%s AND %s)".formatted(condition(scope), condition(scope));
          case 5, 8 -> "(%s OR %s)".formatted(condition(scope), condition(scope));
          case 6 ->
              "CASE WHEN %s <> 0 THEN %s > %s END".formatted(left, quotient(left), column(scope));
          case 7 ->
              "((%1$s = %2$s AND %3$s = 1) OR (%1$s = %2$s AND %3$s > 1))"
                  .formatted(left, column(scope), column(scope));
          case 9 -> "(%s) IS %s%s".formatted(condition(scope), not, dice.pick("NULL", "FALSE"));
          case 10, 11, 12 -> not + "EXISTS " + subquery(scope, 1, false);
          case 13, 14, 15 -> "%s %sIN %s".formatted(value(scope), not, subquery(scope, 1, false));
          case 16, 17 ->
              "%s %s %s %s"
                  .formatted(
                      left, comparison(), dice.pick("ANY", "ALL"), subquery(scope, 1, false));
          case 18 -> rowIn(left, value(scope), not, subquery(scope, 2, false));
          default -> left + " " + comparison() + " " + subquery(scope, 1, true);
        });
  }

  /** DuckDB refuses this when it is correlated, so it is given what the standard says it means. */
  private static String rowIn(String first, String second, String not, String subquery) {
    String anyMatch =
        "(SELECT CASE WHEN bool_or(m) THEN TRUE WHEN count(m) = count(*) THEN FALSE END";
    return Draft.spelt("(", not + anyMatch + " FROM (SELECT y.c = ")
        + first
        + Draft.spelt(", ", " AND y.d = ")
        + second
        + Draft.spelt(") " + not + "IN ", " AS m FROM ")
        + subquery
        + Draft.spelt("", " y (c, d)))");
  }

  private String value(Scope scope) {
    String column = column(scope);
    return VALUE.mark(
        switch (dice.below(canNest(scope) ? 18 : 12)) {
          case 0 -> Integer.toString(dice.below(4));
          case 1 -> column + " + " + column(scope);
          case 2 -> dice.pick("coalesce(%s, 0)", "nullif(%s, 1)").formatted(column);
          case 12, 13, 14 -> subquery(scope, 1, true);
          case 15 -> "coalesce(%s, %s)".formatted(column, subquery(scope, 1, !dice.oneIn(4)));
          case 16 ->
              dice.oneIn(2)
                  ? guardedDivision(column)
                  : "CAST(%s AS INTEGER)".formatted(condition(scope));
          case 17 -> "CASE WHEN %s THEN %s ELSE 0 END".formatted(condition(scope), value(scope));
          default -> column;
        });
  }

  private String guardedDivision(String column) {
    subqueriesLeft--;
    return "CASE WHEN %s <> 0 THEN (SELECT max(z.a + %s) FROM %s z) END"
        .formatted(column, quotient(column), dice.pick(Tables.NAMES));
  }

  private static String quotient(String divisor) {
    return "6 %s CAST(%s AS INTEGER)".formatted(Draft.spelt("/", "//"), divisor);
  }

  /** A column of this query, or less often of any that encloses it. */
  private String column(Scope scope) {
    List<String> columns = scope.own.isEmpty() || dice.oneIn(2) ? scope.all() : scope.own;
    return columns.isEmpty() ? "(1 + 1)" : dice.pick(columns);
  }

  private String own(Scope scope) {
    return dice.pick(scope.own);
  }

  private String comparison() {
    return dice.pick("=", "=", "<", ">=", "<>", ">", "<=");
  }

  private static String list(int width, Supplier<String> item) {
    return Stream.generate(item).limit(width).collect(joining(", "));
  }
}
