package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlDataTypeSpec;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlUnresolvedFunction;
import org.apache.calcite.sql.fun.SqlCase;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Ordering;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.clause.References;
import planwalk.planner.sql.parse.Precedence;
import planwalk.planner.sql.parse.WrittenCall;
import planwalk.planner.sql.parse.WrittenKey;
import planwalk.planner.sql.typing.Literals;
import planwalk.planner.sql.typing.Typing;

/** Binds expressions in one scope. */
final class ExpressionBinder {
  /** Operators go by name, as Calcite gives NOT LIKE the kind of LIKE. Only these are taken. */
  private static final Map<String, Function> INFIX =
      Map.of(
          "+", Function.ADD,
          "-", Function.SUBTRACT,
          "*", Function.MULTIPLY,
          "/", Function.DIVIDE,
          "%", Function.MODULO,
          "^", Function.POWER,
          "||", Function.CONCATENATE,
          "LIKE", Function.LIKE,
          "ILIKE", Function.ILIKE);

  final Context context;
  final Scope scope;

  ExpressionBinder(Context context, Scope scope) {
    this.context = context;
    this.scope = scope;
  }

  List<Expr> bindAll(List<SqlNode> nodes) {
    return nodes.stream().map(this::bind).toList();
  }

  Expr condition(SqlNode node, String user) {
    return Typing.condition(bind(node), user);
  }

  List<Ordering> orderings(List<SqlNode> keys) {
    return keys.stream()
        .map(WrittenKey::of)
        .map(key -> key.by(Typing.typed(bind(key.value()))))
        .toList();
  }

  /** Binds a count of rows, which must not read the columns of the rows that it counts. */
  Expr withoutVariables(SqlNode node, String clause) {
    Expr value = new ExpressionBinder(context, scope.inner(scope.names(), clause)).bind(node);
    for (Expr.ColumnRef ref : References.in(value)) {
      if (scope.names().has(ref.column())) {
        String message = "argument of " + clause + " must not contain variables";
        throw new SqlException(SqlState.INVALID_COLUMN_REFERENCE, message).at(ref.span());
      }
    }
    return value;
  }

  Expr bind(SqlNode node) {
    Span span = context.span(node);
    return context.counted(span, () -> bind(node, span));
  }

  private Expr bind(SqlNode node, Span span) {
    if (QueryBinder.isQuery(node)) {
      return new SubqueryBinder(this).scalar(node);
    }
    return switch (node) {
      case SqlCharStringLiteral literal -> Literals.of(context.parsed.token(literal));
      case SqlLiteral literal ->
          literal.getValue() instanceof Boolean truth
              ? new Expr.Literal(truth, Type.BOOLEAN, span)
              : new Expr.Literal(null, Type.UNKNOWN, span);
      case SqlIdentifier name -> new Expr.ColumnRef(Typing.at(span, () -> column(name)), span);
      case SqlCase choice -> choice(choice, span);
      case SqlCall call when call.getOperator() instanceof SqlUnresolvedFunction ->
          named(call, span);
      case SqlCall call -> operator(Precedence.regroup(call, context.parsed), span);
      default -> throw context.parsed.syntaxErrorAt(node);
    };
  }

  private Column column(SqlIdentifier name) {
    if (name.isStar()) {
      throw name.names.size() == 1
          ? context.parsed.syntaxErrorAt(name)
          : SqlException.unsupported("a whole row as a value");
    }
    List<Token> parts = TableNames.withoutSchema(context.parsed.parts(name), 2);
    return parts.size() == 1
        ? scope.column(parts.getFirst())
        : scope.column(parts.getFirst(), parts.getLast());
  }

  private Expr operator(SqlCall call, Span span) {
    PredicateBinder predicates = new PredicateBinder(this, span);
    return switch (call.getKind()) {
      case AND -> connective(Function.AND, call, span);
      case OR -> connective(Function.OR, call, span);
      case NOT -> Typing.not(condition(call.operand(0), "NOT"), span);
      case EQUALS,
          NOT_EQUALS,
          LESS_THAN,
          LESS_THAN_OR_EQUAL,
          GREATER_THAN,
          GREATER_THAN_OR_EQUAL,
          IS_DISTINCT_FROM,
          IS_NOT_DISTINCT_FROM ->
          predicates.comparison(call);
      case IS_NULL, IS_NOT_NULL, IS_TRUE, IS_NOT_TRUE, IS_FALSE, IS_NOT_FALSE ->
          predicates.is(call);
      case BETWEEN -> predicates.between(call);
      case IN, NOT_IN -> predicates.in(call);
      case SOME, ALL -> predicates.quantified(call);
      case EXISTS -> new Expr.Exists(context.query(call.operand(0), scope).plan(), span);
      case CAST -> cast(call, ((SqlDataTypeSpec) call.operand(1)).getTypeName(), span);
      case ITEM -> cast(call, call.operand(1), span);
      case FILTER, WITHIN_GROUP -> named(call, span);
      case OVER -> Typing.at(span, () -> over(call, span));
      case MINUS_PREFIX -> negation(call.operand(0), span);
      case PLUS_PREFIX -> plus(call.operand(0), span);
      case ROW ->
          throw SqlException.unsupported("a row as a value")
              .withHint("To list several values, leave out the brackets round them.")
              .at(span);
      default -> infix(call, span);
    };
  }

  private Expr named(SqlCall call, Span span) {
    return Typing.at(
        span, () -> new CallBinder(this).bind(WrittenCall.of(call, span, context.parsed)));
  }

  private Expr over(SqlCall call, Span span) {
    WindowBinder windows = scope.windows();
    if (windows == null) {
      throw WindowBinder.misplaced(scope.clause());
    }
    return windows.bind(WrittenCall.of(call.operand(0), span, context.parsed), call.operand(1));
  }

  private Expr infix(SqlCall call, Span span) {
    String name = call.getOperator().getName();
    if (name.equals("||")
        && call.operand(0) instanceof SqlCall left
        && left.getOperator().equals(call.getOperator())) {
      Optional<String> carried = context.parsed.carriedClause(left.operand(1));
      if (carried.isPresent()) {
        return regexTest(carried.get(), left.operand(0), call.operand(1), span);
      }
    }
    boolean negated = name.startsWith("NOT ");
    Function function = INFIX.get(negated ? name.substring("NOT ".length()) : name);
    if (function == null) {
      throw SqlException.unsupported("this use of " + name).at(span);
    }
    Expr result = Typing.call(function, bindAll(call.getOperandList()), span);
    return negated ? Typing.not(result, span) : result;
  }

  private Expr regexTest(String operator, SqlNode text, SqlNode pattern, Span span) {
    List<Expr> arguments = new ArrayList<>(bindAll(List.of(text, pattern)));
    if (operator.endsWith("*")) {
      arguments.add(new Expr.Literal("i", Type.TEXT, span));
    }
    Expr test = Typing.call(Function.REGEXP_LIKE, arguments, span);
    return operator.startsWith("!") ? Typing.not(test, span) : test;
  }

  /** A chain of any length becomes one call, so it adds only one level of nesting. */
  private Expr connective(Function function, SqlCall last, Span span) {
    List<SqlNode> operands = new ArrayList<>();
    SqlNode node = last;
    while (node instanceof SqlCall link && link.getKind() == last.getKind()) {
      operands.add(link.operand(1));
      node = link.operand(0);
    }
    operands.add(node);
    return Typing.connect(
        function,
        operands.reversed().stream().map(each -> condition(each, function.spelling())).toList(),
        span);
  }

  private Expr cast(SqlCall call, SqlIdentifier type, Span span) {
    return Typing.cast(bind(call.operand(0)), context.parsed.type(type), span);
  }

  private Expr negation(SqlNode operand, Span span) {
    if (operand instanceof SqlCharStringLiteral literal
        && context.parsed.token(literal).kind() == Token.Kind.NUMBER) {
      return Literals.negative(context.parsed.token(literal), span);
    }
    return Typing.call(Function.NEGATE, List.of(bind(operand)), span);
  }

  /** A plus sign changes nothing, but takes only what a minus sign takes. */
  private Expr plus(SqlNode operand, Span span) {
    return ((Expr.Call) Typing.call(Function.NEGATE, List.of(bind(operand)), span)).argument(0);
  }

  /** Calcite has already turned {@code CASE x WHEN 1} into {@code CASE WHEN x = 1}. */
  private Expr choice(SqlCase choice, Span span) {
    List<Expr> tests =
        choice.getWhenOperands().stream().map(test -> condition(test, "CASE/WHEN")).toList();
    if (tests.size() > 1 && context.parsed.hasOperand(choice)) {
      checkRepeatable(((SqlCall) choice.getWhenOperands().getFirst()).operand(0));
    }
    List<Expr> results = new ArrayList<>(bindAll(choice.getThenOperands()));
    SqlNode otherwise = choice.getElseOperand();
    results.add(otherwise == null ? new Expr.Literal(null, Type.UNKNOWN, span) : bind(otherwise));
    results = Typing.unify("CASE", results);
    List<Expr> arguments = new ArrayList<>();
    for (int i = 0; i < tests.size(); i++) {
      arguments.add(tests.get(i));
      arguments.add(results.get(i));
    }
    arguments.add(results.getLast());
    return new Expr.Call(Function.CASE, arguments, results.getLast().type(), span);
  }

  /** PostgreSQL evaluates this operand once, and the plan would do so for each WHEN. */
  private void checkRepeatable(SqlNode operand) {
    if (context.parsed.calls(operand, Function.RANDOM.spelling())) {
      throw SqlException.unsupported("random() as the operand of CASE")
          .withHint("Compute it as a column of a subquery, and test that column.")
          .at(context.span(operand));
    }
  }
}
