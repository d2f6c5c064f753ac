package planwalk.datasets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

class LoaderTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true FALSE                  | boolean          | true false
          1 -2147483648               | integer          | 1 -2147483648
          1 2147483648                | bigint           | 1 2147483648
          1 9223372036854775808       | numeric(38,0)    | 1 9223372036854775808
          1 2.50 -.5                  | numeric(18,2)    | 1.00 2.50 -0.50
          1 1.5e3                     | double precision | 1 1500
          100 0.30000000000000004     | double precision | 100 0.30000000000000004
          1234567890123456789.25      | numeric(38,2)    | 1234567890123456789.25
          2024-02-29                  | date             | 2024-02-29
          2024-02-29 2024-03-01T10:30 | timestamp        | 2024-02-29 00:00:00 2024-03-01 10:30:00
          1 007                       | text             | 1 007
          +4915112345                 | text             | +4915112345
          1 1e999                     | text             | 1 1e999
          1 true                      | text             | 1 true
          2023-02-29                  | text             | 2023-02-29
          01/02/2024                  | text             | 01/02/2024
          2024-03-01T10:30:00+02:00   | text             | 2024-03-01T10:30:00+02:00
          """)
  void typesAColumnByAllItsValues(String values, String type, String read) throws IOException {
    Table table = load("x\n" + values.replace(' ', '\n'));
    Type found = table.fields().getFirst().type();

    assertThat(found).hasToString(type);
    assertThat(String.join(" ", rows(table).map(r -> Values.format(r.getFirst(), found)).toList()))
        .isEqualTo(read);
  }

  @Test
  void theLastRowCanStillChangeAType() throws IOException {
    int rows = Table.SEGMENT_ROWS + 10;
    Table table = load("x\n" + "1\n".repeat(rows) + "n/a\n");

    assertThat(table.fields()).containsExactly(new Field("x", Type.TEXT));
    assertThat(table.rows(rows - 1, 2).row(0)).containsExactly("1");
    assertThat(table.rows(rows - 1, 2).row(1)).containsExactly("n/a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,name\n1,\"Zoë, Z\"\n,\n",
        "\uFEFF\"id\",name\r\n1,\"Zoë, Z\"\r\n,\"\"",
        "\n ID , Name \n\n 1 ,\"Zoë, Z\"\n  \n ,\n\n",
        "id;name\n1;Zoë, Z\n;\n",
        "id\tname\n1\tZoë, Z\n\t\n",
        "id|name\r1|Zoë, Z\r|\r"
      })
  void readsTheSameTableHoweverItWasSaved(String text) throws IOException {
    Table table = load(text);

    assertThat(table.fields())
        .containsExactly(new Field("id", Type.INTEGER), new Field("name", Type.TEXT));
    assertThat(rows(table)).containsExactly(List.of(1L, "Zoë, Z"), Arrays.asList(null, null));
  }

  @Test
  void aBlankLineIsARowOfAFileWithOneColumn() throws IOException {
    assertThat(rows(load("\nx\n\na\r\n \r\n\r\n")).map(List::getFirst))
        .containsExactly(null, "a", " ", null);
  }

  static Stream<Arguments> malformed() {
    return Stream.of(
        arguments("", "22P04", "line 1: the file is empty"),
        arguments("a,b\n1,2\n\n3\n", "22P04", "line 4: the row has 1 field, but the header has 2"),
        arguments("a,b\n\"1\n\",2\n3,4,5\n", "22P04", "line 4: the row has 3 fields"),
        arguments("a, A\n", "42701", "line 1: column \"a\" is named more than once"),
        arguments("Title,,\na,b,c\n", "22P04", "line 1: column 2 has no name"),
        arguments("Title\na;b\n1;2\n", "22P04", "line 2: the row has 2 fields"),
        arguments("a,b\n1,2\n3,\"x\n4,y\n", "22P04", "line 3"),
        arguments("a,b\n1,\"x\"y\n", "22P04", "line 2"));
  }

  @ParameterizedTest
  @MethodSource("malformed")
  void saysWhereAFileIsMalformed(String text, String state, String message) throws IOException {
    assertRefused(write("t.csv", text.getBytes(UTF_8)), state, message);
  }

  @Test
  void refusesOtherEncodingsAtTheirLine() throws IOException {
    assertRefused(write("t.csv", "a\nx\nZoë\n".getBytes(ISO_8859_1)), "22021", "line 3");
    assertRefused(write("t.csv", "\"a\",b\n".getBytes(UTF_16)), "22021", "line 1");
  }

  @Test
  void refusesWhatIsNotAReadableDataFile() throws IOException {
    assertRefused(folder, "58P01", "no data file");
    assertRefused(folder.resolve("absent.csv"), "58P01", "no such file");
    assertRefused(write("t.xlsx", new byte[0]), "0A000", "kind of file");
    assertRefused(write("t.csv.gz", "a\n1\n".getBytes(UTF_8)), "58030", "GZIP");
    byte[] whole = Files.readAllBytes(gzip("cut.csv.gz", "a\n" + "1\n".repeat(100_000)));
    assertRefused(
        write("cut.csv.gz", Arrays.copyOf(whole, whole.length - 20)), "58030", "cut short");
  }

  @Test
  void namesEachTableOfAFolderAfterItsFile() throws IOException {
    write("People.CSV", "a\n1\n".getBytes(UTF_8));
    write("notes.txt", new byte[0]);
    write("._People.csv", new byte[0]);
    gzip("pets.csv.gz", "a\n1\n2\n");

    assertThat(Loader.load(folder).stream().map(table -> table.name() + table.rowCount()))
        .containsExactly("people1", "pets2");
  }

  @Test
  void refusesASecondTableOfOneName() throws IOException {
    Path file = write("t.csv", "a\n".getBytes(UTF_8));

    assertThat(
            catchThrowableOfType(SqlException.class, () -> Dataset.EMPTY.with(List.of(file, file))))
        .hasMessageContaining("\"t\" already exists");
  }

  private static void assertRefused(Path path, String state, String message) {
    SqlException error = catchThrowableOfType(SqlException.class, () -> Loader.load(path));
    assertThat(error).hasMessageStartingWith(path.toString()).hasMessageContaining(message);
    assertThat(error.state().code()).isEqualTo(state);
  }

  private static Stream<List<Object>> rows(Table table) {
    return IntStream.range(0, table.rowCount()).mapToObj(table.rows(0, table.rowCount())::row);
  }

  private Table load(String text) throws IOException {
    return Loader.load(write("t.csv", text.getBytes(UTF_8))).getFirst();
  }

  private Path write(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }

  private Path gzip(String name, String text) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      out.write(text.getBytes(UTF_8));
    }
    return folder.resolve(name);
  }
}
