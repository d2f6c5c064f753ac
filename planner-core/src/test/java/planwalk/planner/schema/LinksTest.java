package planwalk.planner.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.planner.TestDatabase;

class LinksTest {
  @Test
  void aTableWithoutColumnsHasNoLinksAndHidesNone() {
    TestDatabase database =
        new TestDatabase(
            """
            CREATE TABLE team AS SELECT n AS id FROM generate_series(1, 3) n;
            CREATE TABLE player AS SELECT id AS team_id FROM team;
            CREATE TABLE bare AS SELECT FROM team""");
    List<Table> tables = Stream.of("bare", "team", "player").map(database::table).toList();

    assertThat(Links.among(tables, new Cancellation()))
        .containsExactly(
            new Link(
                database.table("player"), List.of(0), database.table("team"), List.of(0), false));
  }
}
