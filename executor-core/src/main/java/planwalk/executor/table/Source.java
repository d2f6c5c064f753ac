package planwalk.executor.table;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;

/** Where a table's rows can be had again. */
public sealed interface Source {
  /** The table of the same name in a bundled dataset. */
  record Bundled(String dataset) implements Source {}

  /**
   * A data file, for as long as it has the size and the time that it had when it was read.
   *
   * @param types those that the user chose, by column
   */
  record DataFile(Path path, long size, FileTime modified, Map<String, String> types)
      implements Source {}
}
