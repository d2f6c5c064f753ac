package planwalk.lessons.question;

import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.lessons.stage.Staged;

/** Says why a question does not fit its walk. {@link Problem} adds the line. */
final class Unfit {
  private Unfit() {}

  static SqlException because(String why) {
    return new SqlException(SqlState.WRONG_OBJECT_TYPE, why);
  }

  static void ifFailed(Staged staged) {
    var error = staged.walk().outcome().error();
    if (error.isPresent()) {
      throw because("this question needs a query that succeeds, but: " + error.get().getMessage());
    }
  }
}
