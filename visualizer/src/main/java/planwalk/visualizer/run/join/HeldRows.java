package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.story.Narration;

/** The frames into which a hash join or a loop reads its held side. */
final class HeldRows {
  private final JoinDesk desk;
  private List<Chips> frames = List.of();
  private boolean filling;

  HeldRows(JoinDesk desk) {
    this.desk = desk;
  }

  List<Chips> frames() {
    return frames;
  }

  /** Empties the frames unless they are being filled already, and says whether it did. */
  boolean open() {
    boolean opened = !filling;
    if (opened) {
      clear();
      filling = true;
    }
    return opened;
  }

  /** Takes a page, and gives the sentence that says so. */
  Narration hold(Event.Held held, String name) {
    Chips page = desk.chips(Role.HELD).of(held.page());
    frames = packed(frames, page, desk.board.options().rowsPerPage());
    desk.load(page, page.shown().size());
    desk.workspace = new Workspace.Frames(name, frames, held.framesHeld());
    return say(
        say(desk.pageName(Role.HELD), " is kept in memory, which now holds "),
        say(bold(count(held.rowsHeld(), "row")), " in ", count(held.framesHeld(), "frame"), "."));
  }

  /** Frames are packed full, which shows only if every row is known. */
  static List<Chips> packed(List<Chips> before, Chips page, int rowsPerPage) {
    List<Chips> pages = new ArrayList<>(before);
    pages.addAll(page.count() > rowsPerPage ? firstFrames(page, rowsPerPage) : List.of(page));
    if (pages.stream().anyMatch(chips -> chips.hidden() > 0)) {
      return List.copyOf(pages);
    }
    return pages.stream()
        .flatMap(chips -> chips.shown().stream())
        .gather(Gatherers.windowFixed(rowsPerPage))
        .map(Chips::of)
        .toList();
  }

  /** The frames of a block in which its shown rows lie. */
  private static List<Chips> firstFrames(Chips block, int rowsPerPage) {
    List<Chips> frames = new ArrayList<>();
    for (int from = 0; from < block.shown().size(); from += rowsPerPage) {
      List<Chip> shown =
          block.shown().subList(from, Math.min(block.shown().size(), from + rowsPerPage));
      frames.add(new Chips(shown, Math.min(rowsPerPage, block.count() - from)));
    }
    return frames;
  }

  /** Says that no more rows will come, so that the other side is read from its start. */
  void close() {
    filling = false;
    desk.load(Chips.NONE, 0);
    desk.files.rewind(desk.path, desk.side(Role.STREAMED));
  }

  void clear() {
    filling = false;
    frames = List.of();
    desk.output.clear();
    desk.matched.clear();
  }

  void loseTrack() {
    frames = List.of();
    if (desk.workspace instanceof Workspace.Frames last) {
      desk.workspace = new Workspace.Frames("As last recorded", last.shown(), last.framesHeld());
    }
  }
}
