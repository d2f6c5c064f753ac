package planwalk.app.saved;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import planwalk.datasets.Dataset;
import planwalk.executor.codec.PlanCodec;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Circumstances;
import planwalk.planner.settings.Settings;

/**
 * A saved walk with its data loaded and its query checked, ready to be walked.
 *
 * @param settings pinned to the clock, the seed and the budgets that the walk had
 * @param credit where its bundled data comes from, or nothing
 * @param remarks what the reader should know, in whole sentences
 */
public record OpenedWalk(
    Catalog catalog,
    Settings settings,
    Statement query,
    Bookmarks bookmarks,
    String credit,
    List<String> remarks) {

  static final String REPLANNED =
      "This release plans the query differently from the one that saved it, so the place and the"
          + " notes are at the nearest moments of the same operators.";

  /**
   * Loads the data of a walk that was read from a file.
   *
   * @param allowed those of {@link Links#outside} that the user has agreed to
   * @throws SqlException that names the file
   */
  public static OpenedWalk of(
      SavedWalk saved, Path file, Collection<Path> allowed, Cancellation cancellation) {
    try {
      Restorer restorer = new Restorer(new Links(file), allowed, cancellation);
      Settings settings = Settings.DEFAULTS.with(saved.settings()).pinnedTo(here(saved));
      Statement query = onlyQuery(saved.query());
      Catalog catalog = restorer.restore(saved);
      PhysicalPlan stored = PlanCodec.decode(saved.plan(), catalog);
      PhysicalPlan planned = new Session(catalog, settings).plan(query).physical();
      List<String> remarks = new ArrayList<>();
      if (!PlanCodec.encode(stored).equals(PlanCodec.encode(planned))) {
        remarks.add(REPLANNED);
      }
      leftOut(saved).ifPresent(remarks::add);
      String credit = String.join(" ", restorer.datasets().stream().map(Dataset::credit).toList());
      return new OpenedWalk(catalog, settings, query, saved.bookmarks(), credit, remarks);
    } catch (SqlException refusal) {
      throw WalkFile.about(file, refusal);
    }
  }

  /** Whatever runs in it meets the walk's circumstances. */
  public Session session() {
    return new Session(catalog, settings);
  }

  /** The memory decides where a run spills, so it is kept. The disk decides only if it fails. */
  private static Circumstances here(SavedWalk saved) {
    Circumstances then = saved.circumstances();
    if (then.memoryLimit() <= 0 || then.diskLimit() < 0) {
      throw WalkFile.damaged("its budgets are not positive");
    }
    long disk = Math.min(then.diskLimit(), Circumstances.now().diskLimit());
    return new Circumstances(then.memoryLimit(), disk, then.seed(), then.clock());
  }

  private static Statement onlyQuery(String text) {
    List<Statement> statements = Script.split(text);
    if (statements.size() != 1
        || !Session.withoutExplain(statements.getFirst()).equals(statements.getFirst())) {
      throw WalkFile.damaged("it must hold exactly one query");
    }
    return statements.getFirst();
  }

  private static Optional<String> leftOut(SavedWalk saved) {
    List<String> tables =
        saved.tables().stream()
            .filter(table -> !table.columnNames(false).isEmpty())
            .map(table -> table.name() + " (" + Contents.listed(table.columnNames(false)) + ")")
            .toList();
    return tables.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Columns that the query does not read were left out, and are NULL here: "
                + String.join("; ", tables)
                + ".");
  }
}
