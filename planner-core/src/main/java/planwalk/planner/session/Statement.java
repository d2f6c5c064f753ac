package planwalk.planner.session;

import planwalk.executor.error.Span;

/**
 * One statement of a script. Every span in its errors and plans is an offset into the whole script.
 *
 * @param span where the statement lies, without its semicolon
 */
public record Statement(String script, Span span) {
  /** A statement that is a whole script by itself. */
  public static Statement of(String text) {
    return new Statement(text, new Span(0, text.length()));
  }

  public String text() {
    return script.substring(span.start(), span.end());
  }

  @Override
  public String toString() {
    return text();
  }
}
