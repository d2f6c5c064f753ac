package planwalk.app.window.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.datasets.Dataset;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.timeline.Timeline;

/** A loaded dataset with whatever the user has made in it. Statements run on a worker's thread. */
final class Database {
  private static final int MOST_REPLIES_TOLD = 4;

  private final Dataset dataset;
  private final Catalog catalog;
  private final Session session;

  /**
   * What came of some statements.
   *
   * @param settings as the statements left them
   * @param timeline the walk of the last query, if there was one and it could be planned
   * @param rows the last rows that any statement gave
   */
  record Answer(
      Settings settings, @Nullable Timeline timeline, @Nullable Sheet rows, Message message) {}

  Database(Dataset dataset) {
    this.dataset = dataset;
    this.catalog = new Catalog(dataset.tables());
    this.session = new Session(catalog, dataset.settings());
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
    Timeline timeline = null;
    Sheet rows = null;
    try {
      for (Statement statement : statements) {
        cancellation.check();
        if (statement.equals(lastQuery)) {
          Walk walk = session.walk(statement, cancellation);
          cancellation.check();
          timeline = Timeline.of(walk);
          rows = Sheet.of(walk.outcome().orThrow().result());
        } else {
          switch (session.execute(statement, cancellation)) {
            case Reply.Done done -> replies.add(done.message());
            case Reply.Rows given -> rows = Sheet.of(given.result());
          }
        }
      }
    } catch (SqlException error) {
      if (timeline == null || timeline.walk().outcome().error().isPresent()) {
        rows = null; // They would be an earlier statement's.
      }
      return new Answer(
          session.settings(),
          timeline,
          rows,
          new Message.Problem(error, statements.getFirst().script()));
    }
    return new Answer(session.settings(), timeline, rows, summary(replies));
  }

  private static Message summary(List<String> replies) {
    return new Message.Notice(
        replies.size() > MOST_REPLIES_TOLD
            ? replies.size() + " statements done."
            : String.join(" · ", replies));
  }
}
