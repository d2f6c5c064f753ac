package planwalk.executor.expression;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.function.Arguments;
import planwalk.executor.function.RowFunction;
import planwalk.executor.function.Signature;
import planwalk.executor.function.text.LikePattern;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/** On random pages, the kernels give what the definitions give for one boxed row at a time. */
class KernelAgreementTest {
  private static final List<Type> NUMBERS =
      List.of(
          Type.SMALLINT,
          Type.INTEGER,
          Type.BIGINT,
          Type.decimal(5, 1),
          Type.decimal(15, 2),
          Type.decimal(30, 4),
          Type.NUMERIC,
          Type.REAL,
          Type.DOUBLE);
  private static final List<Type> TIMES = List.of(Type.DATE, Type.TIMESTAMP);
  private static final List<List<Type>> FAMILIES =
      List.of(
          NUMBERS,
          NUMBERS,
          TIMES,
          List.of(Type.TEXT),
          List.of(Type.INTERVAL),
          List.of(Type.BOOLEAN));
  private static final int TRIALS = 400;
  private static final String FAILS = "fails";

  private final Random random = new Random(20);
  private final RandomColumns columns = new RandomColumns(random);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a = b",
        "a <> b",
        "a < b",
        "a <= b",
        "a > b",
        "a >= b",
        "(a >= b) and (a < c)",
        "(a > b) and (a <= c) and (b <> c)",
        "(a = b) or not (b < c) or (c is null)",
        "(a is distinct from b) and (b is not distinct from c)",
        "((a < b) is not true) = ((b < c) is false)",
        "a in (b, c)",
        "case when a < b then a when b < c then b else c end",
        "nullif(a, b)",
        "least(a, b, c)",
        "greatest(a, b)",
        "coalesce(a, b, c)"
      })
  void testsAndBranches(String sql) {
    check(sql, () -> draw(pick(FAMILIES)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a + b",
        "a - b",
        "a * b",
        "a / b",
        "a::int8 % b::int",
        "a::numeric(20,3) % b::numeric(9,1)",
        "-a",
        "abs(a)",
        "a::int2",
        "a::int8",
        "a::numeric(3,0)",
        "a::numeric(18,3)",
        "round(a)",
        "floor(a)",
        "ceil(a)",
        "trunc(a)",
        "a::int8::text",
        "(a::int / 7) + (b::int % 1000)",
        "(a::numeric / b::numeric) >= c::numeric",
        "(a::numeric * b::numeric) = (c::numeric / 3)",
        "a::float8"
      })
  void arithmetic(String sql) {
    check(sql, () -> draw(NUMBERS));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a::date + b",
        "a::date - b",
        "a::date - '2000-03-01'::date",
        "a + c",
        "c + a",
        "a - c",
        "extract(year from a)",
        "extract(month from a)",
        "extract(day from a)"
      })
  void time(String sql) {
    check(sql, () -> List.of(pick(TIMES), Type.INTEGER, Type.INTERVAL));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a || b",
        "length(a)",
        "substring(a, c)",
        "substring(a, c, 2)",
        "substring(a, -1, c)",
        "a like b",
        "a ilike b",
        "upper(a)",
        "lower(a)",
        "left(a, c)",
        "right(a, c)",
        "strpos(a, b)",
        "concat(a, b)",
        "a::int"
      })
  void text(String sql) {
    check(sql, () -> List.of(Type.TEXT, Type.TEXT, Type.INTEGER));
  }

  @Test
  void everyAsciiLetterChangesCase() {
    String ascii = IntStream.range(1, 128).mapToObj(Character::toString).collect(joining());
    Page page = Page.of(Vector.of(Type.TEXT, ascii, "zZ@[`{"));
    for (String sql : List.of("upper(a)", "lower(a)", "a ilike '%Z@%'")) {
      checkEachRow(ExpressionReader.read(sql, new Field("a", Type.TEXT)), List.of(page));
    }
  }

  /**
   * Later pages widen the range that is looked up, and some values in it fail but are in no row.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "extract(dow from ('2000-02-01'::date + a))",
        "date_trunc('month', '2000-02-01'::date + a)",
        "to_char('2000-02-01'::date + a, 'YYYY Mon')",
        "concat(a, '!')",
        "7.5 / a"
      })
  void aNarrowRangeIsLookedUp(String sql) {
    List<Page> pages = new ArrayList<>();
    for (int reach : new int[] {20, 20, 70, 5, -70}) {
      Object[] values = new Object[400];
      Arrays.setAll(
          values,
          i ->
              i % 9 == 0
                  ? null
                  : (Object) (2L * (i % reach) * (i % 2 == 0 ? 1 : Integer.signum(reach)) + 1));
      pages.add(Page.of(Vector.of(Type.INTEGER, values)));
    }
    checkEachRow(ExpressionReader.read(sql, new Field("a", Type.INTEGER)), pages);
  }

  private static void checkEachRow(Scalar scalar, List<Page> pages) {
    Evaluator evaluator = Evaluator.of(scalar, new Bindings());
    for (Page page : pages) {
      Vector result = evaluator.evaluate(page);
      for (int row = 0; row < page.size(); row++) {
        assertThat(result.get(row)).isEqualTo(define(scalar, page.row(row)));
      }
    }
  }

  @Test
  void likeAgreesWithARegularExpression() {
    for (int trial = 0; trial < 50_000; trial++) {
      String text = (String) columns.value(Type.TEXT, random.nextBoolean());
      String any = random.nextBoolean() ? "%" : "";
      String like =
          any + columns.value(Type.TEXT, false) + any + columns.value(Type.TEXT, false) + any;
      boolean expected = Pattern.matches(like.replace("_", ".").replace("%", ".*"), text);
      assertThat(LikePattern.of(like, "", false).matches(text))
          .as("%s LIKE %s", text, like)
          .isEqualTo(expected);
    }
  }

  private void check(String sql, Supplier<List<Type>> typesOfColumns) {
    int answered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      List<Type> types = typesOfColumns.get();
      int size = random.nextInt(1, 12);
      Page page = Page.of(size, types.stream().map(type -> columns.column(type, size)).toList());
      Field[] fields =
          IntStream.range(0, 3)
              .mapToObj(i -> new Field("abc".substring(i, i + 1), types.get(i)))
              .toArray(Field[]::new);
      Scalar scalar = withConstants(ExpressionReader.read(sql, fields), page, random.nextInt(8));
      Evaluator evaluator = Evaluator.of(scalar, new Bindings());
      Object expected =
          outcome(
              () ->
                  IntStream.range(0, size).mapToObj(row -> define(scalar, page.row(row))).toList());
      Object actual =
          outcome(
              () -> {
                Vector result = evaluator.evaluate(page);
                return IntStream.range(0, result.size()).mapToObj(result::get).toList();
              });
      assertThat(actual).as("trial %d of %s", trial, scalar).isEqualTo(expected);
      if (expected instanceof List<?> values) {
        answered++;
        if (scalar.type().equals(Type.BOOLEAN)) {
          IntPredicate isTrue = row -> Boolean.TRUE.equals(values.get(row));
          assertThat(evaluator.select(page))
              .as("trial %d of %s", trial, scalar)
              .isEqualTo(IntStream.range(0, size).filter(isTrue).toArray());
        }
      }
    }
    assertThat(answered).isPositive();
  }

  /** Puts the first row's value in place of each column whose bit is set. */
  private static Scalar withConstants(Scalar scalar, Page page, int bits) {
    return switch (scalar) {
      case Scalar.Input(int index, Type type) when (bits >> index & 1) != 0 ->
          new Scalar.Constant(page.column(index).get(0), type);
      case Scalar.Call(var function, var arguments, var type, var span) ->
          new Scalar.Call(
              function,
              arguments.stream().map(a -> withConstants(a, page, bits)).toList(),
              type,
              span);
      default -> scalar;
    };
  }

  private static Object outcome(Supplier<Object> computation) {
    try {
      return computation.get();
    } catch (SqlException _) {
      return FAILS;
    }
  }

  private static Object define(Scalar scalar, List<Object> row) {
    if (!(scalar instanceof Scalar.Call call)) {
      return scalar instanceof Scalar.Input input
          ? row.get(input.index())
          : ((Scalar.Constant) scalar).value();
    }
    List<Object> x = new ArrayList<>();
    call.arguments().forEach(argument -> x.add(define(argument, row)));
    if (call.function().isStrict() && x.contains(null)) {
      return null;
    }
    List<Type> types = call.arguments().stream().map(Scalar::type).toList();
    return switch (call.function()) {
      case AND -> settle(x, false);
      case OR -> settle(x, true);
      case NOT -> x.contains(false);
      case IS_NULL -> x.contains(null);
      case IS_NOT_TRUE -> !x.contains(true);
      case IS_FALSE -> x.contains(false);
      case EQUAL -> order(x) == 0;
      case NOT_EQUAL -> order(x) != 0;
      case LESS -> order(x) < 0;
      case LESS_OR_EQUAL -> order(x) <= 0;
      case GREATER -> order(x) > 0;
      case GREATER_OR_EQUAL -> order(x) >= 0;
      case IS_NOT_DISTINCT_FROM -> same(x);
      case IS_DISTINCT_FROM -> !same(x);
      case IN -> settle(x.stream().skip(1).map(item -> equal(x.getFirst(), item)).toList(), true);
      case COALESCE -> x.stream().filter(value -> value != null).findFirst().orElse(null);
      case CASE -> firstTaken(x);
      default ->
          RowFunction.of(new Signature(call.function(), types, call.type()))
              .apply(new Arguments(types, x));
    };
  }

  private static Object firstTaken(List<Object> x) {
    if (x.size() == 1) {
      return x.getFirst();
    }
    return Boolean.TRUE.equals(x.getFirst()) ? x.get(1) : firstTaken(x.subList(2, x.size()));
  }

  private static Object settle(List<Object> truths, boolean decisive) {
    if (truths.contains(decisive)) {
      return decisive;
    }
    return truths.contains(null) ? null : !decisive;
  }

  private static Object equal(Object a, Object b) {
    return (a == null || b == null) ? null : Values.compare(a, b) == 0;
  }

  private static boolean same(List<Object> x) {
    return x.contains(null) ? x.get(0) == null && x.get(1) == null : order(x) == 0;
  }

  private static int order(List<Object> x) {
    return Values.compare(x.get(0), x.get(1));
  }

  private List<Type> draw(List<Type> family) {
    Type first = pick(family);
    return List.of(
        first,
        random.nextBoolean() ? first : pick(family),
        random.nextBoolean() ? first : pick(family));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
