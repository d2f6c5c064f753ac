package planwalk.app.saved;

import java.util.List;
import planwalk.planner.debug.Breakpoint;

/** What the user has marked in a walk. None of it depends on how the moments are numbered. */
public record Bookmarks(Position position, List<Note> notes, List<Breakpoint> breakpoints) {
  public record Note(Position position, String text) {}
}
