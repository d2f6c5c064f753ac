package planwalk.datasets;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import planwalk.datasets.input.Progress;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
import planwalk.planner.settings.Settings;

/**
 * Tables that belong together.
 *
 * @param settings the defaults that suit them, to which RESET returns
 * @param credit where the data comes from, in a sentence
 * @param notes whatever loading did that the user might not expect
 */
public record Dataset(
    String name,
    List<Table> tables,
    List<View> views,
    Settings settings,
    String credit,
    List<String> notes) {
  /** No tables, and the usual defaults. */
  public static final Dataset EMPTY = new Dataset("", List.of(), Settings.DEFAULTS, "");

  public Dataset {
    tables = List.copyOf(tables);
    views = List.copyOf(views);
    notes = List.copyOf(notes);
  }

  public Dataset(String name, List<Table> tables, Settings settings, String credit) {
    this(name, tables, List.of(), settings, credit, List.of());
  }

  /** A new catalog of the tables and views. */
  public Catalog catalog() {
    Catalog catalog = new Catalog(tables);
    views.forEach(catalog::put);
    return catalog;
  }

  /** This dataset and the tables in these files or folders. No two may share a name. */
  public Dataset with(List<Path> data) {
    return with(data, TypeChoices.NONE, Progress.unwatched());
  }

  /** This dataset after an intake into its catalog. */
  public Dataset with(Intake.Loaded loaded) {
    Catalog all = loaded.catalog();
    List<String> told = Stream.concat(notes.stream(), loaded.notes().stream()).toList();
    return new Dataset(name, all.tables(), all.views(), settings, credit, told);
  }

  /** The paths are loaded in turn, so a script can add to the tables of the files before it. */
  public Dataset with(List<Path> data, TypeChoices choices, Progress progress) {
    Dataset grown = this;
    Intake first = Intake.into(catalog(), Intake.Clash.REFUSE);
    for (int i = 0; i < data.size(); i++) {
      Progress share = progress.between((double) i / data.size(), (i + 1.0) / data.size());
      grown = grown.with(first.into(grown.catalog()).load(data.get(i), choices, share));
    }
    choices.requireKnown(grown.tables);
    return grown;
  }
}
