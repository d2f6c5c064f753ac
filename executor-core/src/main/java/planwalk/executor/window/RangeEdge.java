package planwalk.executor.window;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.function.time.Intervals;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Execution;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/**
 * One end of a RANGE frame that has an offset. It is a cursor that trails or leads the current row,
 * and never goes back. No value is within any distance of NULL, whose frame ends with its peers.
 */
final class RangeEdge {
  private final Object offset;
  private final boolean adds;
  private final @Nullable Long distance;
  private final boolean isEnd;
  private final SortKey order;
  private final Evaluator key;
  private final SortedRows rows;
  private long cursor;

  /** The keys of the cursor's page, and where that page starts. */
  private Vector keys;

  private long firstKey;

  RangeEdge(Frame.Bound bound, boolean isEnd, SortKey order, SortedRows rows, Execution execution) {
    this.offset = requireNonNull(bound.offset());
    this.adds = (bound.edge() == Frame.Edge.FOLLOWING) != order.descending();
    this.distance = storedDistance(order.value().type());
    this.isEnd = isEnd;
    this.order = order;
    this.key = execution.evaluator(order.value());
    this.rows = rows;
    this.keys = Vector.of(order.value().type());
  }

  long[] find(Current current) {
    Vector own = key.evaluate(current.page());
    long[] ends = current.partitions().ends();
    long[] positions = new long[current.size()];
    for (int row = 0; row < positions.length; row++) {
      if (own instanceof LongVector longs && distance != null && !own.isNull(row)) {
        cursor = Math.max(cursor, current.partitions().starts()[row]);
        if (moveCursor(longs.values()[row], distance, ends[row])) {
          positions[row] = cursor;
          continue;
        }
      }
      Object value = own.get(row);
      if (value == null) {
        positions[row] = (isEnd ? current.peers().ends() : current.peers().starts())[row];
        continue;
      }
      Object limit = moved(widened(value));
      cursor = Math.max(cursor, current.partitions().starts()[row]);
      while (cursor < ends[row] && isBefore(keyAtCursor(), limit)) {
        cursor++;
      }
      positions[row] = cursor;
    }
    return positions;
  }

  /** The offset in the units in which the key is stored, if it is a whole number of them. */
  private @Nullable Long storedDistance(Type type) {
    BigDecimal units =
        switch (offset) {
          case Long number -> BigDecimal.valueOf(number).movePointRight(Math.max(0, type.scale()));
          case BigDecimal number -> number.movePointRight(Math.max(0, type.scale()));
          case Interval by
              when type.kind() == Type.Kind.DATE && by.months() == 0 && by.micros() == 0 ->
              BigDecimal.valueOf(by.days());
          default -> null;
        };
    if (units == null || units.scale() > 0 || !Values.fitsLong(units)) {
      return null;
    }
    return adds ? units.longValue() : -units.longValue();
  }

  /** Moves the cursor without boxing, and says whether longs were enough to bring it to rest. */
  private boolean moveCursor(long value, long by, long end) {
    long limit = value + by;
    if (((value ^ limit) & (by ^ limit)) < 0) {
      return false;
    }
    for (; cursor < end; cursor++) {
      int row = rowAtCursor();
      if (!(keys instanceof LongVector longs) || longs.isNull(row)) {
        return false;
      }
      if (!isBefore(Long.compare(longs.values()[row], limit))) {
        break;
      }
    }
    return true;
  }

  private @Nullable Object keyAtCursor() {
    int row = rowAtCursor();
    return keys.get(row);
  }

  private int rowAtCursor() {
    if (cursor >= firstKey + keys.size()) {
      int page = rows.pageOf(cursor);
      keys = key.evaluate(rows.page(page));
      firstKey = rows.firstRowOf(page);
    }
    return (int) (cursor - firstKey);
  }

  /** A key at the limit is in the frame: after its start, and before its end. */
  private boolean isBefore(@Nullable Object value, Object limit) {
    if (value == null) {
      return order.nullsFirst();
    }
    return isBefore(Values.compare(widened(value), limit));
  }

  private boolean isBefore(int comparison) {
    return comparison == 0 ? isEnd : (comparison < 0) != order.descending();
  }

  /** The value in a form that moving it cannot overflow. */
  private static Object widened(Object value) {
    return switch (value) {
      case Long number -> BigDecimal.valueOf(number);
      case LocalDate date -> date.atStartOfDay();
      default -> value;
    };
  }

  private Object moved(Object value) {
    return switch (value) {
      case BigDecimal number -> {
        BigDecimal distance = (BigDecimal) widened(offset);
        yield adds ? number.add(distance) : number.subtract(distance);
      }
      case Double number -> {
        double distance = adds ? (Double) offset : -(Double) offset;
        yield Double.isInfinite(distance) && !number.isNaN() ? distance : number + distance;
      }
      case LocalDateTime time -> {
        Interval by = signedInterval();
        yield time.plusMonths(by.months()).plusDays(by.days()).plus(by.micros(), ChronoUnit.MICROS);
      }
      default -> Intervals.add((Interval) value, signedInterval());
    };
  }

  private Interval signedInterval() {
    return adds ? (Interval) offset : Intervals.negate((Interval) offset);
  }
}
