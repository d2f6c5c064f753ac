package planwalk.datasets.script;

import planwalk.planner.sql.Keywords;

/** Puts a CREATE TABLE into Planwalk's terms. */
final class TableDeclaration {
  /** The words that end a column's type, or one of the clauses after it. */
  static final String CLAUSE =
      "constraint|not|null|default|primary|unique|check|references|collate|generated"
          + "|auto_increment|autoincrement|identity";

  private final ScriptDatabase database;
  private final ForeignTypes types;
  private final Serials serials;
  private final Sentence sentence;
  private final int name;
  private final String table;

  TableDeclaration(
      ScriptDatabase database, ForeignTypes types, Serials serials, Sentence sentence, int name) {
    this.database = database;
    this.types = types;
    this.serials = serials;
    this.sentence = sentence;
    this.name = name;
    this.table = sentence.get(name).value();
  }

  void translate() {
    if (!sentence.has(name + 1, "(") || sentence.contains("as")) {
      return;
    }
    int close = sentence.next(name + 1) - 1;
    for (int from = name + 2; from < close; ) {
      int to = sentence.find(from, close, ",");
      boolean isColumn = !sentence.has(from, "constraint|primary|unique|foreign|check");
      if (isColumn) {
        column(from, to);
      }
      postponeReference(from, to, isColumn);
      from = to + 1;
    }
    // How a table is stored changes none of its rows.
    if (sentence.has(close + 1, "with|without|tablespace|engine|strict")) {
      sentence.drop(close + 1, sentence.size());
    }
  }

  private void column(int from, int to) {
    String column = sentence.get(from).value();
    int clauses = sentence.find(from + 1, to, CLAUSE);
    boolean isSerial = sentence.has(from + 1, "serial|bigserial|smallserial");
    ForeignTypes.Nearest type = types.nearest(sentence, from + 1, clauses);
    sentence.drop(from + 1, clauses);
    sentence.append(from, " " + type.sql());
    type.change()
        .ifPresent(
            change ->
                database.note(
                    sentence.line(), "column \"%s.%s\" %s".formatted(table, column, change)));
    for (int at = clauses; at < to; at = sentence.next(at)) {
      int end = at;
      if (sentence.has(at, "collate")) {
        sentence.drop(at, sentence.lastPart(at + 1) + 1);
      } else if (sentence.has(at, "default", "nextval")) {
        end = sentence.next(at + 2);
      } else if (sentence.has(at, "generated") && sentence.find(at, to, "identity") < to) {
        end = sentence.find(at, to, "identity");
      } else if (sentence.has(at, "auto_increment|autoincrement|identity")) {
        end = sentence.has(at + 1, "(") ? sentence.next(at + 1) : at + 1;
      }
      sentence.drop(at, end);
      isSerial |= end > at;
    }
    if (isSerial) {
      serials.declare(table, column);
    }
  }

  /** A key to a table that is yet to come, or one that may wait, is added after all the rows. */
  private void postponeReference(int from, int to, boolean isColumn) {
    boolean isDeferred = dropTiming(sentence, from, to);
    int start = sentence.find(from, to, "references");
    String parent = sentence.get(sentence.lastPart(start + 1)).value();
    boolean exists = parent.equals(table) || database.catalog().find(parent).isPresent();
    if (start == to || (exists && !isDeferred)) {
      return;
    }
    String key;
    if (isColumn) {
      int end = start + 1;
      while (end < to && !(sentence.has(end, CLAUSE) && !sentence.has(end - 1, "set"))) {
        end = sentence.next(end);
      }
      int named = sentence.has(start - 2, "constraint") ? start - 2 : start;
      key =
          "%s FOREIGN KEY (%s) %s"
              .formatted(
                  sentence.sql(named, start),
                  Keywords.quoted(sentence.get(from).value()),
                  sentence.sql(start, end));
      sentence.drop(named, end);
    } else {
      key = sentence.sql(from, to);
      sentence.drop(from - 1, to);
    }
    database.postpone(sentence.line(), "ALTER TABLE " + Keywords.quoted(table) + " ADD " + key);
  }

  /** Drops the words on when a constraint is checked, and returns whether they let it wait. */
  static boolean dropTiming(Sentence sentence, int from, int to) {
    boolean mayWait = false;
    for (int at = from; at < to; at = sentence.next(at)) {
      if (sentence.has(at, "not", "deferrable|valid") || sentence.has(at, "initially")) {
        sentence.drop(at, at + 2);
      } else if (sentence.has(at, "deferrable") && !sentence.has(at - 1, "not")) {
        sentence.drop(at, at + 1);
        mayWait = true;
      }
    }
    return mayWait;
  }
}
