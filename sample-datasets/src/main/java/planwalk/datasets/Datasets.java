package planwalk.datasets;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import planwalk.datasets.input.Progress;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Source;
import planwalk.executor.table.Table;
import planwalk.planner.settings.Settings;

/** The bundled datasets, by name. */
public final class Datasets {
  private static final String TPCH_AT_SCALE = "tpch:";

  private Datasets() {}

  /** The names to offer. {@link #load} also takes {@code tpch:SCALE}. */
  public static List<String> names() {
    return List.of("university", "flights", "chinook", "tpch");
  }

  /** Whether {@link #load} knows a name. A copy that was made small has one that it does not. */
  public static boolean isBundled(String name) {
    return names().contains(name) || name.matches(TPCH_AT_SCALE + "[^:]+");
  }

  public static Dataset load(String name) {
    return load(name, Progress.unwatched());
  }

  public static Dataset load(String name, Progress progress) {
    Dataset read = read(name, progress);
    Source source = new Source.Bundled(name);
    List<Table> tables = read.tables().stream().map(table -> table.from(source)).toList();
    return new Dataset(name, tables, read.settings(), read.credit());
  }

  private static Dataset read(String name, Progress progress) {
    return switch (name) {
      case "university" ->
          new Dataset(
              name,
              DatasetKeys.university(
                  bundled(
                      name, ".csv", "student", "enrolled", "course", "instructor", "department")),
              Settings.CLASSROOM,
              "An invented university, sized to spill at 5 frames of 3 rows.");
      case "flights" ->
          new Dataset(
              name,
              DatasetKeys.flights(
                  bundled(name, ".csv.gz", "flights", "planes", "airports", "airlines", "weather")),
              Settings.DEFAULTS,
              "Flights from New York City in January 2013, from Hadley Wickham's nycflights13"
                  + " (CC0).");
      case "chinook" ->
          new Dataset(
              name,
              Chinook.tables(),
              Settings.DEFAULTS,
              "Luis Rocha's Chinook music store (MIT), as packaged by Julian Hyde (Apache-2.0).");
      case "tpch" -> tpch(name, "0.01", progress);
      case String _ when name.startsWith(TPCH_AT_SCALE) ->
          tpch(name, name.substring(TPCH_AT_SCALE.length()), progress);
      default ->
          throw new SqlException(
                  SqlState.UNDEFINED_OBJECT, "dataset \"" + name + "\" is not available")
              .withHint("The datasets are " + String.join(", ", names()) + " and tpch:SCALE.");
    };
  }

  private static List<Table> bundled(String folder, String extension, String... tables) {
    return Stream.of(tables)
        .parallel()
        .map(table -> folder + "/" + table + extension)
        .map(Datasets::resource)
        .toList();
  }

  private static Table resource(String file) {
    return Loader.read(file, requireNonNull(Datasets.class.getResourceAsStream(file)));
  }

  private static Dataset tpch(String name, String scale, Progress progress) {
    return new Dataset(
        name,
        Tpch.atScale(scale).tables(progress),
        Settings.DEFAULTS,
        "TPC-H at scale " + scale + ", from the Trino project's generator (Apache-2.0).");
  }
}
