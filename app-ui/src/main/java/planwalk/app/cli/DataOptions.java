package planwalk.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.datasets.TypeChoices;
import planwalk.datasets.input.Progress;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Settings;

/** The tables and settings to start with. */
final class DataOptions {
  @Option(
      names = "--dataset",
      paramLabel = "NAME",
      description =
          "Start with a bundled dataset: university, flights, chinook, tpch or tpch:SCALE.")
  @Nullable String dataset;

  @Option(
      names = "--data",
      paramLabel = "PATH",
      description = "Load a CSV, TSV or Parquet file, a SQL script, or a folder of them.")
  List<Path> data = new ArrayList<>();

  @Option(
      names = "--type",
      paramLabel = "[TABLE.]COLUMN=TYPE",
      description =
          "Read a column of a CSV file as text, boolean, integer, decimal, decimal-comma, double,"
              + " date, dmy or mdy.")
  private Map<String, String> types = new LinkedHashMap<>();

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "Change a setting. SHOW ALL lists them.")
  private Map<String, String> settings = new LinkedHashMap<>();

  /** The checked values of --set. One may be quoted, as it would be in SET. */
  Map<String, String> settings() {
    Map<String, String> values = new LinkedHashMap<>();
    settings.forEach((name, value) -> values.put(name, value.replaceFirst("^ *'(.*)'$", "$1")));
    WrongCall.ifRefused(() -> Settings.DEFAULTS.with(values));
    return values;
  }

  /** The checked values of --type. */
  TypeChoices types() {
    return WrongCall.ifRefused(() -> TypeChoices.of(types));
  }

  /** Loads the tables, and tells of anything in them that the user might not expect. */
  Session openSession(PrintWriter err) {
    Map<String, String> values = settings();
    Dataset loaded =
        WrongCall.ifRefused(
            () ->
                (dataset == null ? Dataset.EMPTY : Datasets.load(dataset))
                    .with(data, types(), Progress.unwatched()));
    loaded.notes().forEach(note -> err.println("NOTE: " + TerminalText.visible(note)));
    // As with a PostgreSQL connection's options, RESET returns to what the command line gave.
    return new Session(loaded.catalog(), loaded.settings().with(values));
  }
}
