package planwalk.datasets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.planner.schema.Link;
import planwalk.planner.schema.Links;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;

class MiniatureTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          flights | flights NATURAL JOIN airlines JOIN planes USING (tailnum) JOIN airports ON faa = dest
          flights | flights f JOIN weather w ON w.origin = f.origin AND w.time_hour = f.time_hour
          flights | flights WHERE tailnum IS NULL
          flights | planes p WHERE NOT EXISTS (SELECT 1 FROM flights f WHERE f.tailnum = p.tailnum)
          chinook | invoice_line JOIN playlist_track USING (track_id) JOIN invoice USING (invoice_id)
          tpch    | lineitem JOIN orders ON l_orderkey = o_orderkey JOIN customer ON c_custkey = o_custkey JOIN partsupp ON ps_partkey = l_partkey AND ps_suppkey = l_suppkey
          """)
  void leavesFewRowsThatStillJoin(String name, String from) {
    List<Table> small = Miniature.of(Datasets.load(name).tables(), new Cancellation());
    Session session = new Session(new Catalog(small), Settings.CLASSROOM);

    Reply reply = session.execute(Statement.of("SELECT 1 FROM " + from), new Cancellation());

    assertThat(small).allSatisfy(table -> assertThat(table.rowCount()).isBetween(1, 40));
    assertThat(((Reply.Rows) reply).result().rowCount()).isPositive();
    for (Link link : Links.among(small, new Cancellation())) {
      Page keys = link.child().rows(Positions.of(link.columns()), 0, link.child().rowCount());
      int[] parents = link.parent().count(link.key(), keys);
      assertThat(IntStream.range(0, parents.length))
          .as("%s keeps its foreign key to %s", link.child(), link.parent())
          .allMatch(row -> !link.isDeclared() || parents[row] == 1 || keys.row(row).contains(null));
    }
  }

  @Test
  void findsTheLinksThatAreNotDeclared() {
    assertThat(Links.among(Datasets.load("flights").tables(), new Cancellation()))
        .map(it -> it.child().fields().get(it.columns().getLast()).name() + ">" + it.parent())
        .containsExactly(
            "tailnum>planes",
            "origin>airports",
            "dest>airports",
            "carrier>airlines",
            "time_hour>weather",
            "origin>airports");
  }
}
