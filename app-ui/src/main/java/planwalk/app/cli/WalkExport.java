package planwalk.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import planwalk.app.saved.Bookmarks;
import planwalk.app.saved.Contents;
import planwalk.app.saved.Landmarks;
import planwalk.app.saved.OpenedWalk;
import planwalk.app.saved.Packer;
import planwalk.app.saved.SavedWalk;
import planwalk.app.saved.Spot;
import planwalk.app.saved.WalkFile;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Statement;

/**
 * Saves a query's walk from the command line.
 *
 * @param opened the saved walk that the query came from, whose notes and breakpoints are kept
 */
record WalkExport(Statement query, Catalog catalog, Optional<OpenedWalk> opened) {
  /** Says on standard error what data went in. */
  void write(Spot spot, Path file, Terminal terminal) {
    Cancellation never = new Cancellation();
    Landmarks landmarks = new Landmarks(spot.timeline().whole(), query.span().start());
    Optional<Bookmarks> earlier = opened.map(OpenedWalk::bookmarks);
    Bookmarks bookmarks =
        new Bookmarks(
            landmarks.positionOf(spot, never),
            earlier.map(Bookmarks::notes).orElse(List.of()),
            earlier.map(Bookmarks::breakpoints).orElse(List.of()));
    SavedWalk written =
        WrongCall.ifRefused(
            () -> {
              SavedWalk saved =
                  Packer.pack(spot.timeline().walk(), query, catalog, bookmarks, never);
              WalkFile.write(saved, file);
              return saved;
            });
    for (Contents.Item item : Contents.of(written)) {
      terminal.err().println(TerminalText.visible(item.name() + ": " + item.sentence()));
    }
  }
}
