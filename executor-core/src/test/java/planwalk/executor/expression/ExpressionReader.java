package planwalk.executor.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import planwalk.executor.error.Span;
import planwalk.executor.function.Coercions;
import planwalk.executor.function.Function;
import planwalk.executor.function.Signature;
import planwalk.executor.function.Signatures;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/** Reads just enough SQL for tests. Operators have no precedence: they apply from the left. */
final class ExpressionReader {
  private static final Pattern TOKEN =
      Pattern.compile(
          "'[^']*'|is (not )?(distinct from|\\w+)|[\\w.]+(\\(\\d+(,\\d+)?\\)(?<=(numeric|varchar)\\(.{1,5}\\)))?|::|[<>=|]+|\\S");
  private static final Set<String> ENDINGS =
      Set.of("", ")", ",", "when", "then", "else", "end", "escape");
  private static final Map<String, Type> TYPES =
      Map.ofEntries(
          Map.entry("bool", Type.BOOLEAN),
          Map.entry("int2", Type.SMALLINT),
          Map.entry("int", Type.INTEGER),
          Map.entry("int8", Type.BIGINT),
          Map.entry("numeric", Type.NUMERIC),
          Map.entry("real", Type.REAL),
          Map.entry("float8", Type.DOUBLE),
          Map.entry("text", Type.TEXT),
          Map.entry("date", Type.DATE),
          Map.entry("timestamp", Type.TIMESTAMP),
          Map.entry("interval", Type.INTERVAL));

  private final List<MatchResult> tokens;
  private final List<Field> columns;
  private int at;

  private ExpressionReader(String sql, List<Field> columns) {
    this.tokens = TOKEN.matcher(sql).results().toList();
    this.columns = columns;
  }

  static Scalar read(String sql, Field... columns) {
    ExpressionReader reader = new ExpressionReader(sql, List.of(columns));
    Scalar scalar = reader.expression();
    reader.expect("");
    return scalar;
  }

  /** The call, with its arguments cast as the signature asks. */
  static Scalar call(Signature signature, List<Scalar> arguments, Span span) {
    List<Scalar> converted = new ArrayList<>();
    for (Scalar argument : arguments) {
      converted.add(cast(argument, signature.parameters().get(converted.size())));
    }
    return new Scalar.Call(signature.function(), converted, signature.result(), span);
  }

  static Scalar cast(Scalar value, Type type) {
    return value.type().equals(type)
        ? value
        : new Scalar.Call(Function.CAST, List.of(value), type, Span.NONE);
  }

  private Scalar expression() {
    int start = at;
    Scalar left = operand();
    while (!ENDINGS.contains(peek())) {
      String operator = next();
      List<Scalar> arguments = new ArrayList<>(List.of(left));
      if (operator.equals("in")) {
        arguments.addAll(list());
      } else if (!operator.startsWith("is ") || operator.endsWith("from")) {
        do {
          arguments.add(operand());
        } while (accept("escape"));
      }
      left = call(operator, arguments, start);
    }
    return left;
  }

  private Scalar operand() {
    int start = at;
    if (peek().equals("-") || peek().equals("not")) {
      return call(next(), List.of(operand()), start);
    }
    Scalar value = primary();
    while (accept("::")) {
      value = cast(value, type(next()));
    }
    return value;
  }

  private Scalar primary() {
    int start = at;
    if (peek().equals("(")) {
      return list().getFirst();
    }
    String token = next();
    if (token.startsWith("'")) {
      return new Scalar.Constant(token.substring(1, token.length() - 1), Type.UNKNOWN);
    }
    if (Character.isDigit(token.charAt(0))) {
      return number(new BigDecimal(token));
    }
    return switch (token) {
      case "null" -> new Scalar.Constant(null, Type.UNKNOWN);
      case "true", "false" -> new Scalar.Constant(token.equals("true"), Type.BOOLEAN);
      case "case" -> {
        List<Scalar> arguments = new ArrayList<>();
        while (!next().equals("end")) {
          arguments.add(expression());
        }
        yield call(token, arguments, start);
      }
      case "extract" -> {
        expect("(");
        String field = next();
        expect("from");
        Scalar source = expression();
        expect(")");
        List<Scalar> arguments = List.of(new Scalar.Constant(field, Type.TEXT), source);
        yield call(Signatures.extract(field, source.type()), arguments, Span.NONE);
      }
      default -> peek().equals("(") ? call(token, list(), start) : column(token);
    };
  }

  private List<Scalar> list() {
    expect("(");
    List<Scalar> items = new ArrayList<>();
    while (!accept(")")) {
      items.add(expression());
      accept(",");
    }
    return items;
  }

  private Scalar call(String name, List<Scalar> arguments, int start) {
    Signature signature = Signatures.resolve(name, arguments.stream().map(Scalar::type).toList());
    return call(
        signature, arguments, new Span(tokens.get(start).start(), tokens.get(at - 1).end()));
  }

  private Scalar column(String name) {
    int index = columns.stream().map(Field::name).toList().indexOf(name);
    return new Scalar.Input(index, columns.get(index).type());
  }

  private static Scalar number(BigDecimal value) {
    int bits = value.unscaledValue().bitLength();
    if (value.scale() > 0 || bits >= Long.SIZE) {
      return new Scalar.Constant(value, Coercions.typeOf(value));
    }
    return new Scalar.Constant(value.longValue(), bits < Integer.SIZE ? Type.INTEGER : Type.BIGINT);
  }

  private static Type type(String name) {
    String[] parts = name.split("\\W", -1);
    if (parts.length == 1) {
      return TYPES.get(name);
    }
    return parts[0].equals("varchar")
        ? Type.varchar(Integer.parseInt(parts[1]))
        : Type.decimal(Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
  }

  private String peek() {
    return at < tokens.size() ? tokens.get(at).group() : "";
  }

  private String next() {
    return tokens.get(at++).group();
  }

  private boolean accept(String token) {
    boolean found = peek().equals(token);
    at += found ? 1 : 0;
    return found;
  }

  private void expect(String token) {
    if (!accept(token)) {
      throw new IllegalArgumentException("expected '" + token + "' but found '" + peek() + "'");
    }
  }
}
