package planwalk.executor.join;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Page;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;
import planwalk.executor.type.Type;

/** Works out the keys of either side's rows. */
public final class JoinKeys {
  private final List<JoinSpec.Key> keys;
  private final Projection left;
  private final Projection right;
  private final KeyErrors errors;

  public JoinKeys(List<JoinSpec.Key> keys, Execution execution) {
    this(keys, new KeyErrors(), execution);
  }

  JoinKeys(List<JoinSpec.Key> keys, KeyErrors errors, Execution execution) {
    this.errors = errors;
    this.keys = keys;
    this.left = new Projection(keys.stream().map(JoinSpec.Key::left).toList(), execution);
    this.right = new Projection(keys.stream().map(JoinSpec.Key::right).toList(), execution);
  }

  public KeyedRows of(Side side, Page rows) {
    return of(side, rows, Jobs.ONE_BY_ONE);
  }

  /** The same for a whole side in memory, whose keys several threads may work out. */
  public KeyedRows of(Side side, Page rows, Jobs jobs) {
    if (rows.size() > 0) {
      errors.noteRows(side);
    }
    try {
      return keyed(rows, values(side, rows, jobs));
    } catch (SqlException error) {
      errors.noteError(side, error);
      // Either the other side is empty and no key matters, or its first row raises the error.
      Page nulls = Page.ofNulls(types(side), rows.size());
      return new KeyedRows(rows, nulls, nulls.column(0).nulls(), false);
    }
  }

  private Page values(Side side, Page rows, Jobs jobs) {
    Projection projection = side == Side.LEFT ? left : right;
    if (jobs.threads() == 1
        || keys.stream().allMatch(key -> key.of(side) instanceof Scalar.Input)) {
      return projection.apply(rows);
    }
    Page[] parts = new Page[Math.ceilDiv(rows.size(), Jobs.STRETCH_ROWS)];
    AtomicBoolean failed = new AtomicBoolean();
    jobs.forStretches(
        rows.size(),
        (from, count) -> {
          try {
            parts[from / Jobs.STRETCH_ROWS] = projection.apply(rows.slice(from, count)).load();
          } catch (SqlException _) {
            failed.set(true); // raised below, on a thread that can hold it back
          }
        });
    return failed.get()
        ? projection.apply(rows)
        : Page.concat(types(side), List.of(parts), _ -> false, jobs);
  }

  private List<Type> types(Side side) {
    return keys.stream().map(key -> key.of(side).type()).toList();
  }

  public KeyErrors errors() {
    return errors;
  }

  private KeyedRows keyed(Page rows, Page values) {
    boolean[] nullKeys = null;
    for (int i = 0; i < keys.size(); i++) {
      nullKeys = Nulls.either(nullKeys, keys.get(i).nullSafe() ? null : values.column(i).nulls());
    }
    boolean exact =
        keys.size() == 1
            && values.column(0) instanceof LongVector longs
            && (longs.nulls() == null || !keys.getFirst().nullSafe());
    return new KeyedRows(rows, values, nullKeys, exact);
  }
}
