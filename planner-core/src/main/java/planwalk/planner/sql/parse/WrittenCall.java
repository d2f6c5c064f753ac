package planwalk.planner.sql.parse;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.SqlUnresolvedFunction;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.planner.sql.Token;

/**
 * A call by name, taken out of the ORDER BY and FILTER that Calcite puts round it.
 *
 * @param span all of its text, OVER included
 */
public record WrittenCall(
    SqlCall call, String name, List<SqlNode> order, @Nullable SqlNode filter, Span span) {
  public static WrittenCall of(SqlCall written, Span span, ParsedQuery parsed) {
    SqlCall call = written;
    SqlNode filter = null;
    List<SqlNode> order = List.of();
    if (call.getKind() == SqlKind.FILTER) {
      filter = call.operand(1);
      call = call.operand(0);
    }
    if (call.getKind() == SqlKind.WITHIN_GROUP) {
      order = call.<SqlNodeList>operand(1);
      call = call.operand(0);
    }
    return new WrittenCall(call, nameOf(call, parsed), order, filter, span);
  }

  /** The name that a node calls, or empty if it is anything else. */
  public static String nameOf(SqlNode node, ParsedQuery parsed) {
    if (!(node instanceof SqlCall call
        && call.getOperator() instanceof SqlUnresolvedFunction function)) {
      return "";
    }
    List<Token> parts = parsed.parts(function.getNameAsId());
    boolean builtIn = parts.size() == 2 && parts.getFirst().value().equals("pg_catalog");
    return parts.stream().skip(builtIn ? 1 : 0).map(Token::value).collect(Collectors.joining("."));
  }

  public List<SqlNode> arguments() {
    return call.getOperandList();
  }

  public boolean distinct() {
    SqlLiteral quantifier = call.getFunctionQuantifier();
    return quantifier != null && quantifier.getValue() == SqlSelectKeyword.DISTINCT;
  }

  /** Whether the brackets hold just a star. */
  public boolean isOfRows() {
    return !distinct()
        && call.operandCount() == 1
        && call.operand(0) instanceof SqlIdentifier star
        && star.names.equals(List.of(""));
  }
}
