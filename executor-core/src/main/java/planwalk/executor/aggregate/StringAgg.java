package planwalk.executor.aggregate;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;

/** {@code string_agg}. Every value but the first is preceded by the separator of its own row. */
final class StringAgg implements BoxedAccumulator.Fold<StringAgg.Joined> {
  record Joined(String firstSeparator, StringBuilder text) {}

  @Override
  public Joined of(List<@Nullable Object> arguments) {
    return new Joined(
        Objects.toString(arguments.get(1), ""), new StringBuilder().append(arguments.get(0)));
  }

  @Override
  public Joined combine(Joined earlier, Joined later) {
    earlier.text.append(later.firstSeparator).append(later.text);
    return earlier;
  }

  @Override
  public Object result(Joined state) {
    return state.text.toString();
  }

  @Override
  public List<Type> stateTypes() {
    return List.of(Type.TEXT, Type.TEXT);
  }

  @Override
  public List<Object> toRow(Joined state) {
    return List.of(state.text.toString(), state.firstSeparator);
  }

  @Override
  public Joined fromRow(List<@Nullable Object> row) {
    return of(row);
  }
}
