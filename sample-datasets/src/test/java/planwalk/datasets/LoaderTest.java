package planwalk.datasets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
import planwalk.datasets.csv.ResultCsv;
import planwalk.datasets.input.Progress;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;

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
          2024-03-01T10:30:00+02:00   | timestamp        | 2024-03-01 08:30:00
          13/02/2024 01/02/2024       | date             | 2024-02-13 2024-02-01
          2/13/24 1/2/70              | date             | 2024-02-13 1970-01-02
          01.02.2024 5-Sept-2024      | date             | 2024-02-01 2024-09-05
          13/02/2024 02/13/2024       | text             | 13/02/2024 02/13/2024
          1.2.10                      | text             | 1.2.10
          1 NA \\N #N/A                | integer          | 1 NULL NULL NULL
          NA DE                       | text             | NA DE
          NA                          | text             | NA
          +5 −3                       | integer          | 5 -3
          "1,5" "1.234,25"            | numeric(18,2)    | 1.50 1234.25
          "1,234,567" "1,234"         | integer          | 1234567 1234
          1.234                       | numeric(18,3)    | 1.234
          1 -Infinity NaN             | double precision | 1 -Infinity NaN
          yes no                      | text             | yes no
          """)
  void typesAColumnByAllItsValues(String values, String type, String read) throws IOException {
    Table table = load("x\n" + values.replace(' ', '\n'));
    Type found = table.fields().getFirst().type();

    assertThat(found).hasToString(type);
    assertThat(String.join(" ", rows(table).map(r -> Values.format(r.getFirst(), found)).toList()))
        .isEqualTo(read);
  }

  @Test
  void tellsOfNumbersThatMayBeASpreadsheetsDates() throws IOException {
    Path file = folder.resolve("t.csv");
    Files.writeString(file, "salary,Hire Date,birth_year\n45292,NA,1990\n51000,45292,1985\n");

    assertThat(Dataset.EMPTY.with(List.of(file)).notes())
        .singleElement()
        .asString()
        .contains("line 3", "hire date", "2024-01-01");
  }

  @Test
  void theLastRowCanStillChangeAType() throws IOException {
    int rows = Table.SEGMENT_ROWS + 10;
    Table table = load("x\n" + "1\n".repeat(rows) + "few\n");

    assertThat(table.fields()).containsExactly(new Field("x", Type.TEXT));
    assertThat(table.rows(rows - 1, 2).row(0)).containsExactly("1");
    assertThat(table.rows(rows - 1, 2).row(1)).containsExactly("few");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,name\n1,\"Zoë, Z\"\n2,\n",
        "\uFEFF\"id\",\"name\"\r\n1,\"Zoë, Z\"\r\n2,\"\"",
        "\n ID , Name \n\n 1 ,\"Zoë, Z\"\n  \n ,\n2,\\N\n\n",
        "sep=;\nid;name;\n1;Zoë, Z;\n2;;\n",
        "id; name\n1; Zoë, Z\n2; \n",
        "Pupils, by number\n\nid\tname\n1\tZoë, Z\n\t\n2\t\n",
        "Exported:,today\nid,name\n1,\"Zoë, Z\"\n2,\n",
        "Pupils, 31 Jan 2024\n\nid,name\n1,\"Zoë, Z\"\n2,\n",
        "id|name\r1|Zoë, Z\r2|\r"
      })
  void readsTheSameTableHoweverItWasSaved(String text) throws IOException {
    Table table = load(text);

    assertThat(table.fields())
        .containsExactly(new Field("id", Type.INTEGER), new Field("name", Type.TEXT));
    assertThat(rows(table)).containsExactly(List.of(1L, "Zoë, Z"), Arrays.asList(2L, null));
  }

  @Test
  void tellsWhatItSkippedAndWhyAColumnStaysText() throws IOException {
    Path file = write("t.csv", "Title\nn,zip,name\n1,007,a\n,,\n2,10,b\n3x,11,c\n".getBytes(UTF_8));

    assertThat(Dataset.EMPTY.with(List.of(file)).notes())
        .map(note -> note.replace(file + ", ", ""))
        .containsExactly(
            "line 2: this is taken as the header, and all above it skipped",
            "line 4: the empty row is skipped",
            "line 6: column \"n\" stays text, because \"3x\" is not a number",
            "line 3: column \"zip\" stays text, because \"007\" would lose its leading zero as a"
                + " number");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          01/02/2024 | dmy           | 2024-02-01
          01/02/2024 | mdy           | 2024-01-02
          1,234      | decimal       | 1234
          1,234      | decimal-comma | 1.234
          1,234      | integer       | 1234
          007        | integer       | 7
          1.50       | text          | 1.50
          1.50       | double        | 1.5
          yes        | boolean       | true
          """)
  void readsAColumnAsTheUserChose(String cell, String type, String read) throws IOException {
    Path file = write("t.csv", ("x\n\"" + cell + "\"\n").getBytes(UTF_8));

    Table table = Loader.load(file, Map.of("t.X", type), new Cancellation()).getFirst();

    assertThat(Values.format(table.rows(0, 1).row(0).getFirst(), table.fields().getFirst().type()))
        .isEqualTo(read);
    assertThat(table.source()).contains(Loader.asItIsNow(file, Map.of("x", type)));
  }

  @Test
  void refusesAChoiceThatCannotBeMet() throws IOException {
    Path file = write("t.csv", "x\n1\n2.5\n".getBytes(UTF_8));

    assertThatThrownBy(() -> Loader.load(file, Map.of("x", "integer"), new Cancellation()))
        .hasMessageEndingWith("line 3: column \"x\": \"2.5\" is not an integer");
    assertThatThrownBy(() -> Loader.load(file, Map.of("y", "text"), new Cancellation()))
        .hasMessageContaining("no CSV or TSV file has that column");
  }

  @Test
  void reportsProgressAndStopsWhenCancelled() throws IOException {
    List<Path> file = List.of(write("t.csv", ("x\n" + "1\n".repeat(200_000)).getBytes(UTF_8)));
    List<Double> shares = Collections.synchronizedList(new ArrayList<>());
    Dataset.EMPTY.with(file, TypeChoices.NONE, new Progress(new Cancellation(), shares::add));
    Cancellation cancellation = new Cancellation();
    Progress cancelling =
        new Progress(
            cancellation,
            share -> {
              if (share > 0.3) {
                cancellation.cancel();
              }
            });

    assertThat(shares).hasSizeGreaterThan(5).allMatch(it -> it >= 0 && it <= 1).endsWith(1.0);
    assertThatThrownBy(() -> Dataset.EMPTY.with(file, TypeChoices.NONE, cancelling))
        .hasMessageContaining("canceling");
  }

  @Test
  void refusesAFileLargerThanTheHeapBeforeReadingIt() throws IOException {
    Path file = folder.resolve("huge.csv");
    try (SeekableByteChannel sparse = Files.newByteChannel(file, CREATE_NEW, WRITE, SPARSE)) {
      sparse.position(Runtime.getRuntime().maxMemory()).write(ByteBuffer.allocate(1));
    }

    assertRefused(file, "53200", "does not fit");
  }

  @Test
  void readsBackWhatWasWritten() throws IOException {
    Session session = new Session(new Catalog(List.of()), Settings.DEFAULTS);
    String sql = "VALUES (1, ''), (NULL, NULL), (2, '\\N'), (3, '=1+1'), (NULL, 'NA')";
    Result result = ((Reply.Rows) session.execute(Statement.of(sql), new Cancellation())).result();
    StringWriter text = new StringWriter();
    ResultCsv.GUARDED.write(result, text, new Cancellation());

    assertThat(rows(load(text.toString())))
        .isEqualTo(IntStream.range(0, 5).mapToObj(result::row).toList());
  }

  @Test
  void tellsOfTheApostrophesThatItTakesOff() throws IOException {
    Path file = write("t.csv", "a,b\n'tis,x\ny,'+49 30\n'=1,'-5\n".getBytes(UTF_8));

    assertThat(Dataset.EMPTY.with(List.of(file)).notes())
        .singleElement()
        .asString()
        .contains("line 3: from here on, 2 values lose an apostrophe");
  }

  @Test
  void aBlankLineIsARowOfAFileWithOneColumn() throws IOException {
    assertThat(rows(load("\nx\n\na\r\n \r\n\r\n")).map(List::getFirst))
        .containsExactly(null, "a", " ", null);
  }

  static Stream<Arguments> malformed() {
    return Stream.of(
        arguments("", "22P04", "line 1: the file is empty"),
        arguments(
            "a,b\n1,2\n\n3\n", "22P04", "line 4: the row has 1 field, but the header on line 1"),
        arguments("a,b\n\"1\n\",2\n3,4,5\n", "22P04", "line 4: the row has 3 fields"),
        arguments("a, A\n", "42701", "line 1: column \"a\" is named more than once"),
        arguments("a,b\n1,2,3\n4,5,6\n", "22P04", "line 2: the row has 3 fields"),
        arguments("a,b\nx,y,z\nu,v,w\n", "22P04", "line 2: the row has 3 fields"),
        arguments("price\n1,5\n2,5\n", "22P04", "line 2: the row has 2 fields"),
        arguments("d\n1/1/2024\n1/2/2024\n", "22P02", "line 3: column \"d\": \"1/2/2024\" could"),
        arguments("a;n\nx;1.234\n", "22P02", "three decimals or be in the thousands"),
        arguments("a,n\nx,\"1,234\"\n", "22P02", "three decimals or be in the thousands"),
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
    String late = "a\n" + "x\n".repeat(200_000) + "Zoë\n";
    assertRefused(write("t.csv", late.getBytes(ISO_8859_1)), "22021", "line 200002");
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
