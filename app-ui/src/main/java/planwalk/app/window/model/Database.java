package planwalk.app.window.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import planwalk.datasets.Dataset;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.lessons.Example;
import planwalk.lessons.Examples;
import planwalk.planner.distribute.Refusals;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.Keywords;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.aside.Asides;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Timeline;

/** A loaded dataset with whatever the user has made in it. Statements run on a worker's thread. */
final class Database {
  static final String OWN_DATA = "your data";

  private static final int MOST_REPLIES_TOLD = 4;
  private static final String RESULT = Sheet.EMPTY.title();

  private final Dataset dataset;
  private final Catalog catalog;
  private final Session session;

  /**
   * What came of some statements.
   *
   * @param settings as the statements left them
   * @param walked the last query, if there was one and it could be planned
   * @param rows the last rows that any statement gave
   */
  record Answer(
      Settings settings, @Nullable Walked walked, @Nullable Sheet rows, Message message) {}

  /**
   * A query's walk, with its text and the catalog as it was then.
   *
   * @param isExplained whether it stood after EXPLAIN
   */
  record Walked(Timeline timeline, Statement query, Catalog catalog, boolean isExplained) {}

  Database(Dataset dataset) {
    this.dataset = dataset;
    this.catalog = dataset.catalog();
    this.session = new Session(catalog, dataset.settings());
  }

  String name() {
    return dataset.name().isEmpty() ? OWN_DATA : dataset.name();
  }

  /** What to show first: the dataset's first example, or else some rows of its first table. */
  Example opening() {
    List<Example> examples = Examples.of(dataset.name());
    if (!examples.isEmpty()) {
      return examples.getFirst();
    } else if (dataset.tables().isEmpty()) {
      return new Example("", dataset.name(), "", Map.of());
    }
    String table = Keywords.quoted(dataset.tables().getFirst().name());
    return new Example("", dataset.name(), "SELECT *\nFROM " + table + "\nLIMIT 100", Map.of());
  }

  Dataset dataset() {
    return dataset;
  }

  Catalog catalog() {
    return catalog;
  }

  Optional<Statement> lastQuery(List<Statement> statements) {
    return statements.reversed().stream().filter(session::isQuery).findFirst();
  }

  /** Runs statements in order up to the first error, and walks the last query among them. */
  synchronized Answer answer(
      List<Statement> statements, Settings settings, Cancellation cancellation) {
    for (Setting setting : Setting.values()) {
      session.set(setting.sqlName(), settings.show(setting));
    }
    Statement lastQuery = lastQuery(statements).orElse(null);
    List<String> replies = new ArrayList<>();
    Walked walked = null;
    Sheet rows = null;
    try {
      for (Statement statement : statements) {
        cancellation.check();
        if (statement.equals(lastQuery)) {
          Statement query = Session.withoutExplain(statement);
          Walk walk = session.walk(query, cancellation);
          cancellation.check();
          walked =
              new Walked(
                  Timeline.of(walk, cancellation), query, snapshot(), !query.equals(statement));
          // Without ANALYZE, a run that fails is no reason to withhold the plan.
          Result result =
              walked.isExplained()
                      && session.execute(statement, cancellation) instanceof Reply.Rows plan
                  ? plan.result()
                  : walk.outcome().orThrow().result();
          rows = Sheet.of(RESULT, result);
        } else {
          switch (session.execute(statement, cancellation)) {
            case Reply.Done done -> replies.add(done.message());
            case Reply.Rows given -> rows = Sheet.of(RESULT, given.result());
          }
        }
      }
    } catch (SqlException error) {
      if (walked == null || walked.timeline().walk().outcome().error().isPresent()) {
        rows = null; // They would be an earlier statement's.
      }
      return new Answer(
          session.settings(),
          walked,
          rows,
          new Message.Problem(error, statements.getLast().script(), anyway(error, statements)));
    }
    return new Answer(session.settings(), walked, rows, summary(replies));
  }

  /** Only a query can be run wrongly without doing harm. */
  private Optional<Function<Cancellation, Exhibit>> anyway(
      SqlException error, List<Statement> statements) {
    return statements.stream()
        .filter(it -> Refusals.isWrongBroadcast(error) && it.span().contains(error.span().start()))
        .filter(session::isQuery)
        .findFirst()
        .map(
            query -> cancellation -> Asides.wrongBroadcast(session.runAnyway(query, cancellation)));
  }

  private Catalog snapshot() {
    Catalog copy = new Catalog(catalog.tables());
    catalog.views().forEach(copy::put);
    return copy;
  }

  private static Message summary(List<String> replies) {
    return new Message.Notice(
        replies.size() > MOST_REPLIES_TOLD
            ? replies.size() + " statements done."
            : String.join(" · ", replies));
  }
}
