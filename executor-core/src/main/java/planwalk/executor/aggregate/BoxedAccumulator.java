package planwalk.executor.aggregate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.type.Type;

/** The rarer aggregates, which keep one object for each group and take a row at a time. */
final class BoxedAccumulator<S> implements Accumulator {
  /** An aggregate as functions over its state. */
  interface Fold<S> {
    /** The state of a group with just this row of arguments. */
    S of(List<@Nullable Object> arguments);

    /** The state of two groups together. It may reuse the earlier one. */
    S combine(S earlier, S later);

    @Nullable Object result(S state);

    /** The types of a state as a row. Its first column is never NULL. */
    List<Type> stateTypes();

    List<Object> toRow(S state);

    S fromRow(List<@Nullable Object> row);
  }

  private final Type type;
  private final Fold<S> fold;
  private final List<@Nullable S> states = new ArrayList<>();

  BoxedAccumulator(Type type, Fold<S> fold) {
    this.type = type;
    this.fold = fold;
  }

  @Override
  public void resize(int capacity) {
    while (states.size() < capacity) {
      states.add(null);
    }
  }

  @Override
  public void add(int[] groups, Page arguments) {
    for (int row = 0; row < groups.length; row++) {
      include(groups[row], fold.of(arguments.row(row)));
    }
  }

  @Override
  public Page states(int from, int count) {
    List<VectorBuilder> columns =
        fold.stateTypes().stream().map(each -> new VectorBuilder(each, count)).toList();
    for (S state : states.subList(from, from + count)) {
      List<Object> row = state == null ? null : fold.toRow(state);
      for (int i = 0; i < columns.size(); i++) {
        columns.get(i).append(row == null ? null : row.get(i));
      }
    }
    return Page.of(count, columns.stream().map(VectorBuilder::build).toList());
  }

  @Override
  public void merge(int[] groups, Page theirs) {
    for (int row = 0; row < groups.length; row++) {
      if (!theirs.column(0).isNull(row)) {
        include(groups[row], fold.fromRow(theirs.row(row)));
      }
    }
  }

  void include(int group, S later) {
    S earlier = states.get(group);
    states.set(group, earlier == null ? later : fold.combine(earlier, later));
  }

  @Override
  public Vector finish(int from, int count) {
    VectorBuilder results = new VectorBuilder(type, count);
    for (S state : states.subList(from, from + count)) {
      results.append(state == null ? null : fold.result(state));
    }
    return results.build();
  }
}
