package planwalk.planner.sql.parse;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.calcite.avatica.util.Casing;
import org.apache.calcite.avatica.util.Quoting;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.fun.SqlCase;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.parser.impl.ParseException;
import org.apache.calcite.sql.validate.SqlAbstractConformance;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.type.Type;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;

/**
 * Calcite's parse tree of a query, and the way back from each of its nodes to what was typed. The
 * tree holds numbers in place of names and literals, so read those through this class.
 */
public final class ParsedQuery {
  private static final SqlParser.Config CONFIG =
      SqlParser.config()
          .withQuoting(Quoting.DOUBLE_QUOTE)
          .withQuotedCasing(Casing.UNCHANGED)
          .withConformance(new Dialect());

  private final TokenCursor statement;
  private final List<Piece> pieces;

  /** Where each piece starts on the one line that Calcite reads, counting from 1. */
  private final int[] columns;

  /** For a bracket, the number of its partner; for any other piece, its own. */
  private final int[] partners;

  private final Map<String, Integer> mentions = new HashMap<>();
  private final SqlNode root;

  /** Parses the rest of a statement as a query. */
  public ParsedQuery(TokenCursor statement, Cancellation cancellation) {
    this.statement = statement;
    pieces = PrePass.respell(statement);
    columns = new int[pieces.size()];
    partners = new int[pieces.size()];
    StringBuilder line = new StringBuilder();
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < pieces.size(); i++) {
      columns[i] = line.length() + 1;
      line.append(pieces.get(i).spelling(i)).append(' ');
      partners[i] = i;
      if (token(i).kind() == Token.Kind.QUOTED_NAME) {
        mentions.merge(token(i).value(), 1, Integer::sum);
      } else if (token(i).isAny("(", "[")) {
        open.push(i);
      } else if (token(i).isAny(")", "]")) {
        partners[i] = open.pop();
        partners[partners[i]] = i;
      }
    }
    try {
      root = SqlParser.create(reader(line.toString(), cancellation), CONFIG).parseQuery();
    } catch (SqlParseException failure) {
      cancellation.check();
      throw syntaxError(failure);
    }
  }

  /** Calcite reads as it parses, which is the only chance to stop it. */
  private static Reader reader(String text, Cancellation cancellation) {
    return new StringReader(text) {
      @Override
      public int read(char[] buffer, int offset, int length) throws IOException {
        cancellation.check();
        return super.read(buffer, offset, length);
      }
    };
  }

  public SqlNode root() {
    return root;
  }

  /** The token behind a string or number. */
  public Token token(SqlLiteral literal) {
    return token(Integer.parseInt(literal.getValueAs(String.class)));
  }

  /** The parts of a dotted name, less any final star. */
  public List<Token> parts(SqlIdentifier name) {
    List<Token> parts = new ArrayList<>();
    for (String part : name.names.subList(0, name.names.size() - (name.isStar() ? 1 : 0))) {
      if (!Character.isDigit(part.charAt(0))) {
        // Calcite takes a few keywords, such as DESC, for names.
        throw syntaxErrorAt(first(name.getComponentParserPosition(parts.size())));
      }
      parts.add(token(Integer.parseInt(part)));
    }
    return parts;
  }

  /** The last part of a name. */
  public String name(SqlNode identifier) {
    return parts((SqlIdentifier) identifier).getLast().value();
  }

  public Type type(SqlIdentifier name) {
    return Objects.requireNonNull(pieces.get(Integer.parseInt(name.getSimple())).type());
  }

  /** Whether a node begins with something that the pre-pass put in. */
  public boolean isImplied(SqlNode node) {
    int first = first(node.getParserPosition());
    return !token(token(first).is("(") ? first + 1 : first).span().isKnown();
  }

  /** The text of a node, without brackets that enclose all of it. */
  public Span span(SqlNode node) {
    Range range = unbracketed(node);
    return span(range.first, range.last);
  }

  /** The text from one node to another, with every bracket that either end needs. */
  public Span span(SqlNode from, SqlNode to) {
    Range range = balanced(bracketed(from).first, bracketed(to).last);
    return span(range.first, range.last);
  }

  /** A subquery's text, with one pair of brackets. */
  public Span subquerySpan(SqlNode query) {
    Range range = unbracketed(query);
    return range.equals(bracketed(query)) ? span(query) : span(range.first - 1, range.last + 1);
  }

  /** The text from one node to another, and the keywords that bring them in, such as GROUP BY. */
  public Span clause(SqlNode from, SqlNode to) {
    int first = from instanceof SqlSelect ? unbracketed(from).first : bracketed(from).first;
    while (first > 0
        && !token(first).is("select")
        && token(first - 1).isAny("where", "having", "group", "order", "by")) {
      first--;
    }
    return span(first, bracketed(to).last);
  }

  /** A stretch of the text on one line, cut short if it is long. */
  public String excerpt(Span span) {
    return span.isKnown() ? statement.excerpt(span) : "?column?";
  }

  /** The clause or operator that a node only carries, such as {@code limit} or {@code ~}. */
  public Optional<String> carriedClause(SqlNode node) {
    Piece first = pieces.get(first(node.getParserPosition()));
    return Optional.of(first.token().value()).filter(_ -> first.type() != null);
  }

  /** The hint comments that follow the word SELECT. */
  public List<Token> hints(SqlSelect select) {
    return statement.hintsOf(span(select));
  }

  /** How often the query has this name in it. */
  public int mentions(String name) {
    return mentions.getOrDefault(name, 0);
  }

  /** Whether a CASE was written {@code CASE x WHEN}. */
  public boolean hasOperand(SqlCase choice) {
    return !token(unbracketed(choice).first + 1).is("when");
  }

  /** Whether a function of this name is called anywhere in a node. */
  public boolean calls(SqlNode node, String function) {
    Range range = unbracketed(node);
    return IntStream.range(range.first, range.last)
        .anyMatch(i -> token(i).value().equals(function) && token(i + 1).is("("));
  }

  /** The error for a node that Calcite accepts where PostgreSQL does not. */
  public SqlException syntaxErrorAt(SqlNode node) {
    return syntaxErrorAt(unbracketed(node).first);
  }

  /** The error for the operator before a node. */
  SqlException syntaxErrorBefore(SqlNode node) {
    return syntaxErrorAt(bracketed(node).first - 1);
  }

  private Span span(int first, int last) {
    Span span = Span.NONE;
    for (int i = first; i <= last; i++) {
      span = span.union(token(i).span());
    }
    return span;
  }

  /** Whether the user wrote brackets round an operand. */
  boolean isBracketed(SqlNode operand) {
    return !unbracketed(operand).equals(bracketed(operand));
  }

  /** Whether two stretches of the query are the same tokens, however spaced or capitalised. */
  public boolean sameTokens(Span a, Span b) {
    return tokensWithin(a).equals(tokensWithin(b));
  }

  private List<String> tokensWithin(Span span) {
    return pieces.stream()
        .map(Piece::token)
        .filter(token -> span.contains(token.span().start()))
        .map(token -> token.kind() + token.value())
        .toList();
  }

  private Range unbracketed(SqlNode node) {
    SqlParserPos position = node.getParserPosition();
    Range range = balanced(first(position), pieceAt(position.getEndColumnNum()));
    while (range.first + 1 < range.last && partners[range.first] == range.last) {
      range = new Range(range.first + 1, range.last - 1);
    }
    return range;
  }

  private Range bracketed(SqlNode node) {
    Range range = unbracketed(node);
    while (range.first > 0 && partners[range.first - 1] == range.last + 1) {
      range = new Range(range.first - 1, range.last + 1);
    }
    return range;
  }

  /** Calcite's positions sometimes leave out a node's first or last bracket. */
  private Range balanced(int from, int to) {
    int first = from;
    int last = to;
    for (int i = from; i <= to; i++) {
      first = Math.min(first, partners[i]);
      last = Math.max(last, partners[i]);
    }
    return new Range(first, last);
  }

  private int first(SqlParserPos position) {
    return pieceAt(position.getColumnNum());
  }

  private int pieceAt(int column) {
    int found = Arrays.binarySearch(columns, column);
    return found >= 0 ? found : Math.max(0, -found - 2);
  }

  private Token token(int piece) {
    return pieces.get(piece).token();
  }

  private SqlException syntaxError(SqlParseException failure) {
    if (failure.getCause() instanceof VirtualMachineError exhausted) {
      throw exhausted;
    }
    int piece = failure.getPos() == null ? 0 : first(failure.getPos());
    if (failure.getCause() instanceof ParseException cause && cause.currentToken != null) {
      // Calcite names where it began to look ahead. The fault is where the longest look ended.
      int looked =
          Arrays.stream(cause.expectedTokenSequences).mapToInt(s -> s.length).max().orElse(1);
      boolean started = cause.currentToken.image != null;
      piece = (started ? pieceAt(cause.currentToken.beginColumn) : -1) + looked;
    }
    return syntaxErrorAt(piece);
  }

  private SqlException syntaxErrorAt(int from) {
    int piece = from;
    while (piece < pieces.size() && !token(piece).span().isKnown()) {
      piece++;
    }
    return statement.syntaxErrorAt(
        piece < pieces.size() ? token(piece).span().start() : Integer.MAX_VALUE);
  }

  private record Range(int first, int last) {}

  private static final class Dialect extends SqlAbstractConformance {
    @Override
    public boolean isBangEqualAllowed() {
      return true;
    }

    @Override
    public boolean isPercentRemainderAllowed() {
      return true;
    }
  }
}
