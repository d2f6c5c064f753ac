package planwalk.executor;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.type.Field;

/** A query's rows, in order. */
public final class Result {
  private final List<Field> fields;
  private final List<Page> pages;

  /** The first row of each page, and then the row count. */
  private final int[] starts;

  public Result(List<Field> fields, List<Page> pages) {
    this.fields = List.copyOf(fields);
    this.pages = pages.stream().filter(page -> page.size() > 0).toList();
    this.starts = new int[this.pages.size() + 1];
    for (int i = 0; i < this.pages.size(); i++) {
      starts[i + 1] = Math.addExact(starts[i], this.pages.get(i).size());
    }
  }

  public List<Field> fields() {
    return fields;
  }

  public List<Page> pages() {
    return pages;
  }

  public int rowCount() {
    return starts[pages.size()];
  }

  /** The boxed values of one row. */
  public List<@Nullable Object> row(int row) {
    int found = Arrays.binarySearch(starts, row);
    int page = found >= 0 ? found : -found - 2;
    return pages.get(page).row(row - starts[page]);
  }
}
