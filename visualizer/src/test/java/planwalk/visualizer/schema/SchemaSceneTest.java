package planwalk.visualizer.schema;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.datasets.Datasets;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.planner.schema.Link;
import planwalk.planner.schema.Links;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Settings;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;

class SchemaSceneTest {
  @ParameterizedTest
  @ValueSource(strings = {"university", "flights", "chinook", "tpch:0.001"})
  void drawsEveryTableOfEachDataset(String dataset) {
    List<Table> tables = Datasets.load(dataset).tables();
    Picture diagram = new SchemaScene(tables, Links.among(tables, new Cancellation()));

    assertThat(diagram.at(840, 400).texts()).containsAll(tables.stream().map(Table::name).toList());
    for (int width : List.of(300, 840, 1400)) {
      assertThat(Legibility.problems(diagram.at(width, width / 2.1))).isEmpty();
    }
  }

  @Test
  void writesACircleOutAndSummarisesWhatDoesNotFit() {
    Session session = new Session(new Catalog(List.of()), Settings.DEFAULTS);
    String sql =
        "CREATE TABLE a (id int PRIMARY KEY, b int); CREATE TABLE b (id int PRIMARY KEY, a int);"
            + "ALTER TABLE a ADD FOREIGN KEY (b) REFERENCES b;"
            + "ALTER TABLE b ADD FOREIGN KEY (a) REFERENCES a;"
            + IntStream.range(0, 120)
                .mapToObj("CREATE TABLE t%d (x int);"::formatted)
                .collect(joining());
    Script.split(sql).forEach(statement -> session.execute(statement, new Cancellation()));
    List<Table> tables = session.catalog().tables();
    List<Link> links = Links.among(tables, new Cancellation());

    assertThat(new SchemaScene(tables.subList(0, 2), links).at(840, 400).texts()).contains("→ a");
    Scene crowded = new SchemaScene(tables, links).at(840, 400);
    assertThat(crowded.texts()).anyMatch(text -> text.endsWith("more tables"));
    assertThat(Legibility.problems(crowded)).isEmpty();
  }
}
