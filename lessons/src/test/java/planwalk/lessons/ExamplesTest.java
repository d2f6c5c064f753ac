package planwalk.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;

class ExamplesTest {
  private static final Map<String, Dataset> LOADED = new HashMap<>();

  static Stream<Named<Example>> examples() {
    return Datasets.names().stream()
        .flatMap(dataset -> Examples.of(dataset).stream())
        .map(example -> Named.of(example.title(), example));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void hasRowsUnlessItsTitleSaysOtherwise(Example example) {
    if (example.title().contains("fails on a second row")) {
      assertThatThrownBy(() -> run(example)).hasMessageContaining("more than one row");
    } else {
      assertThat(run(example).result().rowCount() == 0)
          .isEqualTo(example.title().contains("returns nothing"));
    }
  }

  @Test
  void theFirstLaunchSpillsAndMarksElevenStudentsNull() {
    Example first = Examples.firstLaunch();
    Reply.Rows reply = run(first);
    List<Object> marks = rows(reply.result()).map(List::getLast).toList();

    assertThat(first.sql())
        .isEqualToNormalizingWhitespace(
            "SELECT s.name, s.id IN (SELECT e.student_id FROM enrolled e) FROM student s");
    assertThat(first.settings()).isEqualTo(Map.of("join_strategy", "hash"));
    assertThat(reply.stats().pageWrites()).isPositive();
    assertThat(marks)
        .hasSize(24)
        .doesNotContain(false)
        .filteredOn(mark -> mark == null)
        .hasSize(11);
  }

  @Test
  void theTwinsOnFlightsDisagree() {
    List<Example> flights = Examples.of("flights");

    assertThat(rows(run(flights.get(0)).result())).containsExactly(List.of(0L));
    assertThat(rows(run(flights.get(1)).result())).containsExactly(List.of(713L));
  }

  @Test
  void anExampleThatSaysItSpillsDoes() {
    assertThat(
            examples()
                .map(Named::getPayload)
                .filter(it -> it.title().matches(".*(spills|hot key|partitions|runs,).*")))
        .hasSize(5)
        .allMatch(example -> run(example).stats().pageWrites() > 0);
  }

  @Test
  void everyScaleOfTpchHasTheSameExamples() {
    assertThat(Examples.of("tpch:0.5")).hasSameSizeAs(Examples.of("tpch")).isNotEmpty();
    assertThat(Examples.of("")).isEmpty();
  }

  private static Reply.Rows run(Example example) {
    Dataset dataset = LOADED.computeIfAbsent(example.dataset(), Datasets::load);
    Session session =
        new Session(new Catalog(dataset.tables()), dataset.settings().with(example.settings()));
    return (Reply.Rows)
        Script.split(example.sql()).stream()
            .map(statement -> session.execute(statement, new Cancellation()))
            .toList()
            .getLast();
  }

  private static Stream<List<Object>> rows(Result result) {
    return IntStream.range(0, result.rowCount()).mapToObj(result::row);
  }
}
