package planwalk.app.saved;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.datasets.Loader;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Definition;
import planwalk.executor.table.Source;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;

/**
 * A whole catalog, as the window keeps it from one start to the next. Unlike a saved walk it is
 * given to nobody, so it has every column, check and default. And what cannot be had again costs
 * only that table.
 */
public record KeptTables(List<Kept> tables, List<View> views) {
  /** The file is written again at each change, so the rows that are in it must be few. */
  public static final int MOST_VALUES = 200_000;

  private static final long MOST_CHARACTERS = 4_000_000;

  /** A table, with the SQL of its columns' defaults by position. */
  public record Kept(SavedTable table, Map<Integer, String> defaults) {}

  /**
   * What was packed of a catalog.
   *
   * @param tooLarge the names of the tables that were left out
   */
  public record Packed(KeptTables kept, List<String> tooLarge) {}

  /** Tables that are as they were loaded are only named. Of the rest, the smallest go in first. */
  public static Packed pack(List<Table> tables, List<View> views, Checksums checksums) {
    Map<Table, SavedTable.Rows> rows = new HashMap<>();
    long values = 0;
    long characters = 0;
    for (Table table :
        tables.stream().sorted(Comparator.comparingLong(KeptTables::size)).toList()) {
      switch (table.source().orElse(null)) {
        case Source.Bundled it -> rows.put(table, new SavedTable.Bundled(it.dataset()));
        case Source.DataFile it ->
            rows.put(
                table,
                new SavedTable.Linked(
                    it.path().toString(), checksums.of(it), new TreeMap<>(it.types())));
        case null -> {
          if (values + size(table) <= MOST_VALUES) {
            List<Integer> columns = IntStream.range(0, table.fields().size()).boxed().toList();
            SavedTable.Embedded embedded = Packer.valuesOf(table, columns, new Cancellation());
            if (characters + length(embedded) <= MOST_CHARACTERS) {
              values += size(table);
              characters += length(embedded);
              rows.put(table, embedded);
            }
          }
        }
      }
    }
    List<Kept> kept = new ArrayList<>();
    List<String> tooLarge = new ArrayList<>();
    for (Table table : tables) {
      SavedTable.Rows its = rows.get(table);
      if (its == null) {
        tooLarge.add(table.name());
      } else {
        kept.add(kept(table, its));
      }
    }
    return new Packed(new KeptTables(kept, views), tooLarge);
  }

  /** Whether these tables were loaded from where the kept ones were, and there are no others. */
  public boolean hasTheSourcesOf(List<Table> others) {
    return !others.isEmpty()
        && others.size() == tables.size()
        && others.stream()
            .allMatch(other -> tables.stream().anyMatch(it -> isFrom(it.table, other)));
  }

  private static boolean isFrom(SavedTable kept, Table other) {
    return kept.name().equals(other.name())
        && switch (other.source().orElse(null)) {
          case Source.Bundled it -> kept.rows().equals(new SavedTable.Bundled(it.dataset()));
          case Source.DataFile it ->
              kept.rows() instanceof SavedTable.Linked link
                  && link.path().equals(it.path().toString())
                  && link.types().equals(it.types());
          case null -> false;
        };
  }

  /**
   * Finds damage while the file can still be set aside. It reads no other file.
   *
   * @throws SqlException if a table's own rows or declarations cannot be right
   */
  public void check() {
    for (Kept kept : tables) {
      SavedTable saved = kept.table;
      Declarations.checkColumns(
          saved,
          saved.constraints().stream().filter(it -> !(it instanceof Constraint.Check)).toList());
      if (saved.rows() instanceof SavedTable.Embedded values) {
        var _ = Restorer.build(saved, values);
      }
    }
  }

  /** Makes the tables again, and tells of each that is not as it was. This is slow work. */
  public Catalog unpack(Consumer<String> tell, Cancellation cancellation) {
    Catalog catalog = new Catalog(List.of());
    Map<String, Dataset> bundled = new HashMap<>();
    List<Table> asLoaded = new ArrayList<>();
    for (Kept kept : tables) {
      SavedTable saved = kept.table;
      try {

        Table loaded = load(saved, bundled, cancellation);
        asLoaded.add(loaded);
        if (hasChanged(saved, loaded)) {
          tell.accept("The table " + saved.name() + " was loaded afresh, as its data has changed.");
          catalog.put(loaded);
        } else {
          catalog.put(loaded.with(definition(kept)));
        }
      } catch (SqlException error) {
        cancellation.check();
        tell.accept("The table " + saved.name() + " is gone: " + error.getMessage() + ".");
      }
    }
    for (Table loaded : asLoaded) {
      try {
        Declarations.checkRows(loaded, catalog, cancellation);
      } catch (SqlException error) {
        cancellation.check();
        // The planner trusts a constraint, so a false one must go.
        catalog.put(loaded.with(Definition.NONE));
        tell.accept("The constraints of " + loaded.name() + " no longer hold, and were dropped.");
      }
    }
    views.forEach(catalog::put);
    return catalog;
  }

  private static Table load(
      SavedTable saved, Map<String, Dataset> bundled, Cancellation cancellation) {
    return switch (saved.rows()) {
      case SavedTable.Embedded values -> Restorer.build(saved, values);
      case SavedTable.Linked link ->
          Restorer.named(saved, Loader.load(fileOf(link), link.types(), cancellation));
      case SavedTable.Bundled it ->
          Restorer.named(saved, bundled.computeIfAbsent(it.dataset(), Datasets::load).tables());
    };
  }

  private static Path fileOf(SavedTable.Linked link) {
    try {
      return Path.of(link.path());
    } catch (InvalidPathException e) {
      throw WalkFile.damaged("\"" + link.path() + "\" is not a path on this machine");
    }
  }

  private static boolean hasChanged(SavedTable saved, Table loaded) {
    return !loaded.fields().equals(saved.columns())
        || (saved.rows() instanceof SavedTable.Linked link
            && !WalkFile.checksum(fileOf(link)).equals(link.sha256()));
  }

  private static Definition definition(Kept kept) {
    Definition definition = kept.table.definition();
    for (var entry : kept.defaults.entrySet()) {
      definition = definition.withDefault(entry.getKey(), entry.getValue());
    }
    return definition;
  }

  private static Kept kept(Table table, SavedTable.Rows rows) {
    Definition declared = table.definition();
    return new Kept(
        new SavedTable(
            table.name(),
            table.rowCount(),
            table.fields(),
            declared.constraints(),
            declared.indexes(),
            declared.clusteredKey(),
            declared.placement().orElse(null),
            rows),
        new TreeMap<>(declared.defaults()));
  }

  private static long size(Table table) {
    return (long) table.rowCount() * table.fields().size();
  }

  private static long length(SavedTable.Embedded rows) {
    return rows.columns().stream()
        .flatMap(column -> column.values().stream())
        .mapToLong(value -> value == null ? 0 : value.length())
        .sum();
  }

  /** The checksums of data files as they were loaded. Each file is read once. */
  public static final class Checksums {
    private final Map<Source.DataFile, String> known = new ConcurrentHashMap<>();

    /** One that matches no file, if the file has changed or gone since. */
    String of(Source.DataFile loaded) {
      return known.computeIfAbsent(
          loaded,
          file -> {
            try {
              boolean isSame = file.equals(Loader.asItIsNow(file.path(), file.types()));
              return isSame ? WalkFile.checksum(file.path()) : "";
            } catch (SqlException gone) {
              return "";
            }
          });
    }
  }
}
