package planwalk.executor.function;

import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.joining;
import static planwalk.executor.type.Type.BOOLEAN;
import static planwalk.executor.type.Type.TEXT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.time.TimeField;
import planwalk.executor.type.Type;
import planwalk.executor.type.Type.Kind;

/** Finds the form of an operator or function that fits some arguments. */
public final class Signatures {
  private static final Map<String, Function> ALIASES =
      Map.of(
          "!=", Function.NOT_EQUAL,
          "mod", Function.MODULO,
          "pow", Function.POWER,
          "ceiling", Function.CEIL,
          "log10", Function.LOG,
          "char_length", Function.LENGTH,
          "character_length", Function.LENGTH,
          "substr", Function.SUBSTRING,
          "trim", Function.BTRIM);

  private Signatures() {}

  /** Whether some operator or scalar function has this spelling. */
  public static boolean exists(String name) {
    return named(name, 1).isPresent();
  }

  /** Resolves a spelling such as {@code +}, {@code IS NULL} or {@code substr}, in any case. */
  public static Signature resolve(String name, List<Type> arguments) {
    Function function =
        named(name, arguments.size()).orElseThrow(() -> undefinedFunction(name, arguments));
    return resolve(function, arguments);
  }

  /** Resolves any function but a cast. Raises 42883 or 42804 if no form fits. */
  public static Signature resolve(Function function, List<Type> arguments) {
    if (!hasArity(function, arguments.size())) {
      throw undefinedFunction(function.spelling(), arguments);
    }
    return switch (function) {
      case AND, OR, NOT, IS_TRUE, IS_NOT_TRUE, IS_FALSE, IS_NOT_FALSE -> {
        arguments.forEach(type -> requireBoolean(function.spelling(), type));
        yield new Signature(function, nCopies(arguments.size(), BOOLEAN), BOOLEAN);
      }
      case IS_NULL, IS_NOT_NULL -> new Signature(function, typed(arguments), BOOLEAN);
      case EQUAL,
          NOT_EQUAL,
          LESS,
          LESS_OR_EQUAL,
          GREATER,
          GREATER_OR_EQUAL,
          IS_DISTINCT_FROM,
          IS_NOT_DISTINCT_FROM,
          IN ->
          new Signature(function, comparable(function, arguments), BOOLEAN);
      case NULLIF -> nullIf(arguments);
      case CASE -> branches(arguments);
      case COALESCE, LEAST, GREATEST -> {
        Type common = commonType(function, arguments);
        yield new Signature(function, nCopies(arguments.size(), common), common);
      }
      case CONCAT -> new Signature(function, typed(arguments), TEXT);
      case CONCAT_WS -> {
        if (!isText(arguments.getFirst())) {
          throw undefined(function, arguments);
        }
        yield new Signature(function, typed(arguments), TEXT);
      }
      case CONCATENATE -> {
        if (arguments.stream().noneMatch(Signatures::isText)) {
          throw undefined(function, arguments);
        }
        yield overload(function, arguments.stream().map(t -> isText(t) ? t : TEXT).toList());
      }
      default -> overload(function, arguments);
    };
  }

  /** The form of EXTRACT for a field, whose name decides the result's scale. */
  public static Signature extract(String field, Type source) {
    List<Type> parameters = overload(Function.EXTRACT, List.of(TEXT, source)).parameters();
    int scale = TimeField.named(field, parameters.getLast()).scale(parameters.getLast());
    return new Signature(Function.EXTRACT, parameters, Coercions.decimal(19, scale));
  }

  private static Optional<Function> named(String name, int arity) {
    if (name.equals("-")) {
      return Optional.of(arity == 1 ? Function.NEGATE : Function.SUBTRACT);
    }
    return Arrays.stream(Function.values())
        .filter(function -> function.spelling().equalsIgnoreCase(name))
        .findFirst()
        .or(() -> Optional.ofNullable(ALIASES.get(name.toLowerCase(Locale.ROOT))));
  }

  private static boolean hasArity(Function function, int count) {
    return switch (function) {
      case AND, OR, COALESCE, LEAST, GREATEST, CONCAT -> count >= 1;
      case IN, CONCAT_WS -> count >= 2;
      case NULLIF -> count == 2;
      case CASE -> count % 2 == 1;
      default ->
          switch (function.notation()) {
            case PREFIX, POSTFIX -> count == 1;
            case INFIX -> count == 2;
            case CALL, SPECIAL -> true;
          };
    };
  }

  private static Signature overload(Function function, List<Type> arguments) {
    Overloads.Overload form =
        Overloads.best(function, arguments).orElseThrow(() -> undefined(function, arguments));
    List<Type> parameters =
        IntStream.range(0, arguments.size())
            .mapToObj(i -> parameter(arguments.get(i), form.parameters().get(i)))
            .toList();
    return DecimalTyping.refine(new Signature(function, parameters, form.result()));
  }

  /** A parameter takes text of any length, and decimals of any scale, as they are. */
  private static Type parameter(Type argument, Type declared) {
    if (declared.kind() == Kind.DECIMAL) {
      return Coercions.asDecimal(argument);
    }
    return argument.kind() == declared.kind() ? argument : declared;
  }

  /** The types in which to compare some values. */
  private static List<Type> comparable(Function function, List<Type> arguments) {
    Function operator = function.isComparison() ? function : Function.EQUAL;
    Type common =
        Coercions.commonType(arguments)
            .orElseThrow(() -> undefined(operator, firstMismatch(arguments)));
    if (common.kind() == Kind.REAL && arguments.size() == 2) {
      // Rounding an exact number to a REAL would make unequal values equal.
      boolean exact = arguments.stream().anyMatch(type -> type.isNumber() && !type.isFloat());
      return nCopies(2, exact ? Type.DOUBLE : common);
    }
    return arguments.stream()
        .map(type -> Coercions.isStoredAs(type, common) ? type : common)
        .toList();
  }

  private static Signature nullIf(List<Type> arguments) {
    List<Type> compared = comparable(Function.NULLIF, arguments);
    Type first = arguments.getFirst();
    // The result is the first argument, so it keeps its own width and scale.
    boolean sameFamily =
        first.kind() == compared.getFirst().kind()
            || first.isFloat()
            || (first.isInteger() && compared.getFirst().isInteger());
    Type result = sameFamily ? first : parameter(first, compared.getFirst());
    return new Signature(Function.NULLIF, List.of(result, compared.getLast()), result);
  }

  private static Signature branches(List<Type> arguments) {
    List<Type> results = new ArrayList<>();
    for (int i = 0; i + 1 < arguments.size(); i += 2) {
      requireBoolean("CASE/WHEN", arguments.get(i));
      results.add(arguments.get(i + 1));
    }
    results.add(arguments.getLast());
    Type result = commonType(Function.CASE, results);
    List<Type> parameters =
        IntStream.range(0, arguments.size())
            .mapToObj(i -> i % 2 == 0 && i + 1 < arguments.size() ? BOOLEAN : result)
            .toList();
    return new Signature(Function.CASE, parameters, result);
  }

  private static Type commonType(Function function, List<Type> types) {
    return Coercions.commonType(types)
        .orElseThrow(
            () ->
                new SqlException(
                    SqlState.DATATYPE_MISMATCH,
                    "%s types %s cannot be matched"
                        .formatted(
                            function.spelling().toUpperCase(Locale.ROOT),
                            list(firstMismatch(types), " and "))));
  }

  /** Two of these types that have no type in common. */
  private static List<Type> firstMismatch(List<Type> types) {
    Type first =
        types.stream().filter(type -> type.kind() != Kind.UNKNOWN).findFirst().orElseThrow();
    return types.stream()
        .map(type -> List.of(first, type))
        .filter(pair -> Coercions.commonType(pair).isEmpty())
        .findFirst()
        .orElseThrow();
  }

  private static List<Type> typed(List<Type> types) {
    return types.stream().map(type -> type.kind() == Kind.UNKNOWN ? TEXT : type).toList();
  }

  private static boolean isText(Type type) {
    return Coercions.isImplicit(type, TEXT);
  }

  private static void requireBoolean(String owner, Type type) {
    if (!Coercions.isImplicit(type, BOOLEAN)) {
      throw new SqlException(
          SqlState.DATATYPE_MISMATCH,
          "argument of " + owner + " must be type boolean, not type " + name(type));
    }
  }

  private static SqlException undefined(Function function, List<Type> arguments) {
    String spelling = function.spelling();
    SqlException error =
        switch (function.notation()) {
          case INFIX -> undefinedOperator(list(arguments, " " + spelling + " "));
          case PREFIX -> undefinedOperator(spelling + " " + list(arguments, ""));
          case POSTFIX, CALL, SPECIAL -> undefinedFunction(spelling, arguments);
        };
    return error.withHint("No form of it takes these types. You might need to add a cast.");
  }

  private static SqlException undefinedOperator(String use) {
    return new SqlException(SqlState.UNDEFINED_FUNCTION, "operator does not exist: " + use);
  }

  private static SqlException undefinedFunction(String name, List<Type> arguments) {
    return new SqlException(
        SqlState.UNDEFINED_FUNCTION,
        "function " + name + "(" + list(arguments, ", ") + ") does not exist");
  }

  private static String list(List<Type> types, String separator) {
    return types.stream().map(Signatures::name).collect(joining(separator));
  }

  private static String name(Type type) {
    return Coercions.unbounded(type).toString();
  }
}
