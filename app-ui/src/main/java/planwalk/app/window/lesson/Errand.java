package planwalk.app.window.lesson;

import java.io.IOException;
import java.util.function.Function;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.file.FileErrors;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.LessonFault;

/** Slow work on a lesson's files. */
@FunctionalInterface
interface Errand<T> {
  T run(Cancellation cancellation) throws IOException;

  /** A worker's job, whose failures name the file and say what is wrong with it. */
  static <T> Function<Cancellation, T> on(Object file, Errand<T> errand) {
    return cancellation -> {
      try {
        return errand.run(cancellation);
      } catch (LessonFault fault) {
        throw new SqlException(SqlState.IO_ERROR, file + ", " + describe(fault));
      } catch (IOException e) {
        throw new SqlException(SqlState.IO_ERROR, file + ": " + FileErrors.reason(e));
      }
    };
  }

  static String describe(LessonFault fault) {
    return "line " + fault.line() + ": " + fault.getMessage();
  }
}
