package planwalk.executor.aggregate;

import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/** The columns in which a partial aggregate hands a call's running state to the final one. */
public final class PartialStates {
  private PartialStates() {}

  /** The columns for a call that is shown under this name. */
  public static List<Field> fields(AggregateCall call, String name) {
    List<Type> types = Accumulator.of(call).states(0, 0).types();
    List<String> parts =
        switch (call.function()) {
          case COUNT, MIN, MAX, BOOL_AND, BOOL_OR -> List.of(name);
          case SUM, AVG -> List.of("count", "sum", "rounding");
          case VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP ->
              List.of("count", "sum", "squares", "finite");
          case STRING_AGG -> List.of("text", "separator");
        };
    return IntStream.range(0, types.size())
        .mapToObj(i -> new Field(parts.get(i), types.get(i)))
        .toList();
  }
}
