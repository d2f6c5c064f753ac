package planwalk.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.datasets.Dataset;
import planwalk.datasets.Loader;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/** Parquet files as another program writes them. */
class ParquetTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"uncompressed", "snappy", "gzip", "zstd"})
  void readsEachTypeUnderEachCodec(String codec) throws SQLException {
    Path file =
        write(
            codec,
            """
            SELECT i::int AS "Row Id", i * 10000000000 AS big, (i % 9)::tinyint AS tiny,
                   (4000000000 + i)::uinteger AS unsigned, 18446744073709551615::ubigint AS huge,
                   (i / 4)::decimal(9, 2) AS price, 1e25::decimal(30, 1) * 0 + i AS wide,
                   (i / 2)::float AS half, i / 8 AS eighth, i % 2 = 0 AS even,
                   nullif('é' || i, 'é1') AS name, DATE '2024-02-29' AS day,
                   TIMESTAMP '2024-02-29 10:00:00.5' AS at, TIME '10:30' AS clock,
                   TIMESTAMPTZ '2024-02-29 10:00:00+02' AS zoned, 'ab'::blob AS bytes
            FROM range(70000) rows(i)""");

    Dataset loaded = Dataset.EMPTY.with(List.of(file));
    Table table = loaded.tables().getFirst();

    assertThat(table.rowCount()).isEqualTo(70_000);
    assertThat(table.fields().getFirst()).isEqualTo(new Field("row id", Type.INTEGER));
    assertThat(table.rows(69_999, 1).row(0))
        .hasToString(
            "[69999, 699990000000000, 6, 4000069999, 18446744073709551615, 17499.75, 69999.0,"
                + " 34999.5, 8749.875, false, é69999, 2024-02-29, 2024-02-29T10:00:00.500,"
                + " 10:30:00, 2024-02-29T08:00, \\x6162]");
    assertThat(table.rows(1, 1).row(0).get(10)).isNull();
    assertThat(loaded.notes()).hasSize(3);
  }

  @Test
  void refusesNestedColumnsAndDamagedFiles() throws SQLException, IOException {
    Path file = write("snappy", "SELECT 1 AS id, [1, 2] AS tags");
    assertThatThrownBy(() -> Loader.load(file)).hasMessageContaining("\"tags\": a list");

    byte[] whole = Files.readAllBytes(file);
    Path cut = Files.write(folder.resolve("cut.parquet"), Arrays.copyOf(whole, whole.length - 9));
    assertThatThrownBy(() -> Loader.load(cut)).hasMessageContaining("could not read it as Parquet");
  }

  private Path write(String codec, String query) throws SQLException {
    Path file = folder.resolve("t.parquet");
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement duck = connection.createStatement()) {
      duck.execute("COPY (%s) TO '%s' (COMPRESSION %s)".formatted(query, file, codec));
    }
    return file;
  }
}
