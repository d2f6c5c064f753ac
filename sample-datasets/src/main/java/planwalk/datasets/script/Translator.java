package planwalk.datasets.script;

import java.util.Set;
import java.util.function.Consumer;
import planwalk.executor.error.SqlState;
import planwalk.planner.sql.Token;

/** Runs each statement of a script that bears on its data, and passes over the rest. */
final class Translator {
  /** Statements about the connection, rights and upkeep. */
  private static final String HOUSEKEEPING =
      "set|reset|begin|start|commit|end|grant|revoke|comment|use|pragma|lock|unlock|analyze|vacuum";

  private static final String SURROUNDINGS = "database|schema|sequence|extension|role|user|default";
  private static final String CODE = "function|procedure|trigger|aggregate|rule|policy";

  private final ScriptDatabase database;
  private final Copy copy;
  private final Consumer<String> beforeCreating;
  private final InsertBatch inserts;
  private final Serials serials;
  private final ForeignTypes types;
  private final Set<String> schemas;

  Translator(ScriptDatabase database, Copy copy, Consumer<String> beforeCreating) {
    this.database = database;
    this.copy = copy;
    this.beforeCreating = beforeCreating;
    this.types = database.memory().types;
    this.schemas = database.memory().schemas;
    this.inserts = new InsertBatch(database);
    this.serials = new Serials(database, inserts);
  }

  void run(Sentence sentence) {
    tidy(sentence);
    Idioms.rewrite(sentence, types);
    if (sentence.has(0, "insert", "into") && !isHousekeeping(sentence)) {
      serials.number(sentence);
      inserts.add(sentence);
      return;
    }
    inserts.flush();
    if (sentence.has(0, "copy") || sentence.has(0, "\\", "copy")) {
      serials.forget(copy.run(sentence));
    } else if (sentence.has(0, "\\", "i|ir|include|include_relative")) {
      database.note(sentence.line(), "the script that it includes is not run");
    } else if (!isHousekeeping(sentence)) {
      runSql(sentence);
    }
  }

  void finish() {
    inserts.flush();
  }

  private void runSql(Sentence sentence) {
    if (sentence.has(0, "create")) {
      create(sentence, sentence.past(1, "or", "replace"));
    } else if (sentence.has(0, "alter")) {
      alter(sentence);
    } else if (sentence.has(0, "drop")) {
      drop(sentence);
    } else if (sentence.has(0, "select|with|explain|show") && !changesRows(sentence)) {
      database.note(sentence.line(), "queries are not run when a script is loaded as data");
    } else {
      database.execute(sentence.line(), sentence.sql());
    }
  }

  private static boolean isHousekeeping(Sentence sentence) {
    return sentence.has(0, "\\")
        || sentence.has(0, HOUSEKEEPING)
        || sentence.has(0, "create|alter|drop", SURROUNDINGS)
        || sentence.has(0, "select", "pg_catalog|setval")
        || (sentence.has(0, "alter") && sentence.contains("owner", "to"))
        // SQLite's dump keeps its counters in a table that it never creates.
        || sentence.has(0, "insert|delete", "into|from", "sqlite_sequence");
  }

  private static boolean changesRows(Sentence sentence) {
    return sentence.contains("insert|update|delete|into");
  }

  /** All tables share one schema here, and all text is national. */
  private void tidy(Sentence sentence) {
    if (sentence.has(0, "create", "schema")) {
      schemas.add(sentence.get(sentence.past(2, "if", "not", "exists")).value());
    }
    for (int at = 0; at < sentence.size(); at++) {
      Token token = sentence.get(at);
      if (token.is("`")) {
        throw database
            .input()
            .error(SqlState.FEATURE_NOT_SUPPORTED, sentence.line(), "this is MySQL's dialect")
            .withHint("Load the script's PostgreSQL or SQLite version, or its tables as CSV.");
      } else if (token.is("n") && sentence.get(at + 1).kind() == Token.Kind.STRING) {
        sentence.drop(at, at + 1);
      } else if (token.isName() && sentence.has(at + 1, ".") && schemas.contains(token.value())) {
        sentence.drop(at, at + 2);
      }
    }
  }

  private void create(Sentence sentence, int kind) {
    if (sentence.has(kind, "unlogged|temp|temporary")) {
      sentence.drop(kind, kind + 1);
      create(sentence, kind + 1);
    } else if (sentence.has(kind, "table")) {
      int name = sentence.lastPart(sentence.past(kind + 1, "if", "not", "exists"));
      if (sentence.has(name - 1, ".")) {
        schemas.add(sentence.get(name - 2).value());
        tidy(sentence);
      }
      beforeCreating.accept(sentence.get(name).value());
      new TableDeclaration(database, types, serials, sentence, name).translate();
      database.execute(sentence.line(), sentence.sql());
    } else if (sentence.has(kind, "type|domain")) {
      types.define(sentence, sentence.lastPart(kind + 1));
    } else if (sentence.has(kind, CODE)) {
      database.note(sentence.line(), "each " + sentence.get(kind).value() + " is left out");
    } else if (sentence.has(kind, "view|materialized")) {
      database.attempt(sentence, "the view");
    } else if (sentence.has(kind, "index|unique|clustered")) {
      database.attempt(sentence, "the index");
    } else {
      database.execute(sentence.line(), sentence.sql());
    }
  }

  private void alter(Sentence sentence) {
    int only = sentence.past(2, "if", "exists");
    int name = sentence.lastPart(sentence.past(only, "only"));
    int action = name + 1;
    String table = sentence.get(name).value();
    sentence.drop(2, name);
    if ((only > 2 || sentence.has(action, "drop")) && database.catalog().find(table).isEmpty()) {
      return; // A dump may start by clearing away what an earlier load left.
    }
    if (sentence.has(action, "alter") && sentence.contains("nextval|identity")) {
      serials.declare(table, sentence.get(sentence.past(action + 1, "column")).value());
    } else if (sentence.has(1, "table") && sentence.has(action, "add")) {
      addConstraints(sentence, action);
    } else if (!sentence.has(action, "enable|disable|cluster|replica")) {
      database.execute(sentence.line(), sentence.sql());
    }
  }

  private void addConstraints(Sentence sentence, int first) {
    for (int from = first; from < sentence.size(); ) {
      int to = sentence.find(from, sentence.size(), ",");
      boolean isDeferred = TableDeclaration.dropTiming(sentence, from, to);
      String sql = sentence.sql(0, first) + " " + sentence.sql(from, to);
      if (isDeferred) {
        database.postpone(sentence.line(), sql);
      } else {
        database.execute(sentence.line(), sql);
      }
      from = to + 1;
    }
  }

  /** Scripts start by dropping what may not be there, and psql carries on after the error. */
  private void drop(Sentence sentence) {
    if (sentence.has(1, "table|view|index")) {
      if (!sentence.has(2, "if", "exists")) {
        sentence.append(1, " IF EXISTS");
      }
      int end = sentence.find(2, sentence.size(), "cascade|restrict");
      database.execute(sentence.line(), sentence.sql(0, end) + " CASCADE");
    }
  }
}
