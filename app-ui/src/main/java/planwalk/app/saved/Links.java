package planwalk.app.saved;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import planwalk.app.saved.SavedTable.Linked;

/** The data files that a walk links to, as seen from the walk's own file. */
public final class Links {
  private final Path folder;

  public Links(Path walkFile) {
    this.folder = walkFile.toAbsolutePath().normalize().resolveSibling("");
  }

  /** The same walk with paths that start from the folder, so that the two can move together. */
  SavedWalk relative(SavedWalk walk) {
    return new SavedWalk(
        walk.query(),
        walk.settings(),
        walk.circumstances(),
        walk.bookmarks(),
        walk.tables().stream().map(this::relative).toList(),
        walk.views(),
        walk.plan());
  }

  private SavedTable relative(SavedTable table) {
    if (!(table.rows() instanceof Linked link)) {
      return table;
    }
    Path file = folder.resolve(link.path());
    Path path = folder.getRoot().equals(file.getRoot()) ? folder.relativize(file) : file;
    return new SavedTable(
        table.name(),
        table.rowCount(),
        table.columns(),
        table.constraints(),
        table.indexes(),
        table.clusteredKey(),
        table.placement(),
        new Linked(path.toString().replace(File.separatorChar, '/'), link.sha256(), link.types()));
  }

  /** The files that opening the walk would read outside its folder. It reads none of them. */
  public List<Path> outside(SavedWalk walk) {
    return walk.tables().stream()
        .flatMap(it -> it.rows() instanceof Linked link ? Stream.of(find(link)) : Stream.empty())
        .filter(file -> !isInside(file))
        .distinct()
        .toList();
  }

  /** A file from elsewhere is first looked for beside the walk, where a reader would put it. */
  Path find(Linked link) {
    try {
      Path file = folder.resolve(link.path()).normalize();
      Path beside = folder.resolve(String.valueOf(file.getFileName()));
      Path found = !file.startsWith(folder) && Files.exists(beside) ? beside : file;
      return found.startsWith(folder) ? behindSymbolicLinks(found) : found;
    } catch (InvalidPathException e) {
      throw WalkFile.damaged("\"" + link.path() + "\" is not a path on this machine");
    }
  }

  /** Where a file in the folder really is, if that is somewhere else. */
  private Path behindSymbolicLinks(Path file) {
    try {
      Path real = file.toRealPath();
      return real.startsWith(folder.toRealPath()) ? file : real;
    } catch (IOException missing) {
      return file;
    }
  }

  private boolean isInside(Path file) {
    return file.startsWith(folder);
  }
}
