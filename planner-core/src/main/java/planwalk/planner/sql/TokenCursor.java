package planwalk.planner.sql;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.sql.Token.Kind;

/**
 * A parser's place in one statement's tokens. Making one checks that every token is whole and that
 * the brackets match, so no parser has to.
 */
public final class TokenCursor {
  private static final int LONGEST_EXCERPT = 40;
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private final String text;
  private final int offset;
  private final List<Token> tokens = new ArrayList<>();

  /** The hint comments after each SELECT, by where that word starts. */
  private final Map<Integer, List<Token>> hints = new HashMap<>();

  private final Token end;
  private int position;

  /** Reads a statement that begins at this offset of its script. */
  public TokenCursor(String text, int offset) {
    this.text = text;
    this.offset = offset;
    Limits.CHARACTERS.check(text.length(), Span.NONE);
    SqlLexer lexer = new SqlLexer(text, offset);
    for (Token token = lexer.next(); token.kind() != Kind.END; token = lexer.next()) {
      checkWhole(token);
      if (token.kind() == Kind.COMMENT && token.value().startsWith("/*+")) {
        noteHint(token);
      }
      if (token.kind() != Kind.COMMENT) {
        tokens.add(token);
        Limits.TOKENS.check(tokens.size(), token.span());
      }
    }
    if (!tokens.isEmpty() && tokens.getLast().is(";")) {
      tokens.removeLast();
    }
    // The end takes the last token's span, so that an editor has something to underline.
    end = new Token(Kind.END, "", tokens.isEmpty() ? Span.NONE : tokens.getLast().span(), true);
    checkBrackets();
  }

  private TokenCursor(TokenCursor source, List<Token> others) {
    this.text = source.text;
    this.offset = source.offset;
    this.tokens.addAll(others);
    this.hints.putAll(source.hints);
    this.end = source.end;
  }

  private void noteHint(Token comment) {
    if (tokens.isEmpty() || !tokens.getLast().is("select")) {
      throw syntaxError("a hint must come straight after SELECT", comment)
          .withHint("If this is only a comment, take the + out.");
    }
    hints.computeIfAbsent(tokens.getLast().span().start(), _ -> new ArrayList<>()).add(comment);
  }

  /** The hint comments of the SELECT that has this span. */
  public List<Token> hintsOf(Span select) {
    return hints.getOrDefault(select.start(), List.of());
  }

  /** A cursor over some of this statement's tokens, among others that borrow their spans. */
  public TokenCursor over(List<Token> others) {
    return new TokenCursor(this, others);
  }

  /** A stretch of the statement, exactly as it was typed. */
  public String text(Span span) {
    return text.substring(span.start() - offset, span.end() - offset);
  }

  /** The text that every span points into. */
  public String text() {
    return text;
  }

  public Token peek() {
    return peek(0);
  }

  /** The token this far ahead, or behind if negative. Past either end it is of kind END. */
  public Token peek(int ahead) {
    int index = position + ahead;
    return index >= 0 && index < tokens.size() ? tokens.get(index) : end;
  }

  public Token next() {
    Token token = peek();
    position++;
    return token;
  }

  public boolean atEnd() {
    return remaining() <= 0;
  }

  public int remaining() {
    return tokens.size() - position;
  }

  public int position() {
    return position;
  }

  public void seek(int earlierPosition) {
    position = earlierPosition;
  }

  /** Whether these words or symbols come next. */
  public boolean at(String... phrase) {
    for (int i = 0; i < phrase.length; i++) {
      if (!peek(i).is(phrase[i])) {
        return false;
      }
    }
    return true;
  }

  /** Passes these words or symbols if they come next. */
  public boolean accept(String... phrase) {
    boolean found = at(phrase);
    position += found ? phrase.length : 0;
    return found;
  }

  /** Passes a word or symbol that must come next. */
  public Token expect(String wordOrSymbol) {
    return expect(peek().is(wordOrSymbol));
  }

  public Token expect(Kind kind) {
    return expect(peek().kind() == kind);
  }

  private Token expect(boolean found) {
    if (!found) {
      throw syntaxError();
    }
    return next();
  }

  public Token expectName() {
    return expect(peek().isName());
  }

  /** From a token to the last one passed. */
  public Span spanFrom(Token first) {
    return first.span().union(peek(-1).span());
  }

  /** The error for a next token that cannot stand where it does. */
  public SqlException syntaxError() {
    String where = atEnd() ? "at end of input" : near(peek());
    SqlException error = syntaxError("syntax error " + where, peek());
    return SyntaxHints.explain(this).map(error::withHint).orElse(error);
  }

  /** The error for the token that starts at or after this offset of the script. */
  public SqlException syntaxErrorAt(int scriptOffset) {
    position = 0;
    while (!atEnd() && peek().span().start() < scriptOffset) {
      position++;
    }
    return syntaxError();
  }

  /** A stretch of the statement as it was typed, but on one line, and cut short if it is long. */
  public String excerpt(Span span) {
    int start = span.start() - offset;
    int[] characters =
        SPACES
            .matcher(text.substring(start, start + Math.min(span.length(), 10 * LONGEST_EXCERPT)))
            .replaceAll(" ")
            .codePoints()
            .toArray();
    boolean cut = characters.length > LONGEST_EXCERPT;
    return new String(characters, 0, cut ? LONGEST_EXCERPT - 1 : characters.length)
        + (cut ? "…" : "");
  }

  private void checkWhole(Token token) {
    if (!token.closed()) {
      String what =
          token.kind() == Kind.STRING
              ? "quoted string"
              : token.kind() == Kind.COMMENT ? "/* comment" : "quoted identifier";
      SqlException error = syntaxError("unterminated " + what + " " + near(token), token);
      throw token.kind() == Kind.STRING
          ? error.withHint("Close the text with '. A quote inside it is written twice: 'it''s'.")
          : error;
    }
    if (token.kind() == Kind.QUOTED_NAME && token.value().isEmpty()) {
      throw syntaxError("zero-length delimited identifier " + near(token), token)
          .withHint("Empty text is written with single quotes: ''.");
    }
    if (token.kind() == Kind.WORD
        && !tokens.isEmpty()
        && tokens.getLast().kind() == Kind.NUMBER
        && tokens.getLast().span().end() == token.span().start()) {
      throw syntaxError("trailing junk after numeric literal " + near(token), token);
    }
  }

  private void checkBrackets() {
    Deque<Token> open = new ArrayDeque<>();
    for (Token token : tokens) {
      if (token.is("(")) {
        open.push(token);
        Limits.BRACKETS.check(open.size(), token.span());
      } else if (token.is(")") && open.poll() == null) {
        throw syntaxError("syntax error " + near(token), token)
            .withHint("This bracket closes nothing: there is no \"(\" to match it.");
      }
    }
    if (!open.isEmpty()) {
      throw syntaxError("syntax error " + near(open.getFirst()), open.getFirst())
          .withHint("This bracket is never closed: a \")\" is missing.");
    }
  }

  private String near(Token token) {
    return "at or near \"" + excerpt(token.span()) + "\"";
  }

  private static SqlException syntaxError(String message, Token token) {
    return new SqlException(SqlState.SYNTAX_ERROR, message).at(token.span());
  }
}
