package planwalk.datasets;

import static org.assertj.core.api.Assertions.assertThat;

import io.trino.tpch.PartSupplier;
import io.trino.tpch.TpchTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Table;

class DatasetKeysTest {
  @ParameterizedTest
  @CsvSource({"university, 4, 8", "flights, 4, 0", "chinook, 11, 11", "tpch, 8, 0"})
  void everyDeclaredConstraintHolds(String name, int keys, int foreignKeys) {
    Catalog catalog = new Catalog(Datasets.load(name).tables());

    assertThat(catalog.tables()).flatMap(Table::keys).hasSize(keys);
    assertThat(catalog.tables()).flatMap(Table::foreignKeys).hasSize(foreignKeys);
    for (Table table : catalog.tables()) {
      for (Constraint.Key key : table.keys()) {
        assertThat(new HashSet<>(rows(table, key.columns())).size())
            .as(key.name())
            .isEqualTo(table.rowCount());
      }
      IntStream.range(0, table.fields().size())
          .filter(table::isNotNull)
          .forEach(
              column ->
                  assertThat(rows(table, List.of(column))).noneMatch(it -> it.contains(null)));
      for (Constraint.ForeignKey key : table.foreignKeys()) {
        assertThat(rows(table, key.columns()))
            .as(key.name())
            .filteredOn(row -> !row.contains(null))
            .isSubsetOf(rows(catalog.find(key.parent()).orElseThrow(), key.parentColumns()));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.001, 0.002, 0.005, 0.0075, 0.01, 0.012, 0.0149, 0.015, 0.0228, 0.024})
  void partsuppHasAKeyAtExactlyTheScalesWhereItIsTrue(double scale) {
    List<List<Long>> pairs = new ArrayList<>();
    for (PartSupplier row : TpchTable.PART_SUPPLIER.createGenerator(scale, 1, 1)) {
      pairs.add(List.of(row.partKey(), row.supplierKey()));
    }

    assertThat(new Tpch(scale).partSuppliersDiffer())
        .isEqualTo(new HashSet<>(pairs).size() == pairs.size());
  }

  private static List<List<Object>> rows(Table table, List<Integer> columns) {
    Page page = table.rows(Positions.of(columns), 0, table.rowCount());
    return IntStream.range(0, page.size()).mapToObj(page::row).toList();
  }
}
