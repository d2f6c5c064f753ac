package planwalk.executor.plan;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What may stand before OVER. */
public sealed interface WindowFunction {
  String sqlName();

  /** Whether the frame matters. The other functions see their whole partition. */
  boolean readsFrame();

  /** The functions that exist only with OVER. */
  enum Builtin implements WindowFunction {
    ROW_NUMBER,
    RANK,
    DENSE_RANK,
    PERCENT_RANK,
    CUME_DIST,
    NTILE,
    LAG,
    LEAD,
    FIRST_VALUE,
    LAST_VALUE,
    NTH_VALUE;

    public static Optional<Builtin> named(String name) {
      return Arrays.stream(values()).filter(each -> each.sqlName().equals(name)).findFirst();
    }

    @Override
    public String sqlName() {
      return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean readsFrame() {
      return this == FIRST_VALUE || this == LAST_VALUE || this == NTH_VALUE;
    }
  }

  /** An aggregate of each row's frame. */
  record Aggregate(AggregateFunction function) implements WindowFunction {
    @Override
    public String sqlName() {
      return function.sqlName();
    }

    @Override
    public boolean readsFrame() {
      return true;
    }
  }
}
