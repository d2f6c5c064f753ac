package planwalk.app.window.model;

import planwalk.executor.error.SqlException;

/** What the window has to say about the last thing that the user asked for. */
public sealed interface Message {
  Message NONE = new Notice("");

  /** A plain remark, such as that a table was made. */
  record Notice(String text) implements Message {}

  /** An error. Its span, if it has one, lies in {@code source}. */
  record Problem(SqlException error, String source) implements Message {}
}
