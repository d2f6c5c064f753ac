package planwalk.executor.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Casts;
import planwalk.executor.function.Function;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

class EvaluatorTest {
  private static final Vector NUMBERS = Vector.of(Type.INTEGER, 0L, 5L, null, 20L);

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          (x <> 0) and (10 / x > 1);                       [false, true, null, false]
          (x = 0) or (10 / x > 1);                         [true, true, null, false]
          not ((x <> 0) and (10 / x > 1));                 [true, false, null, true]
          case when x = 0 then -1 else 10 / x end;         [-1, 2, null, 0]
          case when x = 0 then 0 when 10 / x > 1 then 1 else 2 end; [0, 1, 2, 2]
          case when x > 99 then 1 / 0 else x end;          [0, 5, null, 20]
          coalesce(nullif(x, 5), 10 / x, 7, 1 / 0);        [0, 2, 7, 20]
          """)
  void guardsProtectWhatFollows(String sql, String expected) {
    assertThat(values(sql, NUMBERS)).hasToString(expected);
  }

  @Test
  void guardsHoldInAFilter() {
    Page page = Page.of(NUMBERS);
    assertThat(evaluator("(x <> 0) and (10 / x > 1)", NUMBERS).select(page)).containsExactly(1);
    assertThat(evaluator("(x = 0) or (10 / x > 1)", NUMBERS).select(page)).containsExactly(0, 1);
  }

  @Test
  void anErrorPointsAtTheCallThatFailed() {
    SqlException error = failure(() -> values("abs(100 / x) + 1", NUMBERS));
    assertThat(error.state()).isEqualTo(SqlState.DIVISION_BY_ZERO);
    assertThat(error.span()).isEqualTo(new Span(4, 11));
  }

  @Test
  void aFailingConstantRaisesOnlyWhenThereIsARow() {
    assertThat(values("x + (1 / 0)", Vector.of(Type.INTEGER))).isEmpty();
    assertThat(failure(() -> values("x + (1 / 0)", NUMBERS)).state())
        .isEqualTo(SqlState.DIVISION_BY_ZERO);
  }

  @Test
  void aDictionaryEntryThatNoRowUsesCannotFail() {
    Vector text = Vector.of(Type.TEXT, "1", "oops").gather(new int[5]);
    assertThat(values("x::int", text)).hasToString("[1, 1, 1, 1, 1]");
  }

  @Test
  void decimalsStayInLongsUntilTheyOutgrowThem() {
    Vector prices = Vector.of(Type.decimal(15, 2), new BigDecimal("9999999999999.99"), null);
    assertThat(evaluator("x * (1 - 0.05)", prices).evaluate(Page.of(prices)))
        .isInstanceOf(LongVector.class);
    assertThat(values("x * x", prices)).hasToString("[99999999999999800000000000.0001, null]");
  }

  @Test
  void aParameterIsReadAtEachEvaluation() {
    Bindings bindings = new Bindings();
    List<Scalar> operands =
        List.of(new Scalar.Input(0, Type.INTEGER), new Scalar.Parameter(3, Type.INTEGER));
    Evaluator greater =
        Evaluator.of(
            new Scalar.Call(Function.GREATER, operands, Type.BOOLEAN, Span.NONE), bindings);
    bindings.set(3, 1L);
    assertThat(greater.select(Page.of(NUMBERS))).containsExactly(1, 3);
    bindings.set(3, 10L);
    assertThat(greater.select(Page.of(NUMBERS))).containsExactly(3);
    bindings.set(3, null);
    assertThat(greater.select(Page.of(NUMBERS))).isEmpty();
  }

  @Test
  void randomDiffersForEachRow() {
    assertThat(values("random() + 1", NUMBERS)).doesNotHaveDuplicates();
  }

  @Test
  @Timeout(20)
  void aHugeInListIsOneLookUpForEachRow() {
    List<Scalar> operands = new ArrayList<>(List.of(new Scalar.Input(0, Type.BIGINT)));
    LongStream.range(0, 100_000)
        .forEach(i -> operands.add(new Scalar.Constant(3 * i, Type.BIGINT)));
    Scalar in = new Scalar.Call(Function.IN, operands, Type.BOOLEAN, Span.NONE);
    Page page =
        Page.of(new LongVector(Type.BIGINT, LongStream.range(0, 1_000_000).toArray(), null));
    assertThat(Evaluator.of(in, new Bindings()).select(page))
        .isEqualTo(IntStream.range(0, 100_000).map(i -> 3 * i).toArray());
  }

  @Test
  void storingRefusesTheTextThatACastCuts() {
    assertThat(Casts.parse("ab  ", Type.varchar(3))).isEqualTo("ab ");
    assertThat(failure(() -> Casts.parse("abcd", Type.varchar(3))).state())
        .isEqualTo(SqlState.STRING_DATA_RIGHT_TRUNCATION);
  }

  /** PostgreSQL answers these, or has wider limits. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          'NaN'::numeric;                            0A000
          to_char('2024-01-01'::date, 'DDth');       0A000
          '0001-01-01'::date - 1;                    22008
          'Jan 8 1999'::date;                        22007
          repeat('ab', 100000000);                   54000
          lpad('a', 100000000);                      54000
          """)
  void refusesWhatItCannotAnswer(String sql, String state) {
    assertThat(PostgresAnswersTest.answer(sql)).isEqualTo("error " + state);
  }

  private static Evaluator evaluator(String sql, Vector x) {
    return Evaluator.of(ExpressionReader.read(sql, new Field("x", x.type())), new Bindings());
  }

  private static List<Object> values(String sql, Vector x) {
    Vector result = evaluator(sql, x).evaluate(Page.of(x));
    return IntStream.range(0, result.size()).mapToObj(result::get).toList();
  }

  private static SqlException failure(Runnable action) {
    return catchThrowableOfType(SqlException.class, action::run);
  }
}
