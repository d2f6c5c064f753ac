package planwalk.planner.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planwalk.executor.error.Span;
import planwalk.planner.sql.Token.Kind;

/**
 * Cuts text into tokens by PostgreSQL's rules. It never fails, so that an editor can colour text
 * that is half typed: what is wrong with a token is for a parser to say.
 */
public final class SqlLexer {
  private static final Pattern DOLLAR_QUOTE = Pattern.compile("\\$(?:[\\p{L}_][\\p{L}\\d_]*+)?\\$");
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:([0-7]{1,3})|x(\\p{XDigit}{1,2})|u(\\p{XDigit}{4})|(?s:(.)))");
  private static final String OPERATOR_CHARACTERS = "+-*/<>=~!@#%^&|?";

  private final String text;
  private final int offset;
  private int start;
  private int at;

  /** Reads a text that begins at this offset of a longer one, in which the spans are given. */
  public SqlLexer(String text, int offset) {
    this.text = text;
    this.offset = offset;
  }

  /** Reads a text from this position on. */
  public static SqlLexer from(String text, int position) {
    SqlLexer lexer = new SqlLexer(text, 0);
    lexer.at = position;
    return lexer;
  }

  /** Every token of a text, comments included and the end left out. */
  public static List<Token> tokens(String text) {
    return tokens(text, 0);
  }

  /** The same for a text that begins at this offset of a longer one. */
  public static List<Token> tokens(String text, int offset) {
    SqlLexer lexer = new SqlLexer(text, offset);
    List<Token> tokens = new ArrayList<>();
    for (Token token = lexer.next(); token.kind() != Kind.END; token = lexer.next()) {
      tokens.add(token);
    }
    return tokens;
  }

  /** The next token, or one of kind {@link Kind#END}. */
  public Token next() {
    skipWhile(SqlLexer::isSpace);
    start = at;
    if (at == text.length()) {
      return token(Kind.END, true);
    }
    char first = peek(0);
    if (startsComment()) {
      return comment();
    } else if (first == '\'') {
      return quoted(Kind.STRING, false);
    } else if (first == '"') {
      return quoted(Kind.QUOTED_NAME, false);
    } else if ((first == 'e' || first == 'E') && peek(1) == '\'') {
      at++;
      return quoted(Kind.STRING, true);
    } else if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
      return number();
    } else if (isLetter(first)) {
      skipWhile(c -> isLetter(c) || isDigit(c) || c == '$');
      return token(Kind.WORD, text.substring(start, at).toLowerCase(Locale.ROOT), true);
    }
    return first == '$' ? dollarQuoted() : symbol();
  }

  private Token comment() {
    if (peek(0) == '-') {
      skipWhile(c -> c != '\n' && c != '\r');
      return token(Kind.COMMENT, true);
    }
    int depth = 0;
    do {
      int change = text.startsWith("/*", at) ? 1 : text.startsWith("*/", at) ? -1 : 0;
      depth += change;
      at += change == 0 ? 1 : 2;
    } while (depth > 0 && at < text.length());
    return token(Kind.COMMENT, depth == 0);
  }

  private Token quoted(Kind kind, boolean withEscapes) {
    char quote = text.charAt(at++);
    StringBuilder value = new StringBuilder();
    while (at < text.length()) {
      if (withEscapes && peek(0) == '\\' && at + 1 < text.length()) {
        value.appendCodePoint(escape());
      } else if (peek(0) != quote) {
        value.append(text.charAt(at++));
      } else if (peek(1) == quote) {
        value.append(quote);
        at += 2;
      } else {
        at++;
        return token(kind, value.toString(), true);
      }
    }
    return token(kind, value.toString(), false);
  }

  private int escape() {
    Matcher escape = ESCAPE.matcher(text).region(at, text.length());
    escape.lookingAt();
    at = escape.end();
    for (int group = 1; group <= 3; group++) {
      if (escape.group(group) != null) {
        return Integer.parseInt(escape.group(group), group == 1 ? 8 : 16);
      }
    }
    int letter = escape.group(4).codePointAt(0);
    int control = "bfnrt".indexOf(letter);
    return control < 0 ? letter : "\b\f\n\r\t".charAt(control);
  }

  private Token dollarQuoted() {
    Matcher quote = DOLLAR_QUOTE.matcher(text).region(at, text.length());
    if (!quote.lookingAt()) {
      return symbol();
    }
    int close = text.indexOf(quote.group(), quote.end());
    at = close < 0 ? text.length() : close + quote.group().length();
    return token(Kind.STRING, text.substring(quote.end(), close < 0 ? at : close), close >= 0);
  }

  private Token number() {
    skipWhile(SqlLexer::isDigit);
    if (peek(0) == '.') {
      at++;
      skipWhile(SqlLexer::isDigit);
    }
    int digitsAt = peek(1) == '+' || peek(1) == '-' ? 2 : 1;
    if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(peek(digitsAt))) {
      at += digitsAt;
      skipWhile(SqlLexer::isDigit);
    }
    return token(Kind.NUMBER, true);
  }

  /** A run of operator characters is one operator, but a sign starts a new one: {@code a<-1}. */
  private Token symbol() {
    boolean operator = OPERATOR_CHARACTERS.indexOf(peek(0)) >= 0;
    at += text.startsWith("::", at) ? 2 : Character.charCount(text.codePointAt(at));
    if (operator) {
      skipWhile(c -> OPERATOR_CHARACTERS.indexOf(c) >= 2 && !startsComment());
    }
    return token(Kind.SYMBOL, true);
  }

  private boolean startsComment() {
    return text.startsWith("--", at) || text.startsWith("/*", at);
  }

  private void skipWhile(IntPredicate test) {
    while (at < text.length() && test.test(text.charAt(at))) {
      at++;
    }
  }

  private char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : '\0';
  }

  private Token token(Kind kind, boolean closed) {
    return token(kind, text.substring(start, at), closed);
  }

  private Token token(Kind kind, String value, boolean closed) {
    return new Token(kind, value, new Span(offset + start, offset + at), closed);
  }

  /** Text pasted from a slide or a web page often holds no-break spaces or a byte order mark. */
  private static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** Curly quotes are not letters, so that they are reported rather than taken into a name. */
  private static boolean isLetter(int c) {
    return Character.isLetter(c) || c == '_' || (c > 127 && !isSpace(c) && "‘’“”".indexOf(c) < 0);
  }
}
