package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.app.window.exercise.ExerciseForm;
import planwalk.app.window.exercise.ExerciseForm.Entry;
import planwalk.lessons.Exercise;

class ExerciseFormTest {
  private final List<Exercise> setUp = new ArrayList<>();
  private final ExerciseForm form = new ExerciseForm(setUp::add);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          M             | ''                    | M must be a whole number.
          N             | 1.5                   | N must be a whole number.
          M             | 1,5                   | M must be a whole number.
          B             | 2                     | B must be from 3 to
          ROWS_PER_PAGE | -4                    | Rows a page must be from 1 to
          M             | 999999999999999999999 | M must be from 1 to
          FAN_OUT       | 1                     | The fan-out must be from 2 to
          MATCHES       | 7                     | The matches for each key must be from 1 to 6.
          """)
  void sillyInputIsExplainedAndSetsNothingUp(Entry entry, String text, String message) {
    form.algorithm().set(Exercise.Algorithm.INDEX_NESTED_LOOP);
    form.text(entry).set(text);
    form.submit();
    assertThat(form.problem().getValue()).startsWith(message);
    assertThat(setUp).isEmpty();
  }

  @Test
  void onlyTheNumbersThatTheAlgorithmNeedsAreRead() {
    form.text(Entry.M).set(" 1,000 ");
    form.text(Entry.N).set("nonsense");
    form.algorithm().set(Exercise.Algorithm.EXTERNAL_SORT);
    form.submit();
    assertThat(form.summary().getValue()).isEqualTo("R gets 3,000 rows.");
    assertThat(setUp).extracting(Exercise::outerPages).containsExactly(1000);
  }
}
