package planwalk.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import planwalk.datasets.csv.CsvFile;
import planwalk.datasets.csv.CsvScan;
import planwalk.datasets.input.Input;
import planwalk.datasets.input.Progress;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Source.DataFile;
import planwalk.executor.table.Table;

/** Reads data files as tables, each named after its file. {@link Intake} does it in two steps. */
public final class Loader {
  private Loader() {}

  /** The tables in a file, or in the data files directly in a folder. */
  public static List<Table> load(Path path) {
    return Dataset.EMPTY.with(List.of(path)).tables();
  }

  /** The same, with the types that the user once chose, by column. */
  public static List<Table> load(Path path, Map<String, String> types, Cancellation cancellation) {
    Progress progress = new Progress(cancellation, _ -> {});
    return Dataset.EMPTY.with(List.of(path), TypeChoices.of(types), progress).tables();
  }

  /** A file with its present size and time, by which a later change to it shows. */
  public static DataFile asItIsNow(Path file, Map<String, String> types) {
    try {
      return new DataFile(
          file.toAbsolutePath().normalize(),
          Files.size(file),
          Files.getLastModifiedTime(file),
          types);
    } catch (IOException e) {
      throw new Input(file.toString()).unreadable(e);
    }
  }

  /** Reads a CSV file that is not on a disk, such as a resource, and closes the stream. */
  public static Table read(String file, InputStream bytes) {
    Path path = Path.of(file);
    Input input = new Input(file);
    try (bytes;
        Reader text = Format.text(path, bytes)) {
      CsvFile csv = CsvScan.read(input, text);
      return csv.toTable(
          Format.DELIMITED.tableOf(path), csv.columns(Map.of()), Progress.unwatched());
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }
}
