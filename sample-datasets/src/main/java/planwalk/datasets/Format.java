package planwalk.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import planwalk.datasets.input.Input;
import planwalk.datasets.input.Names;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** The kinds of data file, which are told apart by their names. */
enum Format {
  DELIMITED("\\.[ct]sv(?:\\.gz)?"),
  PARQUET("\\.parquet"),
  SCRIPT("\\.sql(?:\\.gz)?");

  private static final String ENDINGS =
      "Data files end in .csv, .tsv or .sql, with or without .gz, or in .parquet.";

  private final String name;

  Format(String ending) {
    this.name = "([^.].*)" + ending;
  }

  static Optional<Format> find(Path file) {
    return Stream.of(values()).filter(format -> nameOf(file).matches(format.name)).findFirst();
  }

  static Format of(Path file) {
    return find(file)
        .orElseThrow(
            () -> SqlException.unsupported(file + ": this kind of file").withHint(ENDINGS));
  }

  /** The table that a file of this format is named for. */
  String tableOf(Path file) {
    return nameOf(file).replaceFirst(name, "$1");
  }

  /**
   * A file itself, or the data files directly in a folder. Scripts count only where there is
   * nothing else, as those beside tables are mostly queries about them.
   */
  static List<Path> filesAt(Path path) {
    if (!Files.exists(path)) {
      throw new SqlException(SqlState.UNDEFINED_FILE, path + ": no such file or folder");
    } else if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> entries = Files.list(path)) {
      List<Path> all =
          entries.filter(it -> find(it).isPresent() && !Files.isDirectory(it)).sorted().toList();
      if (all.isEmpty()) {
        throw new SqlException(SqlState.UNDEFINED_FILE, path + ": the folder has no data file")
            .withHint(ENDINGS);
      }
      List<Path> tables = all.stream().filter(file -> of(file) != SCRIPT).toList();
      return tables.isEmpty() ? all : tables;
    } catch (IOException e) {
      throw new Input(path.toString()).unreadable(e);
    }
  }

  /** A file's text, unzipped if its name says so. */
  static Reader text(Path file, InputStream stored) throws IOException {
    return Input.decode(
        nameOf(file).endsWith(".gz") ? new GZIPInputStream(stored, 1 << 16) : stored);
  }

  private static String nameOf(Path file) {
    return Names.of(String.valueOf(file.getFileName()));
  }
}
