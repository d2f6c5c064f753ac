package planwalk.planner.sql.calcite;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexCorrelVariable;
import org.apache.calcite.rex.RexFieldAccess;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSyntax;
import org.apache.calcite.sql.type.SqlTypeName;
import planwalk.planner.outline.Outline;

/** The expressions of one Calcite node, in the notation of Planwalk's own plans. */
final class RexText {
  private final List<String> inputs;
  private final Map<CorrelationId, Outline> outerRows;
  private final RexBuilder builder;
  private final Set<Outline.OuterRead> outerReads = new LinkedHashSet<>();

  RexText(List<String> inputs, Map<CorrelationId, Outline> outerRows, RexBuilder builder) {
    this.inputs = inputs;
    this.outerRows = outerRows;
    this.builder = builder;
  }

  /** The correlated columns in the expressions written so far. */
  List<Outline.OuterRead> outerReads() {
    return List.copyOf(outerReads);
  }

  static String name(SqlOperator function) {
    return function.getName().replace("$", "").toLowerCase(Locale.ROOT);
  }

  String of(RexNode expr) {
    return switch (shown(expr)) {
      case RexInputRef ref -> inputs.get(ref.getIndex());
      case RexLiteral literal -> literal(literal);
      case RexFieldAccess access -> outerColumn(access);
      case RexSubQuery _ -> "(subquery)";
      case RexOver over -> over(over);
      case RexCall call -> call(call);
      case RexNode other -> other.toString();
    };
  }

  /** Calcite packs ranges and lists into SEARCH, and casts to say that a value is not NULL. */
  private RexNode shown(RexNode expr) {
    if (expr.isA(SqlKind.SEARCH)) {
      return RexUtil.expandSearch(builder, null, expr);
    }
    return RexUtil.isLosslessCast(expr) || RexUtil.isNullabilityCast(builder.getTypeFactory(), expr)
        ? shown(((RexCall) expr).getOperands().getFirst())
        : expr;
  }

  private static String literal(RexLiteral literal) {
    if (literal.isNull()) {
      return "NULL";
    } else if (SqlTypeName.CHAR_TYPES.contains(literal.getTypeName())) {
      return "'" + requireNonNull(literal.getValueAs(String.class)).replace("'", "''") + "'";
    }
    // Calcite would add the type, as in 1:BIGINT.
    String text = literal.toString().replaceFirst(":[A-Z].*", "");
    SqlTypeName type = literal.getTypeName();
    if (SqlTypeName.INTERVAL_TYPES.contains(type)) {
      return text + (type.isYearMonth() ? " months" : " ms");
    }
    return switch (type) {
      case BOOLEAN -> text.toUpperCase(Locale.ROOT);
      case DATE, TIMESTAMP -> "'" + text + "'";
      case SYMBOL -> String.valueOf(literal.getValue());
      default -> text;
    };
  }

  /** A variable with no correlate above it is a fault of Calcite's, and is shown as it is. */
  private String outerColumn(RexFieldAccess access) {
    Outline row =
        access.getReferenceExpr() instanceof RexCorrelVariable it ? outerRows.get(it.id) : null;
    int index = access.getField().getIndex();
    if (row == null || index >= row.columns().size()) {
      return access.toString();
    }
    outerReads.add(new Outline.OuterRead(row.columns().get(index), row.id()));
    return row.columns().get(index);
  }

  private String over(RexOver over) {
    String partition = list(over.getWindow().partitionKeys);
    String order =
        over.getWindow().orderKeys.stream()
            .map(key -> of(key.left) + (key.getDirection().isDescending() ? " DESC" : ""))
            .collect(joining(", "));
    String window =
        (partition.isEmpty() ? "" : "PARTITION BY " + partition)
            + (order.isEmpty() ? "" : " ORDER BY " + order);
    return name(over.getOperator())
        + "("
        + list(over.getOperands())
        + ") OVER ("
        + window.strip()
        + ")";
  }

  private String call(RexCall call) {
    SqlOperator operator = call.getOperator();
    List<RexNode> operands = call.getOperands();
    if (call.isA(SqlKind.CASE)) {
      StringBuilder text = new StringBuilder("CASE");
      for (int i = 0; i + 1 < operands.size(); i += 2) {
        text.append(" WHEN ").append(of(operands.get(i)));
        text.append(" THEN ").append(of(operands.get(i + 1)));
      }
      return text + " ELSE " + of(operands.getLast()) + " END";
    } else if (call.isA(SqlKind.CAST)) {
      return "CAST("
          + list(operands)
          + " AS "
          + call.getType().toString().toLowerCase(Locale.ROOT)
          + ")";
    } else if (isInfix(call)) {
      String sign = call.isA(SqlKind.IS_NOT_DISTINCT_FROM) ? "≡" : operator.getName();
      return operands.stream().map(it -> operand(it, call)).collect(joining(" " + sign + " "));
    }
    return switch (operator.getSyntax()) {
      case PREFIX -> operator.getName() + " " + operand(operands.getFirst(), call);
      case POSTFIX -> operand(operands.getFirst(), call) + " " + operator.getName();
      default -> name(operator) + "(" + list(operands) + ")";
    };
  }

  private static boolean isInfix(RexCall call) {
    return call.getOperator().getSyntax() == SqlSyntax.BINARY
        || (call.getOperands().size() == 2
            && call.isA(Set.of(SqlKind.LIKE, SqlKind.PLUS, SqlKind.MINUS)));
  }

  private String operand(RexNode operand, RexCall parent) {
    boolean loose =
        shown(operand) instanceof RexCall call
            && (isInfix(call) || call.isA(SqlKind.NOT))
            && (call.isA(SqlKind.AND)
                || call.getOperator().getLeftPrec() <= parent.getOperator().getLeftPrec());
    return loose ? "(" + of(operand) + ")" : of(operand);
  }

  private String list(List<RexNode> exprs) {
    return exprs.stream().map(this::of).collect(joining(", "));
  }
}
