package planwalk.app.window.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import planwalk.app.saved.KeptTables;
import planwalk.app.state.WindowState.Data;
import planwalk.app.state.WindowState.Work;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Source;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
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
public final class Database {
  static final String OWN_DATA = "your data";

  private static final int MOST_REPLIES_TOLD = 4;
  private static final String RESULT = Sheet.EMPTY.title();

  private final String name;
  private final Dataset dataset;
  private final Catalog catalog;
  private final Session session;
  private final AtomicReference<List<String>> remarks = new AtomicReference<>(List.of());
  private volatile Stock asLoaded;
  private volatile @Nullable Data unloaded;
  private volatile @Nullable Packing packing;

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

  /**
   * What can be kept of it for the next start.
   *
   * @param tooLarge the names of the tables that cannot
   */
  public record Kept(Data data, List<String> tooLarge) {}

  /** Tables and views at one time. Tables are immutable, so any change makes an unequal one. */
  private record Stock(List<Table> tables, List<View> views) {
    Stock(Catalog catalog) {
      this(catalog.tables(), catalog.views());
    }
  }

  private record Packing(Stock stock, KeptTables.Packed packed) {}

  Database(String name, Dataset dataset) {
    this.name = name;
    this.dataset = dataset;
    this.catalog = dataset.catalog();
    this.session = new Session(catalog, dataset.settings());
    this.asLoaded = new Stock(catalog);
  }

  /** It has no tables until the first statements run, on a worker's thread. */
  Database(Data kept) {
    Settings defaults = Settings.DEFAULTS.with(kept.defaults());
    Settings pinned = kept.circumstances().map(defaults::pinnedTo).orElse(defaults);
    this(kept.name(), new Dataset(kept.basis(), List.of(), pinned, kept.credit()));
    unloaded = kept;
  }

  static String nameOf(Dataset dataset) {
    return dataset.name().isEmpty() ? OWN_DATA : dataset.name();
  }

  public String name() {
    return name;
  }

  public boolean isEmpty() {
    return unloaded == null && catalog.tables().isEmpty() && catalog.views().isEmpty();
  }

  /** Whether opening its dataset again would give the same. */
  boolean isAsLoaded() {
    return unloaded == null && new Stock(catalog).equals(asLoaded);
  }

  /** Whether it is an earlier window's, and has just the tables of this dataset's files. */
  boolean isKeptFrom(Dataset other) {
    Data kept = unloaded;
    return kept != null
        && kept.basis().equals(other.name())
        && kept.contents().filter(it -> it.hasTheSourcesOf(other.tables())).isPresent();
  }

  /** This is slow work when a table has changed. It does not wait for a running statement. */
  public Kept keep(Work left, KeptTables.Checksums checksums) {
    Data kept = unloaded;
    Stock now = new Stock(catalog);
    Optional<KeptTables> contents = Optional.empty();
    List<String> tooLarge = List.of();
    if (kept != null) {
      contents = kept.contents();
    } else if (!isBundled(now)) {
      Packing latest = packing;
      if (latest == null || !latest.stock.equals(now)) {
        latest = new Packing(now, KeptTables.pack(now.tables, now.views, checksums));
        packing = latest;
      }
      contents = Optional.of(latest.packed.kept());
      tooLarge = latest.packed.tooLarge();
    }
    Settings defaults = dataset.settings();
    return new Kept(
        new Data(
            name,
            dataset.name(),
            dataset.credit(),
            Visit.changes(defaults),
            defaults.circumstances(),
            contents,
            left),
        tooLarge);
  }

  /** Brings back a bundled dataset's tables, and says whether it is one. Any other is emptied. */
  synchronized boolean reset() {
    boolean isBundled = Datasets.isBundled(dataset.name());
    catalog.copyFrom((isBundled ? Datasets.load(dataset.name()) : Dataset.EMPTY).catalog());
    asLoaded = new Stock(catalog);
    unloaded = null;
    return isBundled;
  }

  /** What loading had to say, once. */
  List<String> takeRemarks() {
    return remarks.getAndSet(List.of());
  }

  private boolean isBundled(Stock now) {
    Optional<Source> source = Optional.of(new Source.Bundled(dataset.name()));
    return now.equals(asLoaded)
        && now.views.isEmpty()
        && !now.tables.isEmpty()
        && now.tables.stream().allMatch(table -> table.source().equals(source));
  }

  private void load(Cancellation cancellation) {
    Data kept = unloaded;
    if (kept != null) {
      List<String> told = new ArrayList<>();
      Catalog loaded =
          kept.contents()
              .map(it -> it.unpack(told::add, cancellation))
              .orElseGet(() -> Datasets.load(kept.basis()).catalog());
      asLoaded = kept.contents().isEmpty() ? new Stock(loaded) : asLoaded;
      catalog.tables().forEach(loaded::put); // The user may have cancelled, and loaded a file.
      catalog.copyFrom(loaded);
      remarks.set(told);
      unloaded = null;
    }
  }

  /** What to show first: the dataset's first example, or else some rows of its first table. */
  Example opening() {
    List<Example> examples = Examples.of(dataset.name());
    Data kept = unloaded;
    if (!examples.isEmpty()) {
      return examples.getFirst();
    } else if (kept != null) {
      return new Example("", dataset.name(), kept.left().text(), kept.left().settings());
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
    load(cancellation);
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
                  Timeline.of(walk, cancellation), query, catalog.copy(), !query.equals(statement));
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

  private static Message summary(List<String> replies) {
    return new Message.Notice(
        replies.size() > MOST_REPLIES_TOLD
            ? replies.size() + " statements done."
            : String.join(" · ", replies));
  }
}
