package planwalk.executor.function;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planwalk.executor.type.Type;
import planwalk.executor.type.Type.Kind;

/** The functions that take fixed types, and PostgreSQL's way of choosing among their forms. */
final class Overloads {
  private static final Map<Function, List<Overload>> FORMS = new EnumMap<>(Function.class);

  static {
    Table table =
        (function, parameters, result, body) ->
            FORMS
                .computeIfAbsent(function, _ -> new ArrayList<>())
                .add(new Overload(parameters, result, body));
    NumberFunctions.define(table);
    TextFunctions.define(table);
    TimeFunctions.define(table);
  }

  private Overloads() {}

  record Overload(List<Type> parameters, Type result, RowFunction body) {}

  /** Where each family of functions lists its forms. */
  @FunctionalInterface
  interface Table {
    void add(Function function, List<Type> parameters, Type result, RowFunction body);
  }

  /**
   * The form that takes most arguments as they are. Ties go to the one that converts most of the
   * others to double precision or text, and then to the first listed.
   */
  static Optional<Overload> best(Function function, List<Type> arguments) {
    Overload best = null;
    int bestScore = -1;
    for (Overload form : FORMS.getOrDefault(function, List.of())) {
      int score = score(function, form.parameters(), arguments);
      if (score > bestScore) {
        best = form;
        bestScore = score;
      }
    }
    return Optional.ofNullable(best);
  }

  private static int score(Function function, List<Type> parameters, List<Type> arguments) {
    if (parameters.size() != arguments.size()) {
      return -1;
    }
    int exact = 0;
    int preferred = 0;
    for (int i = 0; i < arguments.size(); i++) {
      Type argument = arguments.get(i);
      Kind wanted = parameters.get(i).kind();
      if (!Coercions.isImplicit(argument, parameters.get(i))) {
        return -1;
      }
      if (argument.kind() == Kind.UNKNOWN && function.notation() == Function.Notation.INFIX) {
        // An operator first guesses that an untyped operand is like the other one.
        argument = arguments.get(1 - i);
      }
      if (argument.kind() == wanted) {
        exact++;
      } else if (wanted == Kind.DOUBLE || wanted == Kind.TEXT) {
        preferred++;
      }
    }
    return exact * (arguments.size() + 1) + preferred;
  }
}
