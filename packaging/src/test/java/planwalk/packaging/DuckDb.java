package planwalk.packaging;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import planwalk.executor.page.Page;
import planwalk.executor.table.Table;
import planwalk.executor.type.Type;

/** An in-memory DuckDB that holds copies of Planwalk's tables. They must have no NULLs. */
public final class DuckDb extends Peer {
  public DuckDb(List<Table> tables, int threads) throws SQLException {
    super("jdbc:duckdb:");
    execute("SET threads = " + threads);
    for (Table table : tables) {
      copy(table);
    }
  }

  public String version() throws SQLException {
    return (String) query("SELECT version()").getFirst().getFirst();
  }

  /** What the tables take. A database in memory does not compress them. */
  public long bytesInMemory() throws SQLException {
    Object bytes =
        query("SELECT sum(memory_usage_bytes)::bigint FROM duckdb_memory()").getFirst().getFirst();
    return ((Number) bytes).longValue();
  }

  private void copy(Table table) throws SQLException {
    execute(
        table.fields().stream()
            .map(field -> field.name() + " " + field.type())
            .collect(joining(", ", "CREATE TABLE " + table.name() + " (", ")")));
    try (DuckDBAppender appender = ((DuckDBConnection) connection).createAppender(table.name())) {
      for (int from = 0; from < table.rowCount(); from += Table.SEGMENT_ROWS) {
        Page page = table.rows(from, Math.min(Table.SEGMENT_ROWS, table.rowCount() - from));
        for (int row = 0; row < page.size(); row++) {
          appender.beginRow();
          for (int i = 0; i < page.width(); i++) {
            append(appender, page.column(i).get(row), page.column(i).type());
          }
          appender.endRow();
        }
      }
    }
  }

  private static void append(DuckDBAppender appender, Object value, Type type) throws SQLException {
    switch (value) {
      case Long number when type.equals(Type.INTEGER) -> appender.append(number.intValue());
      case Long number -> appender.append(number);
      case BigDecimal decimal -> appender.append(decimal);
      case LocalDate date -> appender.append(date);
      default -> appender.append((String) value);
    }
  }
}
