package planwalk.lessons.format;

import java.util.function.Supplier;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.session.Position;

/** Something in a lesson that its author must mend, and the line that it is on. */
public final class LessonFault extends RuntimeException {
  private final int line;

  public LessonFault(int line, String problem) {
    super(problem);
    this.line = line;
  }

  /** Blames a line for any error in some work. A cancellation is no fault, and passes through. */
  public static <T> T blaming(int line, Supplier<T> work) {
    return blaming(new Passage("", line), work);
  }

  /** The same for work on some SQL, within which an error may have its own place. */
  public static <T> T blaming(Passage sql, Supplier<T> work) {
    try {
      return work.get();
    } catch (SqlException error) {
      if (error.state() == SqlState.QUERY_CANCELED) {
        throw error;
      }
      int within =
          error.span().isKnown() ? Position.of(sql.text(), error.span().start()).line() : 1;
      throw new LessonFault(
          sql.line() + within - 1, error.getMessage() + error.hint().map(". "::concat).orElse(""));
    }
  }

  /** Counted from 1. */
  public int line() {
    return line;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
