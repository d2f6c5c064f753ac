package planwalk.executor.error;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An error for the user to read. The message is a short lower-case fact, and any advice goes in the
 * hint, as whole sentences.
 */
public final class SqlException extends RuntimeException {
  private final SqlState state;
  private final Span span;
  private final @Nullable String hint;

  public SqlException(SqlState state, String message) {
    this(state, message, Span.NONE, null);
  }

  private SqlException(SqlState state, String message, Span span, @Nullable String hint) {
    super(message);
    this.state = state;
    this.span = span;
    this.hint = hint;
  }

  /** Refuses a feature by name. */
  public static SqlException unsupported(String feature) {
    return new SqlException(SqlState.FEATURE_NOT_SUPPORTED, feature + " is not supported");
  }

  /** This error with a place. One that has a place keeps it, as the innermost is the most exact. */
  public SqlException at(Span place) {
    return span.isKnown() ? this : new SqlException(state, getMessage(), place, hint);
  }

  public SqlException withHint(String advice) {
    return new SqlException(state, getMessage(), span, advice);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  public SqlState state() {
    return state;
  }

  public Span span() {
    return span;
  }

  public Optional<String> hint() {
    return Optional.ofNullable(hint);
  }
}
