package planwalk.datasets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Table;
import planwalk.planner.settings.Settings;

/**
 * Tables that belong together.
 *
 * @param settings the defaults that suit them, to which RESET returns
 * @param credit where the data comes from, in a sentence
 */
public record Dataset(String name, List<Table> tables, Settings settings, String credit) {
  /** No tables, and the usual defaults. */
  public static final Dataset EMPTY = new Dataset("", List.of(), Settings.DEFAULTS, "");

  public Dataset {
    tables = List.copyOf(tables);
  }

  /** This dataset and the tables in these files or folders. No two may share a name. */
  public Dataset with(List<Path> data) {
    List<Table> all = new ArrayList<>(tables);
    Set<String> names = new HashSet<>(all.stream().map(Table::name).toList());
    for (Path path : data) {
      for (Table table : Loader.load(path)) {
        if (!names.add(table.name())) {
          throw new SqlException(
                  SqlState.DUPLICATE_TABLE,
                  path + ": relation \"" + table.name() + "\" already exists")
              .withHint("A table is named after its file, so rename the file.");
        }
        all.add(table);
      }
    }
    return new Dataset(name, all, settings, credit);
  }
}
