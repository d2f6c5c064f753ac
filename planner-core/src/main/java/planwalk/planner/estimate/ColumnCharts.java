package planwalk.planner.estimate;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.ColumnChart;
import planwalk.planner.walk.ColumnChart.Bar;
import planwalk.planner.walk.ColumnChart.Kind;

/** Sorts the sample of a column into bars, and counts the rows of each that a condition keeps. */
record ColumnCharts(ColumnFacts facts) {
  private static final int MOST_CHARTS = 2;
  private static final int MOST_VALUES = 12;
  private static final int MOST_COMMON = 6;
  private static final int MOST_RANGES = 25;

  private record Tally(int rows, int kept) {
    static final Tally NONE = new Tally(0, 0);

    Tally plus(Tally other) {
      return new Tally(rows + other.rows, kept + other.kept);
    }

    Bar bar(String label, String covers) {
      return new Bar(label, covers, rows, kept, false);
    }
  }

  List<ColumnChart> plain(Collection<Column> columns) {
    return charted(columns).stream().map(column -> chart(column, Expr.TRUE)).toList();
  }

  /** Each column is shaded by what the condition asks of it alone, or else by all of it. */
  List<ColumnChart> shaded(Expr condition) {
    List<ColumnChart> charts = new ArrayList<>();
    for (Column column : charted(Exprs.columns(condition))) {
      Expr own = ColumnFacts.about(column, condition);
      charts.add(chart(column, Exprs.isTrue(own) ? condition : own));
    }
    return List.copyOf(charts);
  }

  private List<Column> charted(Collection<Column> columns) {
    return columns.stream()
        .filter(column -> facts.origin(column).filter(it -> it.table().rowCount() > 0).isPresent())
        .distinct()
        .limit(MOST_CHARTS)
        .toList();
  }

  private ColumnChart chart(Column column, Expr condition) {
    Origin origin = facts.origin(column).orElseThrow();
    Optional<int[]> passed = facts.sampledRowsThatPass(condition);
    BitSet kept = new BitSet();
    passed.ifPresent(rows -> Arrays.stream(rows).forEach(kept::set));
    Vector sample = origin.sample();
    NavigableMap<Object, Tally> values = new TreeMap<>(Values::compare);
    Tally nulls = Tally.NONE;
    for (int row = 0; row < sample.size(); row++) {
      Tally one = new Tally(1, kept.get(row) ? 1 : 0);
      Object value = sample.get(row);
      if (value == null) {
        nulls = nulls.plus(one);
      } else {
        values.merge(value, one, Tally::plus);
      }
    }
    Kind kind = kindFor(values);
    List<Bar> bars =
        new ArrayList<>(
            switch (kind) {
              case VALUES -> eachValue(values.entrySet(), column.type());
              case HISTOGRAM -> ranges(values);
              case COMMON_VALUES -> commonValues(values, column.type());
            });
    if (nulls.rows > 0) {
      bars.add(new Bar("NULL", "NULL", nulls.rows, nulls.kept, true));
    }
    return new ColumnChart(
        column.label(),
        kind,
        summary(origin.counts()),
        sample.size(),
        passed.map(_ -> ExprText.of(condition)),
        List.copyOf(bars));
  }

  private static String summary(Statistics.Counts counts) {
    return Words.number(counts.distinct())
        + " distinct, "
        + (counts.nullShare() == 0 ? "no" : ShareText.percent(counts.nullShare()))
        + " NULL";
  }

  private static Kind kindFor(NavigableMap<Object, Tally> values) {
    if (values.size() <= MOST_VALUES) {
      return Kind.VALUES;
    }
    double span = position(values.lastKey()) - position(values.firstKey());
    return Double.isFinite(span) && span > 0 ? Kind.HISTOGRAM : Kind.COMMON_VALUES;
  }

  private static List<Bar> eachValue(Collection<Map.Entry<Object, Tally>> values, Type type) {
    List<Bar> bars = new ArrayList<>();
    for (Map.Entry<Object, Tally> value : values) {
      String label = Values.format(value.getKey(), type);
      bars.add(value.getValue().bar(label, label));
    }
    return bars;
  }

  private static List<Bar> commonValues(Map<Object, Tally> values, Type type) {
    List<Map.Entry<Object, Tally>> ranked = new ArrayList<>(values.entrySet());
    ranked.sort(Comparator.comparingInt(it -> -it.getValue().rows));
    int common =
        (int) ranked.stream().limit(MOST_COMMON).filter(it -> it.getValue().rows > 1).count();
    List<Bar> bars = eachValue(ranked.subList(0, common), type);
    List<Map.Entry<Object, Tally>> rest = ranked.subList(common, ranked.size());
    Tally others = rest.stream().map(Map.Entry::getValue).reduce(Tally.NONE, Tally::plus);
    String label = common == 0 ? "no value twice" : "others";
    bars.add(others.bar(label, Words.count(rest.size(), "different value")));
    return bars;
  }

  /** Ranges of a round width, from a round number. Times are counted in days. */
  private static List<Bar> ranges(NavigableMap<Object, Tally> values) {
    Object least = values.firstKey();
    double span = position(values.lastKey()) - position(least);
    boolean isWhole = !(least instanceof Double || least instanceof BigDecimal);
    BigDecimal width = roundAbove(Math.max(span / (MOST_RANGES - 1), isWhole ? 1 : 0));
    BigDecimal first = rangeOf(least, width);
    NavigableMap<Integer, Tally> ranges = new TreeMap<>();
    values.forEach(
        (value, tally) ->
            ranges.merge(rangeOf(value, width).subtract(first).intValue(), tally, Tally::plus));
    List<Bar> bars = new ArrayList<>();
    for (int i = 0; i <= ranges.lastKey(); i++) {
      BigDecimal from = first.add(BigDecimal.valueOf(i)).multiply(width);
      String label = label(from, least);
      String covers = label + " to under " + label(from.add(width), least);
      bars.add(ranges.getOrDefault(i, Tally.NONE).bar(label, covers));
    }
    return bars;
  }

  private static BigDecimal rangeOf(Object value, BigDecimal width) {
    return BigDecimal.valueOf(position(value)).divide(width, 0, RoundingMode.FLOOR);
  }

  /** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that reaches a number. */
  private static BigDecimal roundAbove(double number) {
    BigDecimal exact = BigDecimal.valueOf(Math.max(number, Double.MIN_NORMAL));
    int exponent = exact.precision() - exact.scale() - 1;
    return DoubleStream.of(1, 2, 5, 10)
        .mapToObj(multiple -> BigDecimal.valueOf(multiple).scaleByPowerOfTen(exponent))
        .filter(width -> width.compareTo(exact) >= 0)
        .findFirst()
        .orElseThrow();
  }

  /** Where a value lies on a line, or NaN if its type has none. */
  private static double position(Object value) {
    return switch (value) {
      case Number number -> number.doubleValue();
      case LocalDate date -> (double) date.toEpochDay();
      case LocalDateTime time -> position(time.toLocalDate());
      default -> Double.NaN;
    };
  }

  private static String label(BigDecimal position, Object like) {
    return like instanceof Number
        ? Values.format(position.doubleValue(), Type.DOUBLE)
        : Values.format(LocalDate.ofEpochDay(position.longValue()), Type.DATE);
  }
}
