package planwalk.planner.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws tiny tables, with NULLs, zeros and duplicates, and nested queries over them. */
final class RandomQueries {
  private static final List<String> TABLES = List.of("r", "s", "t", "u");

  private final Random random;
  private int aliases;

  RandomQueries(long seed) {
    this.random = new Random(seed);
  }

  String tables() {
    StringBuilder script = new StringBuilder();
    for (String table : TABLES) {
      script.append("CREATE TABLE %s (a INTEGER, b INTEGER);".formatted(table));
      for (int rows = random.nextInt(7); rows > 0; rows--) {
        script.append("INSERT INTO %s VALUES (%s, %s);".formatted(table, cell(), cell()));
      }
    }
    script.append("CREATE TABLE k (a INTEGER PRIMARY KEY, b INTEGER UNIQUE);");
    script.append(
        "INSERT INTO k VALUES (0, NULL), (1, 0), (2, NULL), (3, %s);"
            .formatted(1 + random.nextInt(3)));
    return script.toString();
  }

  String query(int depth) {
    aliases = 0;
    List<String> scope = new ArrayList<>();
    String from = from(List.of(), scope, depth);
    return "SELECT %s, %s, %s FROM %s WHERE %s"
        .formatted(
            pick(scope),
            value(scope, depth),
            chance(3) ? condition(scope, depth) : pick(scope),
            from,
            chance(3) ? "TRUE" : condition(scope, depth));
  }

  /** A query of one column, which may read the outer columns. */
  private String subquery(List<String> outer, int depth, boolean mostlyOneRow) {
    List<String> own = new ArrayList<>();
    String from = from(outer, own, depth);
    List<String> scope = concat(outer, own);
    String link = outer.isEmpty() || chance(4) ? "TRUE" : pick(own) + " = " + pick(outer);
    String rows =
        " FROM %s WHERE %s AND %s"
            .formatted(from, link, chance(2) ? "TRUE" : condition(scope, depth));
    String aggregate =
        pick(
            "count(*)",
            "count(DISTINCT %s)".formatted(pick(own)),
            "max(%s)".formatted(pick(own)),
            "sum(%s + %s)".formatted(pick(own), value(scope, depth)),
            "coalesce(min(%s), 2)".formatted(pick(own)),
            "count(*) + " + (outer.isEmpty() ? "1" : pick(outer)));
    return switch (mostlyOneRow && !chance(4) ? random.nextInt(3) : random.nextInt(15)) {
      case 0, 1 -> "SELECT " + aggregate + rows;
      case 2 ->
          chance(2)
              ? "SELECT " + aggregate + rows + " HAVING count(*) < 2"
              : "SELECT " + pick(own) + rows + " ORDER BY 1 LIMIT 1";
      case 3 -> "SELECT " + aggregate + rows + " GROUP BY " + pick(own);
      case 4 -> "SELECT DISTINCT " + value(scope, depth) + rows;
      case 5 ->
          "(SELECT %s%s) %s (%s)"
              .formatted(
                  pick(own),
                  rows,
                  pick("UNION", "UNION ALL", "INTERSECT", "EXCEPT", "EXCEPT ALL"),
                  subquery(outer, 0, false));
      case 6 -> "SELECT " + value(scope, depth) + rows;
      case 7 ->
          outer.isEmpty()
              ? "SELECT 1"
              : pick(
                  "SELECT " + value(outer, depth),
                  "VALUES (%s), (1)".formatted(value(outer, depth)));
      case 8 ->
          "SELECT %s%s ORDER BY 1 DESC LIMIT %s OFFSET %s"
              .formatted(value(scope, depth), rows, bound(outer), chance(2) ? "0" : bound(outer));
      case 9 ->
          "SELECT %s OVER (%s ORDER BY %s)%s"
              .formatted(
                  pick("rank()", "count(*)", "sum(%s)".formatted(pick(scope))),
                  pick("", "PARTITION BY " + pick(scope)),
                  pick(scope),
                  rows);
      case 10 -> recursion(outer, pick(own) + rows);
      case 11 ->
          chance(2)
              ? "SELECT g FROM generate_series(%s, %s, %s) g"
                  .formatted(bound(outer), bound(outer), pick("1", "2", "-1"))
              : "SELECT %s%s GROUP BY ROLLUP (%s)".formatted(aggregate, rows, pick(own));
      default -> "SELECT " + pick(own) + rows;
    };
  }

  private String bound(List<String> outer) {
    return outer.isEmpty() || chance(2) ? Integer.toString(random.nextInt(3)) : pick(outer);
  }

  private String recursion(List<String> outer, String seed) {
    String name = "x" + ++aliases;
    String other = "(SELECT b FROM %s WHERE a <> %s) z".formatted(pick(TABLES), bound(outer));
    String from =
        pick(
            "%1$s",
            "%1$s JOIN %2$s ON z.b = n",
            "%2$s JOIN %1$s ON z.b = n",
            "%1$s LEFT JOIN %2$s ON z.b = n");
    return "WITH RECURSIVE %1$s (n) AS (SELECT %2$s %3$s SELECT n + 1 FROM %4$s WHERE n <= %5$s) SELECT n FROM %1$s"
        .formatted(
            name, seed, pick("UNION", "UNION ALL"), from.formatted(name, other), bound(outer));
  }

  /** Adds the columns that it brings into scope. */
  private String from(List<String> outer, List<String> own, int depth) {
    String from = relation(outer, own, depth);
    for (int joins = 0; joins < 2 && chance(3); joins++) {
      String kind = pick("JOIN", "JOIN", "LEFT JOIN", "LEFT JOIN", "RIGHT JOIN", "FULL JOIN");
      List<String> left = List.copyOf(own);
      boolean lateral = (kind.equals("JOIN") || kind.equals("LEFT JOIN")) && chance(3);
      String right =
          lateral
              ? "LATERAL " + derived(concat(outer, left), own, depth)
              : relation(outer, own, depth);
      String on = pick(left) + " = " + own.getLast();
      String more = condition(concat(outer, own), chance(3) ? depth : 0);
      from = "%s %s %s ON %s".formatted(from, kind, right, pick(on, on, on + " AND " + more, more));
    }
    return from;
  }

  private String relation(List<String> outer, List<String> own, int depth) {
    if (depth > 0 && chance(6)) {
      return derived(outer, own, depth);
    }
    String alias = "x" + ++aliases;
    own.addAll(List.of(alias + ".a", alias + ".b"));
    return (chance(4) ? "k" : pick(TABLES)) + " " + alias;
  }

  private String derived(List<String> outer, List<String> own, int depth) {
    String alias = "x" + ++aliases;
    String query = subquery(outer, Math.max(0, depth - 1), false);
    own.add(alias + ".c");
    String reads =
        pick(
            "SELECT c FROM w",
            "SELECT p.c FROM w p JOIN w q ON p.c <= q.c",
            "SELECT (SELECT max(c) FROM w) FROM r WHERE a IN (SELECT c FROM w WHERE c <> b)");
    return chance(4)
        ? "(WITH w (c) AS (%s) %s) %s (c)".formatted(query, reads, alias)
        : "(%s) %s (c)".formatted(query, alias);
  }

  private String condition(List<String> scope, int depth) {
    String operator = pick("=", "=", "<", ">=", "<>");
    return switch (random.nextInt(depth > 0 ? 15 : 8)) {
      case 0, 1 -> "%s %s %s".formatted(pick(scope), operator, pick(scope));
      case 2 -> "%s %s %s".formatted(pick(scope), operator, value(scope, depth));
      case 3 ->
          pick(scope) + pick(" IS NULL", " IS NOT NULL", " IS NOT DISTINCT FROM " + pick(scope));
      case 4 -> "(%s AND %s)".formatted(condition(scope, depth), condition(scope, 0));
      case 5 -> "(%s OR %s)".formatted(condition(scope, 0), condition(scope, depth));
      case 6 -> "(%1$s <> 0 AND 6 / %1$s > %2$s)".formatted(pick(scope), pick(scope));
      case 7 ->
          "((%1$s = %2$s AND %3$s = 1) OR (%1$s = %2$s AND %3$s > %4$s))"
              .formatted(pick(scope), pick(scope), pick(scope), pick(scope));
      case 8, 9 -> "%sEXISTS (%s)".formatted(pick("", "NOT "), subquery(scope, depth - 1, false));
      case 10, 11 ->
          "%s %sIN (%s)"
              .formatted(pick(scope), pick("", "NOT "), subquery(scope, depth - 1, false));
      case 12 ->
          "%s %s %s (%s)"
              .formatted(
                  pick(scope), operator, pick("ANY", "ALL"), subquery(scope, depth - 1, false));
      case 13 ->
          "(%s, %s) %sIN (SELECT a, b FROM %s)"
              .formatted(pick(scope), value(scope, depth - 1), pick("", "NOT "), pick(TABLES));
      default -> "%s %s (%s)".formatted(pick(scope), operator, subquery(scope, depth - 1, true));
    };
  }

  private String value(List<String> scope, int depth) {
    String column = pick(scope);
    return switch (random.nextInt(depth > 0 ? 9 : 4)) {
      case 0, 1 -> column;
      case 2 -> Integer.toString(random.nextInt(4));
      case 3 -> pick("%s + 1", "coalesce(%s, 0)", "6 / %s + 1").formatted(column);
      case 4, 5 -> "(" + subquery(scope, depth - 1, true) + ")";
      case 6 -> "coalesce(%s, (%s))".formatted(column, subquery(scope, depth - 1, chance(2)));
      case 7 ->
          "CASE WHEN %1$s <> 0 THEN (SELECT max(z.a / %1$s) FROM %2$s z) END"
              .formatted(column, pick(TABLES));
      default ->
          "CASE WHEN %s THEN (%s) ELSE 0 END"
              .formatted(condition(scope, depth - 1), subquery(scope, depth - 1, chance(2)));
    };
  }

  private String cell() {
    return chance(5) ? "NULL" : Integer.toString(random.nextInt(4));
  }

  private boolean chance(int oneIn) {
    return random.nextInt(oneIn) == 0;
  }

  private String pick(String... choices) {
    return pick(List.of(choices));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).collect(Collectors.toList());
  }
}
