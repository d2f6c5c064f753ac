package planwalk.app.cli;

import java.util.function.Supplier;
import planwalk.executor.error.SqlException;

/** The arguments ask for something that cannot be done. The message is printed as it stands. */
final class WrongCall extends RuntimeException {
  WrongCall(String problem) {
    super("planwalk: " + problem);
  }

  private WrongCall(SqlException cause) {
    super(ErrorText.of(cause), cause);
  }

  /** Looks up a moment or the like, by a name that may be wrong. */
  static <T> T ifMisnamed(Supplier<T> lookUp) {
    try {
      return lookUp.get();
    } catch (IllegalArgumentException e) {
      throw new WrongCall(String.valueOf(e.getMessage()));
    }
  }

  /** Does a step in which any error is the fault of an argument, and not of a statement. */
  static <T> T ifRefused(Supplier<T> step) {
    try {
      return step.get();
    } catch (SqlException e) {
      throw new WrongCall(e);
    }
  }
}
