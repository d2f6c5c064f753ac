package planwalk.visualizer.timeline;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.walk.Walk;

/** Real walks for tests. */
public final class Timelines {
  public static final String MARK_JOIN =
      """
      SET join_strategy = hash;
      SELECT s.name, s.id IN (SELECT e.student_id FROM enrolled e) FROM student s
      """;

  private static final Map<String, Dataset> LOADED = new ConcurrentHashMap<>();

  private Timelines() {}

  public static Timeline of(String datasetName, String script) {
    return Timeline.of(walk(datasetName, script));
  }

  /** Runs a script, and walks its last statement. */
  public static Walk walk(String datasetName, String script) {
    Dataset dataset = LOADED.computeIfAbsent(datasetName, Datasets::load);
    Session session = new Session(new Catalog(dataset.tables()), dataset.settings());
    List<Statement> statements = Script.split(script);
    for (Statement statement : statements.subList(0, statements.size() - 1)) {
      session.execute(statement, new Cancellation());
    }
    return session.walk(statements.getLast(), new Cancellation());
  }

  /** A query that joins this many tables and filters every other one. */
  public static String joinOf(int tables) {
    StringBuilder sql = new StringBuilder("SELECT t0.name FROM student t0");
    for (int i = 1; i < tables; i++) {
      sql.append("\nJOIN student t%d ON t%d.id = t%d.id".formatted(i, i, (i - 1) / 2));
      sql.append(i % 2 == 0 ? "" : " AND t" + i + ".name <> 'nobody'");
    }
    return sql.toString();
  }

  public static List<Moment> moments(Timeline timeline, Stage stage) {
    return IntStream.range(0, timeline.length(stage))
        .mapToObj(step -> new Moment(stage, step))
        .toList();
  }
}
