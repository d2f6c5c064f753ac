package planwalk.packaging.fuzz;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlException;
import planwalk.packaging.Answers;
import planwalk.packaging.Peer;

/** What an engine said: a bag of rows, as sorted text, or an error. */
record Answer(List<String> rows, Optional<String> error) {
  static Answer of(Outcome outcome) {
    return outcome.error().map(Answer::of).orElseGet(() -> of(Answers.rows(outcome.result())));
  }

  static Answer of(SqlException error) {
    return new Answer(List.of(), Optional.of(error.state().code() + " " + error.getMessage()));
  }

  static Answer of(Peer peer, String sql) {
    try {
      return of(peer.query(sql));
    } catch (SQLException error) {
      // DuckDB may begin with a line that only says that there was an error.
      String message = error.getMessage().replaceFirst("(?s).*pending query result\\s*Error: ", "");
      return new Answer(List.of(), message.lines().findFirst());
    }
  }

  private static Answer of(List<List<Object>> rows) {
    return new Answer(rows.stream().map(List::toString).sorted().toList(), Optional.empty());
  }

  boolean failed() {
    return error.isPresent();
  }

  /** Whether this is an error that depends on which rows an engine happens to evaluate. */
  boolean failedOnData() {
    return error
        .filter(it -> it.matches("(?i).*(more than one row|division by zero).*"))
        .isPresent();
  }

  @Override
  public String toString() {
    return error.orElse(rows.toString());
  }
}
