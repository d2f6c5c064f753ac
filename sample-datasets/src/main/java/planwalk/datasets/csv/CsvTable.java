package planwalk.datasets.csv;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.settings.Machine;

/**
 * Makes a table of a CSV file. The last row can still change a column's type, so the file is held
 * as pages of text until its end, and converted then.
 */
public final class CsvTable {
  /** Keeps a page of a very wide file small, so that a lack of room is noticed in time. */
  private static final int MAX_PAGE_CHARACTERS = 16 << 20;

  private CsvTable() {}

  /** Reads a table. Messages refer to it as {@code file}. */
  public static Table read(String name, String file, InputStream bytes) throws IOException {
    CsvRows rows = new CsvRows(file, bytes);
    List<String> header = rows.header();
    List<TypeGuess> guesses = Stream.generate(TypeGuess::new).limit(header.size()).toList();
    List<Page> pages = new ArrayList<>();
    long held = 0;
    for (Page page = nextPage(rows, guesses); page.size() > 0; page = nextPage(rows, guesses)) {
      pages.add(page);
      held += page.bytes();
      // The typed copy is seldom larger than the text.
      if (held > Machine.freeHeap()) {
        throw new SqlException(SqlState.OUT_OF_MEMORY, file + ": the table does not fit in memory");
      }
    }
    List<Field> fields =
        IntStream.range(0, header.size())
            .mapToObj(i -> new Field(header.get(i), guesses.get(i).type()))
            .toList();
    Table empty = Table.empty(name, fields);
    return pages.parallelStream()
        .map(page -> empty.append(typed(page, fields)))
        .reduce(empty, Table::append);
  }

  private static Page nextPage(CsvRows rows, List<TypeGuess> guesses) {
    List<VectorBuilder> columns =
        guesses.stream().map(_ -> new VectorBuilder(Type.TEXT, 0)).toList();
    int size = 0;
    long characters = 0;
    for (; size < Table.SEGMENT_ROWS && characters < MAX_PAGE_CHARACTERS; size++) {
      List<String> row = rows.next();
      if (row == null) {
        break;
      }
      for (int i = 0; i < row.size(); i++) {
        String value = row.get(i);
        columns.get(i).append(value.isEmpty() ? null : FormulaGuard.remove(value));
        // The guess sees the guard, so what was written as text stays text.
        guesses.get(i).see(value.strip());
        characters += value.length() + 1;
      }
    }
    return Page.of(size, columns.stream().map(VectorBuilder::build).toList());
  }

  private static Page typed(Page text, List<Field> fields) {
    return Page.of(
        text.size(),
        IntStream.range(0, fields.size())
            .mapToObj(i -> typed(text.column(i), fields.get(i).type()))
            .toList());
  }

  private static Vector typed(Vector text, Type type) {
    if (type.equals(Type.TEXT)) {
      return text;
    }
    VectorBuilder values = new VectorBuilder(type, text.size());
    for (int row = 0; row < text.size(); row++) {
      values.append(
          text.get(row) instanceof String value && !value.isBlank()
              ? TypeGuess.parse(value.strip(), type)
              : null);
    }
    return values.build();
  }
}
