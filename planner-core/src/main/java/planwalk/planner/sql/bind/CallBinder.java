package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Function;
import planwalk.executor.function.Signatures;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Measure;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.Spelling;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.typing.Typing;

/** Binds a call by name, of a function or of an aggregate. */
final class CallBinder {
  /** PostgreSQL has these, so they are refused as unsupported rather than as unknown. */
  private static final Set<String> UNSUPPORTED =
      Keywords.words(
          """
          array_agg json_agg jsonb_agg bit_and bit_or corr covar_pop covar_samp mode percentile_cont
          percentile_disc unnest regexp_replace regexp_match regexp_matches string_to_array format
          md5 translate to_date to_number to_timestamp clock_timestamp sin cos tan asin acos atan
          atan2 radians degrees cbrt gcd lcm width_bucket pg_typeof version""");

  private final ExpressionBinder expressions;
  private final Context context;

  CallBinder(ExpressionBinder expressions) {
    this.expressions = expressions;
    this.context = expressions.context;
  }

  static String nameOf(SqlCall call, Context context) {
    List<Token> parts = context.parsed.parts(call.getOperator().getNameAsId());
    boolean builtIn = parts.size() == 2 && parts.getFirst().value().equals("pg_catalog");
    return parts.stream().skip(builtIn ? 1 : 0).map(Token::value).collect(Collectors.joining("."));
  }

  Expr bind(SqlCall call, @Nullable SqlNode filter, Span span) {
    String written = nameOf(call, context);
    String name = written.equals("position") ? Function.STRPOS.spelling() : written;
    SqlLiteral quantifier = call.getFunctionQuantifier();
    boolean distinct = quantifier != null && quantifier.getValue() == SqlSelectKeyword.DISTINCT;
    Optional<AggregateFunction> aggregate = AggregateFunction.named(name);
    if (aggregate.isPresent()) {
      return Typing.at(span, () -> aggregate(aggregate.get(), call, distinct, filter, span));
    }
    if (!Signatures.exists(name) && clock(name, span).isEmpty()) {
      throw unknown(name, call).at(span);
    }
    if (distinct || filter != null) {
      String message =
          (distinct ? "DISTINCT" : "FILTER")
              + " specified, but "
              + name
              + " is not an aggregate function";
      throw new SqlException(SqlState.WRONG_OBJECT_TYPE, message).at(span);
    }
    List<Expr> arguments = expressions.bindAll(call.getOperandList());
    return Typing.at(span, () -> function(name, arguments, span));
  }

  private Expr function(String name, List<Expr> written, Span span) {
    Optional<Expr> clock = clock(name, span);
    if (clock.isPresent()) {
      return clock.filter(_ -> written.isEmpty()).orElseThrow(() -> noSuchFunction(name, written));
    }
    List<Expr> arguments = new ArrayList<>(written);
    if (name.equals("extract")) {
      return extract(arguments, span);
    } else if (List.of("coalesce", "least", "greatest").contains(name)) {
      arguments = Typing.unify(name.toUpperCase(Locale.ROOT), arguments);
    } else if (name.equals("age") && arguments.size() == 1) {
      arguments.addFirst(clock("current_date", span).orElseThrow());
    }
    return Typing.call(Signatures.resolve(name, Typing.types(arguments)), arguments, span);
  }

  private static Expr extract(List<Expr> arguments, Span span) {
    if (arguments.size() == 2
        && arguments.getFirst() instanceof Expr.Literal field
        && field.value() instanceof String unit) {
      return Typing.call(Signatures.extract(unit, arguments.getLast().type()), arguments, span);
    }
    throw noSuchFunction("extract", arguments).withHint("Write it as EXTRACT(year FROM value).");
  }

  /** The clock is read once for a statement, so these are literals. */
  private Optional<Expr> clock(String name, Span span) {
    return switch (name) {
      case "current_date" ->
          Optional.of(new Expr.Literal(context.now.toLocalDate(), Type.DATE, span));
      case "now", "current_timestamp", "localtimestamp" ->
          Optional.of(new Expr.Literal(context.now, Type.TIMESTAMP, span));
      default -> Optional.empty();
    };
  }

  private Expr aggregate(
      AggregateFunction function,
      SqlCall call,
      boolean distinct,
      @Nullable SqlNode where,
      Span span) {
    boolean countsRows =
        function == AggregateFunction.COUNT
            && !distinct
            && call.operandCount() == 1
            && call.operand(0) instanceof SqlIdentifier star
            && star.names.equals(List.of(""));
    List<Expr> arguments =
        countsRows
            ? List.of()
            : expressions.bindAll(call.getOperandList()).stream().map(Typing::typed).toList();
    Type type =
        function
            .resultType(Typing.types(arguments))
            .filter(_ -> countsRows || !arguments.isEmpty())
            .orElseThrow(() -> noSuchAggregate(function, arguments));
    Expr filter = where == null ? null : expressions.condition(where, "FILTER");
    List<Expr.ColumnRef> read =
        Stream.concat(arguments.stream(), Stream.ofNullable(filter))
            .flatMap(value -> References.in(value).stream())
            .toList();
    Column column = context.ids.column(context.parsed.excerpt(span), "", type);
    Measure measure = new Measure(column, function, arguments, distinct, filter, span);
    return new Expr.ColumnRef(owner(read).add(measure), span);
  }

  /** An aggregate belongs to the innermost query whose columns it reads, or else to its own. */
  private Grouping owner(List<Expr.ColumnRef> read) {
    Scope owner =
        expressions
            .scope
            .outwards()
            .filter(
                scope ->
                    read.stream()
                        .anyMatch(ref -> scope.names().has(ref.column()) || isMeasure(scope, ref)))
            .findFirst()
            .orElse(expressions.scope);
    Grouping grouping = owner.grouping();
    if (grouping == null) {
      SqlException error =
          Grouping.error("aggregate functions are not allowed in " + owner.clause());
      throw owner.clause().equals("WHERE") ? error.withHint("HAVING filters groups.") : error;
    }
    for (Expr.ColumnRef ref : read) {
      if (grouping.isMeasure(ref.column())) {
        throw Grouping.error("aggregate function calls cannot be nested").at(ref.span());
      }
    }
    return grouping;
  }

  private static boolean isMeasure(Scope scope, Expr.ColumnRef ref) {
    return scope.grouping() != null && scope.grouping().isMeasure(ref.column());
  }

  private static SqlException noSuchAggregate(AggregateFunction function, List<Expr> arguments) {
    boolean addsUp = function == AggregateFunction.SUM || function == AggregateFunction.AVG;
    return addsUp && Typing.types(arguments).equals(List.of(Type.INTERVAL))
        ? SqlException.unsupported(function.sqlName() + " of intervals")
        : noSuchFunction(function.sqlName(), arguments);
  }

  private SqlException unknown(String name, SqlCall call) {
    if (name.equals(FromBinder.SERIES)) {
      return SqlException.unsupported("this use of generate_series")
          .withHint("Write SELECT n FROM generate_series(1, 10) AS n.");
    }
    if (UNSUPPORTED.contains(name)) {
      return SqlException.unsupported("the function " + name);
    }
    List<SqlNode> operands =
        call.getOperandList().stream()
            .filter(each -> !(each instanceof SqlIdentifier id && id.isStar()))
            .toList();
    List<String> known =
        Stream.concat(
                Arrays.stream(AggregateFunction.values()).map(AggregateFunction::sqlName),
                Arrays.stream(Function.values())
                    .filter(function -> function.notation() == Function.Notation.CALL)
                    .map(Function::spelling))
            .toList();
    return Spelling.suggest(
        noSuchFunction(name, expressions.bindAll(operands)), "function", name, known);
  }

  static SqlException noSuchFunction(String name, List<Expr> arguments) {
    String types =
        arguments.stream().map(each -> each.type().toString()).collect(Collectors.joining(", "));
    return new SqlException(
        SqlState.UNDEFINED_FUNCTION, "function " + name + "(" + types + ") does not exist");
  }
}
