package planwalk.executor.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.type.Values;

/**
 * Each line of a table is an expression and what PostgreSQL 15 gave for it, in the C.UTF-8 locale:
 * its type and its value cast to text, or its SQLSTATE.
 */
class PostgresAnswersTest {
  private static final Path TABLES = Path.of("src/test/resources/expressions");

  @ParameterizedTest
  @ValueSource(strings = {"logic", "numbers", "casts", "text", "time"})
  void agreesWithPostgres(String topic) throws IOException {
    assertThat(Files.readAllLines(TABLES.resolve(topic + ".txt")))
        .isNotEmpty()
        .allSatisfy(
            line -> {
              String[] sides = line.split(" => ", 2);
              assertThat(answer(sides[0])).as(sides[0]).isEqualTo(sides[1]);
            });
  }

  static String answer(String sql) {
    try {
      Scalar scalar = ExpressionReader.read(sql);
      Object value = Evaluator.valueOf(scalar);
      String text = Values.format(value, scalar.type());
      return scalar.type().kind() + " " + (value instanceof String ? "'" + text + "'" : text);
    } catch (SqlException error) {
      return "error " + error.state().code();
    }
  }
}
