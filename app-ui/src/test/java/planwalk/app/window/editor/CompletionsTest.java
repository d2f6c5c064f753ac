package planwalk.app.window.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.error.Span;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/** A ^ marks the caret. */
class CompletionsTest {
  private static final List<Table> TABLES =
      List.of(
          table("student", "id", "name", "year"),
          table("enrolled", "student_id", "grade"),
          table("odd", "order", "First Name"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          SELECT * FROM st^                                     | student
          SELECT * FROM student, en^                            | enrolled
          SELECT * FROM (SELECT 1, 2) t, en^                    | enrolled
          SELECT * FROM public.^                                | student enrolled odd
          SELECT s.^ FROM student s                             | id name year
          SELECT E.^ FROM student s JOIN enrolled AS e ON true  | student_id grade
          SELECT student.N^ FROM student                        | name
          SELECT st^ FROM enrolled                              | student_id
          SELECT gr^                                            | grade
          SELECT 1 FROM enrolled e ORDER BY 1, ^                | student_id grade e
          SELECT 1 FROM student s; SELECT s.^ FROM enrolled s   | student_id grade
          SELECT o.^ FROM odd o                                 | "order" "First Name"
          SELECT x.^ FROM student s                             | ``
          SELECT * FROM student s^                              | ``
          SELECT id AS na^ FROM student                         | ``
          SELECT 'na^' FROM student                             | ``
          SELECT -- na^                                         | ``
          ^                                                     | ``
          """)
  void offersTheNamesThatFit(String text, String names) {
    assertThat(
            at(text).names().stream().map(Completions.Name::sql).collect(Collectors.joining(" ")))
        .isEqualTo(names);
  }

  @Test
  void replacesTheWholeWordAtTheCaret() {
    assertThat(at("SELECT na^xx FROM student").word()).isEqualTo(new Span(7, 11));
  }

  @Test
  void waitsToBeAskedUnlessAWordIsHalfTyped() {
    assertThat(at("SELECT na^ FROM student").eager()).isTrue();
    assertThat(at("SELECT s.^ FROM student s").eager()).isTrue();
    assertThat(at("SELECT ^ FROM student").eager()).isFalse();
    assertThat(at("SELECT name^ FROM student").eager()).isFalse();
  }

  private static Completions at(String text) {
    return Completions.at(text.replace("^", ""), text.indexOf('^'), TABLES);
  }

  private static Table table(String name, String... columns) {
    return Table.empty(
        name, Arrays.stream(columns).map(column -> new Field(column, Type.INTEGER)).toList());
  }
}
