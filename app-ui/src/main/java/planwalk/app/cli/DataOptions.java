package planwalk.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Settings;

/** The tables and settings to start with. */
final class DataOptions {
  @Option(
      names = "--dataset",
      paramLabel = "NAME",
      description = "Start with a bundled dataset: university, flights, tpch or tpch:SCALE.")
  @Nullable String dataset;

  @Option(
      names = "--data",
      paramLabel = "PATH",
      description = "Load a CSV file, or a folder of them. A table is named after its file.")
  List<Path> data = new ArrayList<>();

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

  Session openSession() {
    Map<String, String> values = settings();
    Dataset loaded =
        WrongCall.ifRefused(
            () -> (dataset == null ? Dataset.EMPTY : Datasets.load(dataset)).with(data));
    // As with a PostgreSQL connection's options, RESET returns to what the command line gave.
    return new Session(new Catalog(loaded.tables()), loaded.settings().with(values));
  }
}
