package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlBetweenOperator;
import org.apache.calcite.sql.fun.SqlQuantifyOperator;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Function;
import planwalk.planner.logical.Expr;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.parse.Precedence;
import planwalk.planner.sql.typing.Typing;

/**
 * Binds one comparison, IS test, BETWEEN, IN, ANY or ALL. Each may have a row on its left, and a
 * single value is treated as a row of one.
 */
final class PredicateBinder {
  private final ExpressionBinder expressions;
  private final Span span;

  /**
   * The fields of a row. A field is bound anew at each use, so that a subquery in it never appears
   * twice under the same ids.
   */
  record Row(List<Supplier<Expr>> fields) {
    int width() {
      return fields.size();
    }

    Expr get(int field) {
      return fields.get(field).get();
    }
  }

  PredicateBinder(ExpressionBinder expressions, Span span) {
    this.expressions = expressions;
    this.span = span;
  }

  Expr comparison(SqlCall call) {
    Function operator = comparisonOf(call.getKind());
    Row left = row(call.operand(0));
    if (left.width() > 1 && operator.isComparison() && QueryBinder.isQuery(call.operand(1))) {
      return new SubqueryBinder(expressions)
          .onlyRow(call.operand(1), left.width(), right -> compare(operator, left, right), span);
    }
    return compare(operator, left, row(call.operand(1)));
  }

  Expr is(SqlCall call) {
    Function test = Function.valueOf(call.getKind().name());
    String name = call.getOperator().getName();
    if (!name.endsWith("NULL")) {
      return Typing.call(test, List.of(expressions.condition(call.operand(0), name)), span);
    }
    List<Expr> tests =
        row(call.operand(0)).fields.stream()
            .map(field -> Typing.call(test, List.of(Typing.typed(field.get())), span))
            .toList();
    return Typing.connect(Function.AND, tests, span);
  }

  Expr between(SqlCall call) {
    SqlBetweenOperator operator = (SqlBetweenOperator) call.getOperator();
    Row value = row(call.operand(0));
    Row low = row(call.operand(1));
    Row high = row(call.operand(2));
    Expr within = within(value, low, high);
    if (operator.flag == SqlBetweenOperator.Flag.SYMMETRIC) {
      within = Typing.connect(Function.OR, List.of(within, within(value, high, low)), span);
    }
    return operator.isNegated() ? Typing.not(within, span) : within;
  }

  private Expr within(Row value, Row low, Row high) {
    Expr fromBelow = compare(Function.GREATER_OR_EQUAL, value, low);
    Expr fromAbove = compare(Function.LESS_OR_EQUAL, value, high);
    return Typing.connect(Function.AND, List.of(fromBelow, fromAbove), span);
  }

  Expr in(SqlCall call) {
    Row sought = row(call.operand(0));
    Expr found;
    if (!(call.operand(1) instanceof SqlNodeList list)) {
      found = any(Function.EQUAL, sought, call.operand(1));
    } else if (sought.width() == 1) {
      List<Expr> arguments = new ArrayList<>(List.of(sought.get(0)));
      arguments.addAll(expressions.bindAll(list));
      found = Typing.call(Function.IN, arguments, span);
    } else {
      List<Expr> tests =
          list.stream().map(each -> compare(Function.EQUAL, sought, row(each))).toList();
      found = Typing.connect(Function.OR, tests, span);
    }
    return call.getKind() == SqlKind.NOT_IN ? Typing.not(found, span) : found;
  }

  /** ALL holds where no row makes the opposite comparison true. */
  Expr quantified(SqlCall call) {
    Function operator = comparisonOf(((SqlQuantifyOperator) call.getOperator()).comparisonKind);
    if (!QueryBinder.isQuery(call.operand(1))) {
      throw SqlException.unsupported("ANY or ALL over anything but a subquery").at(span);
    }
    if (Precedence.isBareComparison(call.operand(0), expressions.context.parsed)) {
      throw SqlException.unsupported("a comparison without brackets before ANY or ALL").at(span);
    }
    Row left = row(call.operand(0));
    return call.getKind() == SqlKind.ALL
        ? Typing.not(any(operator.negated(), left, call.operand(1)), span)
        : any(operator, left, call.operand(1));
  }

  private Expr any(Function operator, Row left, SqlNode query) {
    return new SubqueryBinder(expressions)
        .any(query, left.width(), right -> compare(operator, left, right), span);
  }

  private Expr compare(Function operator, Row left, Row right) {
    if (left.width() != right.width()) {
      throw new SqlException(SqlState.SYNTAX_ERROR, "unequal number of entries in row expressions")
          .at(span);
    }
    return switch (operator) {
      case EQUAL, IS_NOT_DISTINCT_FROM -> fieldwise(Function.AND, operator, left, right);
      case NOT_EQUAL, IS_DISTINCT_FROM -> fieldwise(Function.OR, operator, left, right);
      default -> lexicographic(operator, left, right, 0);
    };
  }

  private Expr fieldwise(Function connective, Function operator, Row left, Row right) {
    List<Expr> tests = new ArrayList<>();
    for (int field = 0; field < left.width(); field++) {
      tests.add(compareField(operator, left, right, field));
    }
    return Typing.connect(connective, tests, span);
  }

  /** The first pair of fields that is not equal decides, and a NULL in it makes the result NULL. */
  private Expr lexicographic(Function operator, Row left, Row right, int field) {
    if (field == left.width() - 1) {
      return compareField(operator, left, right, field);
    }
    Limits.DEPTH.check(2 * field, span);
    boolean less = operator == Function.LESS || operator == Function.LESS_OR_EQUAL;
    Expr decides = compareField(less ? Function.LESS : Function.GREATER, left, right, field);
    Expr ties = compareField(Function.EQUAL, left, right, field);
    Expr rest = lexicographic(operator, left, right, field + 1);
    return Typing.connect(
        Function.OR,
        List.of(decides, Typing.connect(Function.AND, List.of(ties, rest), span)),
        span);
  }

  private Expr compareField(Function operator, Row left, Row right, int field) {
    return Typing.call(operator, List.of(left.get(field), right.get(field)), span);
  }

  private Row row(SqlNode node) {
    List<SqlNode> fields =
        node.getKind() == SqlKind.ROW ? ((SqlCall) node).getOperandList() : List.of(node);
    return new Row(
        fields.stream().<Supplier<Expr>>map(field -> () -> expressions.bind(field)).toList());
  }

  private static Function comparisonOf(SqlKind kind) {
    return switch (kind) {
      case EQUALS -> Function.EQUAL;
      case NOT_EQUALS -> Function.NOT_EQUAL;
      case LESS_THAN -> Function.LESS;
      case LESS_THAN_OR_EQUAL -> Function.LESS_OR_EQUAL;
      case GREATER_THAN -> Function.GREATER;
      case GREATER_THAN_OR_EQUAL -> Function.GREATER_OR_EQUAL;
      case IS_DISTINCT_FROM -> Function.IS_DISTINCT_FROM;
      case IS_NOT_DISTINCT_FROM -> Function.IS_NOT_DISTINCT_FROM;
      default -> throw new IllegalArgumentException(kind + " is not a comparison");
    };
  }
}
