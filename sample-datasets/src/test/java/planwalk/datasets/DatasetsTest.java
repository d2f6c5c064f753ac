package planwalk.datasets;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.trino.tpch.LineItem;
import io.trino.tpch.TpchTable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.datasets.input.Progress;
import planwalk.executor.error.SqlException;
import planwalk.executor.page.Page;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.settings.Settings;

class DatasetsTest {
  @Test
  void generatingStopsWhenCancelled() {
    Cancellation cancellation = new Cancellation();
    Progress cancelling = new Progress(cancellation, _ -> cancellation.cancel());

    assertThatThrownBy(() -> Datasets.load("tpch:0.1", cancelling)).hasMessageContaining("cancel");
  }

  @Test
  void enrolledSpillsOnceOnItsStudentsAndHasAHotCourse() {
    Dataset university = Datasets.load("university");
    Table enrolled = table(university, "enrolled");
    List<Object> students = column(enrolled, 0);
    long rowsThatFit = 3 * (5 - 2);

    assertThat(university.settings()).isEqualTo(Settings.CLASSROOM);
    assertThat(students).hasSizeGreaterThan((int) rowsThatFit).containsOnlyOnce((Object) null);
    assertThat(
            students.stream()
                .filter(Objects::nonNull)
                .collect(groupingBy(id -> (Long) id % 4, counting()))
                .values())
        .hasSize(4)
        .allMatch(rows -> rows <= rowsThatFit);
    assertThat(column(enrolled, 1)).filteredOn(Long.valueOf(101)::equals).hasSize(10);
  }

  @Test
  void flightsHasEveryRowAndItsNulls() {
    Dataset dataset = Datasets.load("flights");
    Table flights = table(dataset, "flights");

    assertThat(dataset.tables().stream().collect(toMap(Table::name, Table::rowCount)))
        .isEqualTo(
            Map.of(
                "flights",
                27_004,
                "planes",
                3322,
                "airports",
                1458,
                "airlines",
                16,
                "weather",
                2226));
    assertThat(flights.fields())
        .contains(new Field("dep_delay", Type.INTEGER), new Field("time_hour", Type.TIMESTAMP));
    assertThat(column(flights, flights.fields().indexOf(new Field("tailnum", Type.TEXT))))
        .filteredOn(Objects::isNull)
        .hasSize(155);
  }

  @Test
  void chinookHasItsRowsAndTheirAccents() {
    Dataset chinook = Datasets.load("chinook");

    assertThat(chinook.tables().stream().mapToInt(Table::rowCount).sum()).isEqualTo(15_607);
    assertThat(table(chinook, "customer").rows(0, 1).row(0)).startsWith(1L, "Luís", "Gonçalves");
  }

  @Test
  void tpchInPartsIsWhatTheGeneratorGivesInOne() {
    Table lineitem = table(Datasets.load("tpch:0.02"), "lineitem");
    Page rows = lineitem.rows(0, lineitem.rowCount());
    List<Field> fields = lineitem.fields();

    assertThat(fields)
        .contains(new Field("l_orderkey", Type.BIGINT), new Field("l_tax", Type.decimal(15, 2)));
    int row = 0;
    for (LineItem item : TpchTable.LINE_ITEM.createGenerator(0.02, 1, 1)) {
      if (row % 97 == 0) {
        List<Object> values = rows.row(row);
        List<String> spelled =
            IntStream.range(0, fields.size())
                .mapToObj(i -> Values.format(values.get(i), fields.get(i).type()))
                .toList();
        // The generator spells a quantity without its decimals.
        assertThat(String.join("|", spelled).replaceFirst("\\.00", "") + "|")
            .isEqualTo(item.toLine());
      }
      row++;
    }
    assertThat(lineitem.rowCount()).isEqualTo(row);
  }

  @ParameterizedTest
  @CsvSource({
    "northwind, 42704",
    "tpch:, 22023",
    "tpch:0, 22023",
    "tpch:NaN, 22023",
    "tpch:99999, 53200"
  })
  void refusesAtOnce(String name, String state) {
    assertThat(catchThrowableOfType(SqlException.class, () -> Datasets.load(name)).state().code())
        .isEqualTo(state);
  }

  private static Table table(Dataset dataset, String name) {
    return new Catalog(dataset.tables()).find(name).orElseThrow();
  }

  private static List<Object> column(Table table, int index) {
    return IntStream.range(0, table.rowCount())
        .mapToObj(table.rows(0, table.rowCount()).column(index)::get)
        .toList();
  }
}
