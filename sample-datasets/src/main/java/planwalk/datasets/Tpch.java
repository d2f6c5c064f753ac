package planwalk.datasets;

import io.trino.tpch.CustomerGenerator;
import io.trino.tpch.Distributions;
import io.trino.tpch.LineItemGenerator;
import io.trino.tpch.NationGenerator;
import io.trino.tpch.OrderGenerator;
import io.trino.tpch.PartGenerator;
import io.trino.tpch.PartSupplierGenerator;
import io.trino.tpch.RegionGenerator;
import io.trino.tpch.SupplierGenerator;
import io.trino.tpch.TextPool;
import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import planwalk.datasets.input.Progress;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.settings.Machine;

/** Generates the TPC-H tables. Each is cut into parts of about a segment, made in parallel. */
record Tpch(double scale) {
  /** Below this there are too few suppliers for a part to have four. */
  private static final double SMALLEST_SCALE = 0.001;

  private static final long MEGABYTE = 1 << 20;
  private static final long BYTES_AT_SCALE_ONE = 750 * MEGABYTE;

  private static final long ROWS_AT_SCALE_ONE = 8_660_000;

  /** The generator cuts its comments from this much text, a size that TPC-H fixes. */
  private static final int TEXT_POOL_BYTES = 300 << 20;

  /** The text, and the parts in hand. */
  private static final long BYTES_WHILE_GENERATING = 400 * MEGABYTE;

  /** Leaves a margin below a segment, because an order's number of lines varies. */
  private static final int ROWS_PER_PART = Table.SEGMENT_ROWS / 16 * 15;

  static Tpch atScale(String scale) {
    if (!scale.matches("\\d*\\.?\\d+") || Double.parseDouble(scale) < SMALLEST_SCALE) {
      throw new SqlException(
              SqlState.INVALID_PARAMETER_VALUE, "invalid TPC-H scale \"" + scale + "\"")
          .withHint("The scale is a number from " + SMALLEST_SCALE + " up, as in tpch:0.1.");
    }
    return new Tpch(Double.parseDouble(scale));
  }

  /** One table's generator, for a part of so many. */
  private interface Parts<E> {
    Iterable<E> rows(int part, int parts);
  }

  List<Table> tables(Progress progress) {
    requireRoom();
    double textShare = 1 / (1 + 2 * scale);
    Distributions words = Distributions.getDefaultDistributions();
    // The generator's own pool would stay in memory for good.
    var pool = new TextPool(TEXT_POOL_BYTES, words, progress.between(0, textShare)::reached);
    Supplier<TextPool> text = () -> pool;
    var made = new AtomicLong();
    Progress rest = progress.between(textShare, 1);
    IntConsumer onRows =
        rows -> rest.reached(Math.min(1, made.addAndGet(rows) / (ROWS_AT_SCALE_ONE * scale)));
    List<Table> tables =
        List.of(
            generate(
                TpchTable.LINE_ITEM,
                6_000_000,
                onRows,
                (part, of) -> new LineItemGenerator(scale, part, of, words, text)),
            generate(
                TpchTable.ORDERS,
                1_500_000,
                onRows,
                (part, of) -> new OrderGenerator(scale, part, of, words, text)),
            generate(
                TpchTable.CUSTOMER,
                150_000,
                onRows,
                (part, of) -> new CustomerGenerator(scale, part, of, words, text)),
            generate(
                TpchTable.PART,
                200_000,
                onRows,
                (part, of) -> new PartGenerator(scale, part, of, words, text)),
            generate(
                TpchTable.PART_SUPPLIER,
                800_000,
                onRows,
                (part, of) -> new PartSupplierGenerator(scale, part, of, text)),
            generate(
                TpchTable.SUPPLIER,
                10_000,
                onRows,
                (part, of) -> new SupplierGenerator(scale, part, of, words, text)),
            generate(TpchTable.NATION, 0, onRows, (_, _) -> new NationGenerator(words, text)),
            generate(TpchTable.REGION, 0, onRows, (_, _) -> new RegionGenerator(words, text)));
    return DatasetKeys.tpch(tables, partSuppliersDiffer());
  }

  /**
   * TPC-H puts a part's four suppliers a fixed step apart, modulo their number. At a few small
   * scales a step comes round to the same supplier, and then partsupp has no key.
   */
  boolean partSuppliersDiffer() {
    long suppliers = (long) (10_000 * scale);
    long parts = (long) (200_000 * scale);
    return LongStream.rangeClosed(0, (parts - 1) / suppliers)
        .map(round -> suppliers / 4 + round)
        .noneMatch(step -> 2 * step % suppliers == 0 || 3 * step % suppliers == 0);
  }

  private void requireRoom() {
    long needed = (long) (BYTES_WHILE_GENERATING + BYTES_AT_SCALE_ONE * scale);
    long free = Machine.freeHeap();
    if (needed > free) {
      throw new SqlException(
              SqlState.OUT_OF_MEMORY,
              "TPC-H at this scale needs about %d MB of memory, and %d MB is free"
                  .formatted(needed / MEGABYTE, free / MEGABYTE))
          .withHint("Choose a smaller scale.");
    }
  }

  private <E extends TpchEntity> Table generate(
      TpchTable<E> source, int rowsPerScale, IntConsumer onRows, Parts<E> generator) {
    List<Field> fields =
        source.getColumns().stream()
            .map(column -> new Field(column.getColumnName(), typeOf(column)))
            .toList();
    Table empty = Table.empty(source.getTableName(), fields);
    int parts = (int) Math.max(1, Math.ceil(rowsPerScale * scale / ROWS_PER_PART));
    return IntStream.rangeClosed(1, parts)
        .parallel()
        .mapToObj(
            part -> {
              Page page = page(source, generator.rows(part, parts));
              onRows.accept(page.size());
              return empty.append(page);
            })
        .reduce(empty, Table::append);
  }

  private static <E extends TpchEntity> Page page(TpchTable<E> source, Iterable<E> rows) {
    List<TpchColumn<E>> columns = source.getColumns();
    List<VectorBuilder> builders =
        columns.stream().map(column -> new VectorBuilder(typeOf(column), ROWS_PER_PART)).toList();
    List<Consumer<E>> writers =
        IntStream.range(0, columns.size())
            .mapToObj(i -> writer(columns.get(i), builders.get(i)))
            .toList();
    for (E row : rows) {
      writers.forEach(writer -> writer.accept(row));
    }
    return Page.of(
        builders.getFirst().size(), builders.stream().map(VectorBuilder::build).toList());
  }

  private static Type typeOf(TpchColumn<?> column) {
    return switch (column.getType().getBase()) {
      case IDENTIFIER -> Type.BIGINT;
      case INTEGER -> Type.INTEGER;
      case DATE -> Type.DATE;
      case DOUBLE -> Type.decimal(15, 2);
      case VARCHAR -> Type.TEXT;
    };
  }

  private static <E extends TpchEntity> Consumer<E> writer(TpchColumn<E> column, VectorBuilder to) {
    return switch (column.getType().getBase()) {
      case IDENTIFIER -> row -> to.appendLong(column.getIdentifier(row));
      case INTEGER -> row -> to.appendLong(column.getInteger(row));
      case DATE -> row -> to.appendLong(column.getDate(row));
      // The generator divides whole cents by 100, so rounding gets them back exactly.
      case DOUBLE -> row -> to.appendLong(Math.round(column.getDouble(row) * 100));
      case VARCHAR -> row -> to.append(column.getString(row));
    };
  }
}
