package planwalk.datasets.script;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planwalk.datasets.input.Input;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Position;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;

/** Where a script's statements run. Errors and notes get the script's name and line here. */
final class ScriptDatabase {
  private final Input input;
  private final Session session;
  private final Cancellation cancellation;
  private final ScriptMemory memory;

  /** The first line that each remark was made of. */
  private final Map<String, Long> remarks = new LinkedHashMap<>();

  ScriptDatabase(Input input, Catalog catalog, ScriptMemory memory, Cancellation cancellation) {
    this.memory = memory;
    this.input = input;
    this.session = new Session(catalog, Settings.DEFAULTS);
    this.cancellation = cancellation;
  }

  ScriptMemory memory() {
    return memory;
  }

  Input input() {
    return input;
  }

  Catalog catalog() {
    return session.catalog();
  }

  Reply execute(long line, String sql) {
    try {
      return session.execute(Statement.of(sql), cancellation);
    } catch (SqlException error) {
      cancellation.check();
      int within = error.span().isKnown() ? Position.of(sql, error.span().start()).line() - 1 : 0;
      throw input.error(line + within, error);
    }
  }

  boolean succeeds(String sql) {
    return failure(sql).isEmpty();
  }

  /** Runs a statement that the rows do not depend on, or else says why it was left out. */
  void attempt(Sentence sentence, String what) {
    failure(sentence.sql())
        .ifPresent(why -> note(sentence.line(), what + " is left out, because " + why));
  }

  private Optional<String> failure(String sql) {
    try {
      session.execute(Statement.of(sql), cancellation);
      return Optional.empty();
    } catch (SqlException error) {
      cancellation.check();
      return Optional.of(error.getMessage());
    }
  }

  /** Keeps a statement until all the rows are in. */
  void postpone(long line, String sql) {
    memory.postponed.add(() -> execute(line, sql));
  }

  void note(long line, String remark) {
    remarks.putIfAbsent(remark, line);
  }

  List<String> notes() {
    return remarks.entrySet().stream().map(it -> input.at(it.getValue(), it.getKey())).toList();
  }
}
