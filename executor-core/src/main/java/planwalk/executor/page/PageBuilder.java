package planwalk.executor.page;

import java.util.Arrays;
import java.util.List;
import planwalk.executor.type.Type;

/** Makes a page from single rows of other pages. Their hidden ids come along. */
public final class PageBuilder {
  private final VectorBuilder[] columns;
  private final VectorBuilder rowIds = new VectorBuilder(Type.BIGINT, 0);
  private int size;

  public PageBuilder(List<Type> types, int expectedSize) {
    columns =
        types.stream()
            .map(type -> new VectorBuilder(type, expectedSize))
            .toArray(VectorBuilder[]::new);
  }

  public int size() {
    return size;
  }

  public void append(Page source, int row) {
    for (int i = 0; i < columns.length; i++) {
      columns[i].appendFrom(source.column(i), row);
    }
    Vector ids = source.rowIds();
    if (ids != null) {
      rowIds.appendFrom(ids, row);
    }
    size++;
  }

  public Page build() {
    Page page = Page.of(size, Arrays.stream(columns).map(VectorBuilder::build).toList());
    return rowIds.size() == size ? page.withRowIds(rowIds.build()) : page;
  }
}
