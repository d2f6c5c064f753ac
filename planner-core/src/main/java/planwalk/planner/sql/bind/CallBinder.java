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
import org.apache.calcite.sql.SqlNode;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Function;
import planwalk.executor.function.Signatures;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.Spelling;
import planwalk.planner.sql.parse.WrittenCall;
import planwalk.planner.sql.typing.Typing;

/** Binds a call by name, of a function or of an aggregate. */
final class CallBinder {
  /** PostgreSQL has these, so they are refused as unsupported rather than as unknown. */
  private static final Set<String> UNSUPPORTED =
      Keywords.words(
          """
          array_agg json_agg jsonb_agg bit_and bit_or corr covar_pop covar_samp mode percentile_cont
          percentile_disc cot div factorial gcd lcm scale width_bucket bit_length format md5
          octet_length overlay quote_ident quote_literal regexp_match regexp_matches regexp_substr
          string_to_array to_hex date_bin justify_days justify_hours make_interval make_time
          make_timestamp to_number to_timestamp clock_timestamp array_length cardinality unnest
          gen_random_uuid pg_typeof version""");

  private final ExpressionBinder expressions;
  private final Context context;

  CallBinder(ExpressionBinder expressions) {
    this.expressions = expressions;
    this.context = expressions.context;
  }

  Expr bind(WrittenCall call) {
    String name = call.name().equals("position") ? Function.STRPOS.spelling() : call.name();
    Optional<AggregateFunction> aggregate = AggregateFunction.named(name);
    if (aggregate.isPresent()) {
      return new AggregateBinder(expressions).bind(aggregate.get(), call);
    }
    if (WindowFunction.Builtin.named(name).isPresent()) {
      throw new SqlException(
          SqlState.WRONG_OBJECT_TYPE, "window function " + name + " requires an OVER clause");
    }
    if (call.distinct() || call.filter() != null || !call.order().isEmpty()) {
      throw notAnAggregate(
          call, call.distinct() ? "DISTINCT" : call.filter() != null ? "FILTER" : "ORDER BY");
    }
    if (name.equals("grouping")) {
      return new AggregateBinder(expressions).grouping(call);
    }
    if (!exists(name)) {
      throw unknown(name, call.call());
    }
    return function(name, expressions.bindAll(call.arguments()), call.span());
  }

  /** The error for a word that only an aggregate may have. */
  SqlException notAnAggregate(WrittenCall call, String word) {
    String message = word + " specified, but " + call.name() + " is not an aggregate function";
    return exists(call.name())
        ? new SqlException(SqlState.WRONG_OBJECT_TYPE, message)
        : unknown(call.name(), call.call());
  }

  private boolean exists(String name) {
    return Signatures.exists(name) || clock(name, Span.NONE).isPresent();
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
        Stream.of(
                Arrays.stream(AggregateFunction.values()).map(AggregateFunction::sqlName),
                Arrays.stream(WindowFunction.Builtin.values()).map(WindowFunction::sqlName),
                Arrays.stream(Function.values())
                    .filter(function -> function.notation() == Function.Notation.CALL)
                    .map(Function::spelling))
            .flatMap(names -> names)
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
