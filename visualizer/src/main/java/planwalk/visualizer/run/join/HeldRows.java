package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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

  /**
   * The frames once a page's rows have filled them up in turn, as the engine counts them. Of a
   * block of many pages, only the frames in which its shown rows lie are listed.
   */
  static List<Chips> packed(List<Chips> before, Chips page, int rowsPerPage) {
    List<Chips> frames = new ArrayList<>(before);
    long listed = Math.min(page.count(), Math.max(page.shown().size(), rowsPerPage));
    long placed = 0;
    while (placed < listed) {
      boolean hasRoom = !frames.isEmpty() && frames.getLast().count() < rowsPerPage;
      Chips frame = hasRoom ? frames.removeLast() : Chips.NONE;
      long taken = Math.min(page.count() - placed, rowsPerPage - frame.count());
      Stream<Chip> shown = page.shown().stream().skip(placed).limit(taken);
      frames.add(
          new Chips(Stream.concat(frame.shown().stream(), shown).toList(), frame.count() + taken));
      placed += taken;
    }
    return List.copyOf(frames);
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
