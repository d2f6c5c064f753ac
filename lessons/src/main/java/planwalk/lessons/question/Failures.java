package planwalk.lessons.question;

import planwalk.executor.error.SqlException;

/** An error in a student's SQL, as a verdict puts it. */
final class Failures {
  private Failures() {}

  static String sentence(SqlException error) {
    return "That does not work: "
        + error.getMessage()
        + "."
        + error.hint().map(" "::concat).orElse("");
  }
}
