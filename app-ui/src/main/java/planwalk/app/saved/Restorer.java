package planwalk.app.saved;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.datasets.Loader;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Casts;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;

/** Makes a saved walk's tables again. */
final class Restorer {
  private static final Pattern SCRIPT = Pattern.compile("(?i)\\.sql(\\.gz)?$");

  private final Links links;
  private final Collection<Path> allowed;
  private final Cancellation cancellation;
  private final Map<String, Dataset> datasets = new HashMap<>();

  /** The files outside the walk's folder are read only if they are among those allowed. */
  Restorer(Links links, Collection<Path> allowed, Cancellation cancellation) {
    this.links = links;
    this.allowed = allowed;
    this.cancellation = cancellation;
  }

  Catalog restore(SavedWalk walk) {
    for (Path file : links.outside(walk)) {
      if (!allowed.contains(file)) {
        throw new SqlException(
            SqlState.INSUFFICIENT_PRIVILEGE, "the walk reads " + file + ", outside its folder");
      }
    }
    Catalog catalog = new Catalog(List.of());
    List<Table> asLoaded = new ArrayList<>();
    for (SavedTable saved : walk.tables()) {
      cancellation.check();
      Declarations.checkColumns(saved);
      Table loaded = load(saved);
      // A later loader may give a column another type. That shows as another plan.
      if (!names(loaded.fields()).equals(names(saved.columns()))
          || loaded.rowCount() != saved.rowCount()) {
        throw WalkFile.damaged(
            "the table \"" + saved.name() + "\" no longer has the rows and columns that it had");
      }
      asLoaded.add(loaded);
      catalog.put(loaded.with(saved.definition()));
    }
    if (catalog.tables().size() != asLoaded.size()) {
      throw WalkFile.damaged("two tables have the same name");
    }
    asLoaded.forEach(loaded -> Declarations.checkRows(loaded, catalog, cancellation));
    walk.views().forEach(catalog::put);
    return catalog;
  }

  /** The bundled datasets that were loaded. */
  Collection<Dataset> datasets() {
    return datasets.values();
  }

  private Table load(SavedTable saved) {
    return switch (saved.rows()) {
      case SavedTable.Embedded values -> build(saved, values);
      case SavedTable.Linked link ->
          named(saved, Loader.load(checked(link), link.types(), cancellation));
      case SavedTable.Bundled bundled ->
          named(saved, datasets.computeIfAbsent(bundled.dataset(), Datasets::load).tables());
    };
  }

  private static List<String> names(List<Field> fields) {
    return fields.stream().map(Field::name).toList();
  }

  private Path checked(SavedTable.Linked link) {
    Path file = links.find(link);
    if (SCRIPT.matcher(file.toString()).find()) {
      throw WalkFile.damaged("it links to a script, and a walk runs nothing but its query");
    } else if (!Files.isRegularFile(file)) {
      throw new SqlException(SqlState.UNDEFINED_FILE, "its data file " + file + " is missing")
          .withHint("Put the file there.");
    } else if (!WalkFile.checksum(file).equals(link.sha256())) {
      throw new SqlException(
              SqlState.DATA_CORRUPTED, "its data file " + file + " has changed since it was saved")
          .withHint("Put back the file as it was.");
    }
    return file;
  }

  static Table named(SavedTable saved, List<Table> loaded) {
    return loaded.stream()
        .filter(table -> table.name().equals(saved.name()))
        .findAny()
        .orElseThrow(() -> WalkFile.damaged("its data has no table \"" + saved.name() + "\""));
  }

  /** The bare table, with NULL in the columns that were left out. */
  static Table build(SavedTable saved, SavedTable.Embedded embedded) {
    Map<Integer, List<@Nullable String>> values = new HashMap<>();
    embedded.columns().forEach(column -> values.put(column.position(), column.values()));
    int rows = saved.rowCount();
    if (rows > Packer.MOST_VALUES || values.values().stream().anyMatch(it -> it.size() != rows)) {
      throw WalkFile.damaged("the table \"" + saved.name() + "\" has the wrong number of rows");
    }
    Table table = Table.empty(saved.name(), saved.columns());
    for (int from = 0; from < rows; from += Table.SEGMENT_ROWS) {
      int count = Math.min(Table.SEGMENT_ROWS, rows - from);
      List<Vector> columns = new ArrayList<>();
      for (Field field : saved.columns()) {
        List<@Nullable String> texts = values.get(columns.size());
        columns.add(
            texts == null
                ? Vector.constant(field.type(), null, count)
                : parse(texts.subList(from, from + count), field));
      }
      table = table.append(Page.of(count, columns));
    }
    return table;
  }

  private static Vector parse(List<@Nullable String> texts, Field field) {
    VectorBuilder column = new VectorBuilder(field.type(), texts.size());
    texts.forEach(text -> column.append(text == null ? null : Casts.parse(text, field.type())));
    return column.build();
  }
}
