package planwalk.planner.session;

import java.util.List;
import planwalk.executor.Result;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/** A result that no plan made, such as that of SHOW or EXPLAIN. */
public final class TextTable {
  private TextTable() {}

  public static Result of(List<String> headings, List<List<String>> columns) {
    List<Field> fields = headings.stream().map(name -> new Field(name, Type.TEXT)).toList();
    Page page = Page.of(columns.stream().map(TextTable::vector).toArray(Vector[]::new));
    return new Result(fields, List.of(page));
  }

  private static Vector vector(List<String> texts) {
    VectorBuilder column = new VectorBuilder(Type.TEXT, texts.size());
    texts.forEach(column::append);
    return column.build();
  }
}
