package planwalk.planner.session;

import planwalk.executor.error.Span;

/**
 * One statement of a script, without its semicolon.
 *
 * @param span where the text lies in the script, whose offsets all errors and plans use
 */
public record Statement(String text, Span span) {
  /** A statement that is a whole text by itself. */
  public static Statement of(String text) {
    return new Statement(text, new Span(0, text.length()));
  }
}
