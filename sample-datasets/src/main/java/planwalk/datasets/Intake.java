package planwalk.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import planwalk.datasets.csv.CsvFile;
import planwalk.datasets.csv.CsvScan;
import planwalk.datasets.input.Input;
import planwalk.datasets.input.Progress;
import planwalk.datasets.parquet.ParquetTable;
import planwalk.datasets.script.ScriptMemory;
import planwalk.datasets.script.SqlScript;
import planwalk.datasets.typing.Reading;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Source.DataFile;
import planwalk.executor.table.Table;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.Keywords;

/**
 * Data on its way into a catalog. First it is read, then the user may look at the types and choose
 * others, and then it is converted. All of that happens to a copy, so nothing is half loaded.
 */
public final class Intake {
  /** The share of a whole load that reading takes. */
  private static final double READING = 0.6;

  /** What happens when a new table has the name of one that was there before. */
  public enum Clash {
    REFUSE,
    /** The old one is dropped, with the foreign keys and views that depend on it. */
    REPLACE
  }

  /** A delimited file or pasted cells, whose types are still open. */
  public record Pending(String table, Input input, CsvFile text, Optional<DataFile> file) {
    public List<CsvFile.Column> columns(TypeChoices choices) {
      return text.columns(chosen(choices));
    }

    public Map<String, Reading> chosen(TypeChoices choices) {
      return choices.of(table, text.columns(Map.of()).stream().map(CsvFile.Column::name).toList());
    }
  }

  /**
   * The outcome.
   *
   * @param catalog all that was there before, and the new tables
   * @param tables those that are new or were changed
   */
  public record Loaded(Catalog catalog, List<Table> tables, List<String> notes) {}

  private final List<Table> before;
  private final Clash clash;
  private final ScriptMemory memory;
  private final Catalog catalog;
  private final List<Pending> pending = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private Intake(Catalog base, Clash clash, ScriptMemory memory) {
    this.memory = memory;
    this.catalog = base.copy();
    this.before = catalog.tables();
    this.clash = clash;
  }

  public static Intake into(Catalog base, Clash clash) {
    return new Intake(base, clash, new ScriptMemory());
  }

  /** The next intake, whose scripts carry on from those of this one. */
  Intake into(Catalog next) {
    return new Intake(next, clash, memory);
  }

  /** Both steps at once. */
  public Loaded load(Path path, TypeChoices choices, Progress progress) {
    return read(List.of(path), progress.between(0, READING))
        .finish(choices, progress.between(READING, 1));
  }

  /** Reads files and folders. */
  public Intake read(List<Path> paths, Progress progress) {

    List<Path> files = paths.stream().flatMap(path -> Format.filesAt(path).stream()).toList();
    requireDistinctTables(files);
    List<DataFile> stamps = files.stream().map(file -> Loader.asItIsNow(file, Map.of())).toList();
    double total = Math.max(1, stamps.stream().mapToLong(DataFile::size).sum());
    List<SqlScript> scripts = new ArrayList<>();
    long done = 0;
    for (int i = 0; i < files.size(); i++) {
      long size = stamps.get(i).size();
      Progress share = progress.between(done / total, (done + size) / total);
      read(files.get(i), stamps.get(i), share).ifPresent(scripts::add);
      done += size;
    }
    // A course often has its schema in one file and its rows in another.
    scripts.sort(Comparator.comparing(script -> !script.createsTables()));
    for (SqlScript script : scripts) {
      notes.addAll(script.run(catalog, memory, name -> makeWay(catalog, name)));
    }
    memory.finish();
    return this;
  }

  /** Reads cells as a spreadsheet copies them. */
  public Intake paste(String table, String cells) {
    Input input = new Input("the pasted cells");
    try {
      // A spreadsheet sets cells apart with tabs, so its commas are all inside values.
      boolean isCsv = !cells.contains("\t") && cells.strip().matches("[^\\v]*[,;|](?s:.*)");
      CsvFile text =
          isCsv
              ? CsvScan.read(input, new StringReader(cells))
              : CsvScan.read(input, new StringReader(cells), "\t");
      pending.add(new Pending(table, input, text, Optional.empty()));
      return this;
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  public List<Pending> pending() {
    return List.copyOf(pending);
  }

  /** The tables whose files declare their types, and which are ready. */
  public List<Table> declared() {
    return changedIn(catalog);
  }

  /** What reading did to those that the user might not expect. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  /** Whether a table of this name was there before. */
  public boolean isTaken(String name) {
    return before.stream().anyMatch(table -> table.name().equals(name));
  }

  /** Converts what is pending. If that fails, it may be tried again with other choices. */
  public Loaded finish(TypeChoices choices, Progress progress) {
    Catalog result = catalog.copy();
    List<String> told = new ArrayList<>(notes);
    for (int i = 0; i < pending.size(); i++) {
      Pending next = pending.get(i);
      List<CsvFile.Column> columns = next.columns(choices);
      Progress share = progress.between((double) i / pending.size(), (i + 1.0) / pending.size());
      Table table = next.text().toTable(next.table(), columns, share);
      add(result, next.input(), stamped(table, next, choices));
      told.addAll(next.text().notes(columns));
    }
    progress.reached(1);
    return new Loaded(result, changedIn(result), told);
  }

  private Optional<SqlScript> read(Path file, DataFile stamp, Progress progress) {
    Format format = Format.of(file);
    Input input = new Input(file.toString());
    input.requireRoom(stamp.size());
    if (format == Format.PARQUET) {
      Table table = ParquetTable.read(format.tableOf(file), file, progress, notes::add);
      add(catalog, input, table.from(stamp));
      return Optional.empty();
    }
    // A script's time goes on running it.
    Progress reading = format == Format.SCRIPT ? progress.between(0, 0) : progress;
    try (InputStream stored = Files.newInputStream(file);
        Reader text = Format.text(file, reading.following(stored, stamp.size()))) {
      if (format == Format.SCRIPT) {
        return Optional.of(SqlScript.read(input, text, Optional.of(file), progress));
      }
      CsvFile csv = CsvScan.read(input, text);
      pending.add(new Pending(format.tableOf(file), input, csv, Optional.of(stamp)));
      return Optional.empty();
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  private static Table stamped(Table table, Pending from, TypeChoices choices) {
    Map<String, String> words = new HashMap<>();
    from.chosen(choices).forEach((column, reading) -> words.put(column, reading.word()));
    return from.file()
        .map(it -> table.from(new DataFile(it.path(), it.size(), it.modified(), Map.copyOf(words))))
        .orElse(table);
  }

  private void add(Catalog to, Input input, Table table) {
    makeWay(to, table.name());
    if (to.find(table.name()).isPresent() || to.findView(table.name()).isPresent()) {
      throw alreadyExists(input, table.name());
    }
    to.put(table);
  }

  /** A file may replace a table that was there before, but not that of another new file. */
  private static void requireDistinctTables(List<Path> files) {
    Set<String> tables = new HashSet<>();
    for (Path file : files) {
      Format format = Format.of(file);
      if (format != Format.SCRIPT && !tables.add(format.tableOf(file))) {
        throw alreadyExists(new Input(file.toString()), format.tableOf(file));
      }
    }
  }

  private static SqlException alreadyExists(Input input, String table) {
    return new SqlException(
            SqlState.DUPLICATE_TABLE, input.name() + ": relation \"" + table + "\" already exists")
        .withHint("A table is named after its file, so rename the file.");
  }

  private void makeWay(Catalog in, String name) {
    if (clash == Clash.REPLACE && isTaken(name)) {
      String drop = "DROP TABLE IF EXISTS " + Keywords.quoted(name) + " CASCADE";
      new Session(in, Settings.DEFAULTS).execute(Statement.of(drop), new Cancellation());
    }
  }

  private List<Table> changedIn(Catalog after) {
    return after.tables().stream().filter(table -> !before.contains(table)).toList();
  }
}
