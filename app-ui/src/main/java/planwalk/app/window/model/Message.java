package planwalk.app.window.model;

import java.util.Optional;
import java.util.function.Function;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.story.Exhibit;

/** What the window has to say about the last thing that the user asked for. */
public sealed interface Message {
  Message NONE = new Notice("");

  /** A plain remark, such as that a table was made. */
  record Notice(String text) implements Message {}

  /**
   * An error. Its span, if it has one, lies in {@code source}.
   *
   * @param anyway runs what was refused, to show what would go wrong. It is slow work
   */
  record Problem(
      SqlException error, String source, Optional<Function<Cancellation, Exhibit>> anyway)
      implements Message {
    public Problem(SqlException error, String source) {
      this(error, source, Optional.empty());
    }
  }
}
