package planwalk.planner.sql.parse;

import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Ordering;

/** A key of an ORDER BY, taken out of the calls that say its direction. */
public record WrittenKey(SqlNode value, boolean descending, boolean nullsFirst) {
  public static WrittenKey of(SqlNode written) {
    boolean placesNulls = written.isA(Set.of(SqlKind.NULLS_FIRST, SqlKind.NULLS_LAST));
    SqlNode directed = placesNulls ? ((SqlCall) written).operand(0) : written;
    boolean descending = directed.getKind() == SqlKind.DESCENDING;
    return new WrittenKey(
        descending ? ((SqlCall) directed).operand(0) : directed,
        descending,
        placesNulls ? written.getKind() == SqlKind.NULLS_FIRST : descending);
  }

  public Ordering by(Expr bound) {
    return new Ordering(bound, descending, nullsFirst);
  }
}
