package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.app.window.tables.Placements;
import planwalk.executor.error.Span;

class BrowserTest extends WorkbenchDriver {
  private final Browser browser = workbench.viewer().browser();

  @Test
  void listsKeysReferencesIndexesAndViews() {
    run(
        """
        CREATE TABLE owner (id int PRIMARY KEY);
        CREATE TABLE pet (tag int UNIQUE, owner_id int REFERENCES owner);
        CREATE CLUSTERED INDEX ON pet (owner_id) WITH (fanout = 7);
        CREATE VIEW stray AS SELECT tag FROM pet
          WHERE owner_id IS NULL""");
    assertThat(parts("owner"))
        .containsExactly("id: integer not null", "id: primary key", "by id: distributed");
    assertThat(parts("pet"))
        .contains(
            "tag: unique",
            "owner_id: → owner (id)",
            "owner_id: index, fan-out 7",
            "owner_id: clustered key");
    assertThat(parts("stray"))
        .containsExactly("tag: integer", "SELECT tag FROM pet WHERE owner_id IS NULL: ");
    assertThat(panels.tab().getValue()).isEqualTo(Panels.Tab.TABLES);
  }

  @Test
  void placingATableWalksTheQueryAgain() {
    run(
        "SET workers = 3; CREATE TABLE \"Pet\" (\"Tag\" int); SELECT * FROM \"Pet\" a JOIN \"Pet\" b USING (\"Tag\")");
    assertThat(browser.placements("Pet"))
        .extracting(Placements.Offer::text, Placements.Offer::isCurrent)
        .containsExactly(
            tuple("replicated", false), tuple("round-robin", true), tuple("by Tag", false));
    workbench.place(browser.placements("Pet").getLast());
    settle();
    assertThat(parts("Pet")).contains("by Tag: distributed");
    assertThat(place().timeline().walk().planning().outline().nodes())
        .anyMatch(node -> node.algorithm().contains("colocated"));
  }

  @ParameterizedTest
  @CsvSource({"t", "Every row"})
  void theRowsOnShowFollowEveryChange(String name) {
    run("CREATE TABLE t (x int); CREATE VIEW \"Every row\" AS SELECT x FROM t");
    browser.browse(name);
    settle();
    run("INSERT INTO t VALUES (1), (2)");
    assertThat(largeRows()).map(Sheet::size).hasValue("2 rows");
    run("UPDATE t SET x = x * 10");
    run("DELETE FROM t WHERE x = 10");
    assertThat(largeRows()).map(Sheet::size).hasValue("1 row");
    assertThat(largeRows().orElseThrow().rows().apply(0)).containsExactly(20L);
    run("DROP VIEW \"Every row\"; DROP TABLE t");
    assertThat(largeRows()).isEmpty();
  }

  @Test
  void aViewThatFailsIsNamed() {
    run("CREATE VIEW broken AS SELECT 1 / (id - 2) AS x FROM student");
    browser.browse("broken");
    settle();
    assertThat(((Message.Problem) draft.message().getValue()).error())
        .hasMessage("view broken: division by zero");
    assertThat(draft.underline().getValue()).isEqualTo(Span.NONE);
  }

  private List<String> parts(String name) {
    return browser.relations().getValue().stream()
        .filter(relation -> relation.name().equals(name))
        .flatMap(relation -> relation.parts().stream())
        .map(part -> part.text() + ": " + part.detail())
        .toList();
  }
}
