package planwalk.planner.sql;

import planwalk.executor.error.Span;

/**
 * One piece of SQL text.
 *
 * @param value a word in lower case, a string or quoted name without its quotes, else the text
 * @param closed false for a string, quoted name or comment that runs off the end of the text
 */
public record Token(Kind kind, String value, Span span, boolean closed) {
  /** What a token is. Whether a word is a keyword depends on where it stands. */
  public enum Kind {
    WORD,
    QUOTED_NAME,
    STRING,
    NUMBER,
    /** An operator, a bracket, or any other character. */
    SYMBOL,
    COMMENT,
    /** Stands after the last token of a statement, so that a parser can always look ahead. */
    END
  }

  /** Whether this is the given word, in lower case, or the given symbol. */
  public boolean is(String wordOrSymbol) {
    return (kind == Kind.WORD || kind == Kind.SYMBOL) && value.equals(wordOrSymbol);
  }

  public boolean isAny(String... wordsOrSymbols) {
    for (String candidate : wordsOrSymbols) {
      if (is(candidate)) {
        return true;
      }
    }
    return false;
  }

  /** Whether this can name a table or a column. */
  public boolean isName() {
    return kind == Kind.QUOTED_NAME || (kind == Kind.WORD && !Keywords.isReserved(value));
  }

  /** Whether an editor should show this as a keyword. */
  public boolean isKeyword() {
    return kind == Kind.WORD && Keywords.isKeyword(value);
  }
}
