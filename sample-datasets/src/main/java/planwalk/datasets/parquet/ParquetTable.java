package planwalk.datasets.parquet;

import dev.hardwood.InputFile;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.reader.RowReader;
import dev.hardwood.schema.ColumnSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import planwalk.datasets.input.Input;
import planwalk.datasets.input.Progress;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;

/** Makes a table of a Parquet file. Hardwood decodes its pages in parallel, ahead of the rows. */
public final class ParquetTable {
  private static final int ROWS_PER_CHECK = 1 << 12;

  /** A column's builder doubles as it grows, so this is more than the next rows can need. */
  private static final long HEADROOM = 32 << 20;

  /** The library tells standard error which decoders it chose. A level lasts as its logger does. */
  private static final Logger LIBRARY = Logger.getLogger("dev.hardwood");

  static {
    LIBRARY.setLevel(Level.WARNING);
  }

  private final Input input;
  private final List<ParquetColumn> columns;
  private final Table empty;

  private ParquetTable(String name, Input input, List<ColumnSchema> schema) {
    this.input = input;
    this.columns = schema.stream().map(column -> ParquetColumn.of(input, column)).toList();
    this.empty = Table.empty(name, columns.stream().map(ParquetColumn::field).toList());
    Set<String> names = new HashSet<>();
    for (Field field : empty.fields()) {
      if (!names.add(field.name())) {
        throw new SqlException(
            SqlState.DUPLICATE_COLUMN,
            input.name() + ": column \"" + field.name() + "\" is named more than once");
      }
    }
  }

  public static Table read(String name, Path file, Progress progress, Consumer<String> notes) {
    Input input = new Input(file.toString());
    try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(file))) {
      List<ColumnSchema> schema = reader.getFileSchema().getColumns();
      if (schema.isEmpty() || schema.size() > Input.MAX_COLUMNS) {
        throw new SqlException(
            SqlState.PROGRAM_LIMIT_EXCEEDED,
            input.name() + ": a table has from 1 to " + Input.MAX_COLUMNS + " columns");
      }
      ParquetTable table = new ParquetTable(name, input, schema);
      table.columns.forEach(column -> column.note().ifPresent(notes));
      try (RowReader rows = reader.rowReader()) {
        return table.fill(rows, reader.getFileMetaData().numRows(), progress);
      }
    } catch (SqlException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The library has no exception of its own for a damaged file, or a codec that it lacks.
      throw new SqlException(
              SqlState.BAD_COPY_FILE_FORMAT,
              input.name() + ": could not read it as Parquet: " + e.getMessage())
          .withHint(
              "The file must be whole, and plain or compressed by Snappy, gzip or Zstandard.");
    }
  }

  private Table fill(RowReader rows, long total, Progress progress) {
    Table table = empty;
    while (rows.hasNext()) {
      List<VectorBuilder> values =
          columns.stream().map(it -> new VectorBuilder(it.field().type(), 0)).toList();
      int size = 0;
      for (; size < Table.SEGMENT_ROWS && rows.hasNext(); size++) {
        if (size % ROWS_PER_CHECK == 0) {
          progress.reached((double) (table.rowCount() + size) / total);
          input.requireRoom(HEADROOM);
        }
        rows.next();
        for (int i = 0; i < values.size(); i++) {
          values.get(i).append(rows.isNull(i) ? null : columns.get(i).value().apply(rows));
        }
      }
      table = table.append(Page.of(size, values.stream().map(VectorBuilder::build).toList()));
    }
    return table;
  }
}
