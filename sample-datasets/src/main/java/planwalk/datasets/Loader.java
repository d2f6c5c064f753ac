package planwalk.datasets;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import planwalk.datasets.csv.CsvTable;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Source.DataFile;
import planwalk.executor.table.Table;

/** Reads data files as tables, each named after its file. */
public final class Loader {
  private static final Pattern DATA_FILE =
      Pattern.compile("(?<table>[^.].*)\\.[ct]sv(?<gzip>\\.gz)?");
  private static final String KINDS = "Data files end in .csv, .tsv, .csv.gz or .tsv.gz.";

  private Loader() {}

  /** Opens a file, wherever it is kept. */
  interface Source {
    InputStream open() throws IOException;
  }

  /** The table in a file, or one for each data file directly in a folder. */
  public static List<Table> load(Path path) {
    if (!Files.exists(path)) {
      throw new SqlException(SqlState.UNDEFINED_FILE, path + ": no such file or folder");
    }
    List<Path> files = Files.isDirectory(path) ? dataFilesIn(path) : List.of(path);
    return files.stream().map(Loader::loadFile).toList();
  }

  private static Table loadFile(Path file) {
    DataFile source = asItIsNow(file, Map.of());
    return read(file.toString(), () -> Files.newInputStream(file)).from(source);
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
      throw unreadable(file.toString(), e);
    }
  }

  static Table read(String file, Source source) {
    Matcher name = nameOf(Path.of(file));
    if (!name.matches()) {
      throw SqlException.unsupported(file + ": this kind of file").withHint(KINDS);
    }
    try (InputStream stored = source.open();
        InputStream bytes = name.group("gzip") == null ? stored : new GZIPInputStream(stored)) {
      return CsvTable.read(name.group("table"), file, bytes);
    } catch (IOException e) {
      throw unreadable(file, e);
    } catch (UncheckedIOException e) {
      throw unreadable(file, requireNonNull(e.getCause()));
    }
  }

  private static List<Path> dataFilesIn(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> files =
          entries
              .filter(file -> nameOf(file).matches() && !Files.isDirectory(file))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new SqlException(SqlState.UNDEFINED_FILE, folder + ": the folder has no data file")
            .withHint(KINDS);
      }
      return files;
    } catch (IOException e) {
      throw unreadable(folder.toString(), e);
    }
  }

  private static Matcher nameOf(Path file) {
    return DATA_FILE.matcher(String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT));
  }

  private static SqlException unreadable(String file, IOException cause) {
    String why =
        switch (cause) {
          case AccessDeniedException _ -> "permission denied";
          case EOFException _ -> "it is cut short";
          default -> cause.getMessage();
        };
    return new SqlException(SqlState.IO_ERROR, file + ": could not read the file: " + why);
  }
}
