package planwalk.planner.sql.parse;

import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSyntax;
import planwalk.planner.sql.Limits;

/**
 * Regroups a run of infix operators by PostgreSQL's precedence. Calcite's differs for {@code ||},
 * {@code ^} and IS DISTINCT FROM: it reads {@code p IS DISTINCT FROM q = r} as {@code (p IS
 * DISTINCT FROM q) = r}.
 */
public final class Precedence {
  private static final int NOT_INFIX = 0;
  private static final int COMPARISON = 2;

  private final ParsedQuery parsed;
  private final Deque<SqlNode> operands = new ArrayDeque<>();
  private final Deque<SqlOperator> operators = new ArrayDeque<>();

  private Precedence(ParsedQuery parsed) {
    this.parsed = parsed;
  }

  public static SqlCall regroup(SqlCall call, ParsedQuery parsed) {
    if (!isInfix(call) || !(isInfix(call.operand(0)) || isInfix(call.operand(1)))) {
      return call;
    }
    Precedence run = new Precedence(parsed);
    run.read(call, 1);
    while (!run.operators.isEmpty()) {
      run.reduce();
    }
    return (SqlCall) run.operands.pop();
  }

  /** Takes operands and operators in the order written, as the shunting-yard algorithm does. */
  private void read(SqlCall call, int depth) {
    Limits.DEPTH.check(depth, parsed.span(call));
    readOperand(call.operand(0), depth);
    int rank = rank(call.getOperator());
    while (!operators.isEmpty() && rank(operators.getFirst()) >= rank) {
      if (rank <= COMPARISON && rank(operators.getFirst()) == rank) {
        throw parsed
            .syntaxErrorBefore(call.operand(1))
            .withHint("Comparisons do not chain. Join them with AND, or use BETWEEN.");
      }
      reduce();
    }
    operators.push(call.getOperator());
    readOperand(call.operand(1), depth);
  }

  private void readOperand(SqlNode operand, int depth) {
    if (isInfix(operand) && !parsed.isBracketed(operand)) {
      read((SqlCall) operand, depth + 1);
    } else {
      operands.push(operand);
    }
  }

  private void reduce() {
    SqlNode right = operands.pop();
    SqlNode left = operands.pop();
    operands.push(
        operators
            .pop()
            .createCall(left.getParserPosition().plus(right.getParserPosition()), left, right));
  }

  /** Whether an operand is a comparison that no brackets set apart. */
  public static boolean isBareComparison(SqlNode operand, ParsedQuery parsed) {
    return isInfix(operand)
        && rank(((SqlCall) operand).getOperator()) <= COMPARISON
        && !parsed.isBracketed(operand);
  }

  private static boolean isInfix(SqlNode node) {
    return node instanceof SqlCall call
        && call.getOperator().getSyntax() == SqlSyntax.BINARY
        && rank(call.getOperator()) != NOT_INFIX;
  }

  private static int rank(SqlOperator operator) {
    return switch (operator.getName()) {
      case "IS DISTINCT FROM", "IS NOT DISTINCT FROM" -> 1;
      case "=", "<>", "<", "<=", ">", ">=" -> COMPARISON;
      case "||" -> 3;
      case "+", "-" -> 4;
      case "*", "/", "%" -> 5;
      case "^" -> 6;
      default -> NOT_INFIX;
    };
  }
}
