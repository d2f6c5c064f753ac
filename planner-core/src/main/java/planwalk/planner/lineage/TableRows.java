package planwalk.planner.lineage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.table.Table;

/**
 * Some rows of one of the user's tables.
 *
 * @param use the table as the query names it, such as "student s"
 * @param numbers the rows' positions, from 0 and ascending; of many rows, only {@value #MOST}
 * @param columnsRead the positions of the columns that the plan reads
 * @param onlyTested whether a subquery's test found them, so that none of their values went on
 */
public record TableRows(
    Table table,
    String use,
    long count,
    List<Integer> numbers,
    List<Integer> columnsRead,
    boolean onlyTested) {
  public static final int MOST = 200;

  public List<@Nullable Object> values(int number) {
    return table.rows(number, 1).row(0);
  }
}
