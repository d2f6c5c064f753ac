package planwalk.datasets.script;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.TypeNames;

/** Finds the nearest of Planwalk's types to one that a script names or defines. */
final class ForeignTypes {
  /** A type in SQL, and what the user should know about it. */
  record Nearest(String sql, Optional<String> change) {
    Nearest(String sql) {
      this(sql, Optional.empty());
    }
  }

  private final Map<String, Nearest> defined = new HashMap<>();

  /** Takes note of a CREATE DOMAIN or CREATE TYPE, whose name is at this position. */
  void define(Sentence sentence, int name) {
    int base = sentence.past(name + 1, "as");
    String sql =
        sentence.has(1, "domain")
            ? nearest(sentence, base, sentence.find(base, sentence.size(), TableDeclaration.CLAUSE))
                .sql()
            : "text";
    String type = sentence.get(name).value();
    defined.put(type, new Nearest(sql, Optional.of("is " + sql + " in place of " + type)));
  }

  Nearest nearest(Sentence sentence, int from, int to) {
    if (from == to) {
      return new Nearest("text", Optional.of("has no type, so it is text"));
    }
    int word = sentence.lastPart(from);
    String name = sentence.get(word).value();
    String written = sentence.sql(word, to);
    String size = sentence.sql(word + 1, to);
    Nearest asText = new Nearest("text", Optional.of("is text in place of " + written));
    if (sentence.find(word, to, "[|array") < to) {
      return asText;
    }
    boolean hasZone = name.equals("timestamptz") || sentence.find(word, to, "with") < to;
    return switch (name) {
      case "smallserial", "tinyint" -> new Nearest("smallint");
      case "serial", "mediumint" -> new Nearest("integer");
      case "bigserial" -> new Nearest("bigint");
      case "int", "integer", "smallint", "bigint" -> new Nearest(name);
      case "number" -> new Nearest("numeric" + size);
      case "nvarchar", "varchar2", "nchar" -> new Nearest("varchar" + size);
      case "bpchar", "clob", "ntext", "mediumtext", "longtext" -> new Nearest("text");
      case "timestamp", "timestamptz", "datetime" ->
          new Nearest(
              "timestamp",
              Optional.of("keeps its times as they are written, without their zone")
                  .filter(_ -> hasZone));
      default -> defined.getOrDefault(name, isOurs(written) ? new Nearest(written) : asText);
    };
  }

  private static boolean isOurs(String type) {
    try {
      TypeNames.read(new TokenCursor(type, 0));
      return true;
    } catch (SqlException unknown) {
      return false;
    }
  }
}
