package planwalk.planner.print;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.print.Listing.Style;

/** Breaks a {@link Doc} into lines. */
public final class Layout {
  public static final int USUAL_WIDTH = 80;

  private static final int INDENT = 2;
  private static final int MOST_CHARACTERS = 50_000_000;

  private record Pending(Doc doc, int indent, boolean broken, int node) {
    Pending with(Doc part) {
      return new Pending(part, indent, broken, node);
    }
  }

  private final int width;
  private final Deque<Pending> pending = new ArrayDeque<>();
  private final List<Listing.Line> lines = new ArrayList<>();
  private final List<Listing.Run> runs = new ArrayList<>();
  private int column;
  private long characters;

  private Layout(int width) {
    this.width = width;
  }

  public static Listing of(Doc doc, int width) {
    Layout layout = new Layout(width);
    layout.pending.push(new Pending(doc, 0, true, Listing.NO_NODE));
    while (!layout.pending.isEmpty()) {
      layout.place(layout.pending.pop());
    }
    layout.endLine();
    return new Listing(List.copyOf(layout.lines));
  }

  public static SqlException tooLong() {
    return new SqlException(SqlState.PROGRAM_LIMIT_EXCEEDED, "the plan is too long to print");
  }

  private void place(Pending next) {
    switch (next.doc()) {
      case Doc.Text it -> write(it.text(), it.style(), next.node());
      case Doc.Break it when !next.broken() -> write(it.unbroken(), Style.PLAIN, next.node());
      case Doc.Break _ -> {
        endLine();
        write(" ".repeat(next.indent()), Style.PLAIN, Listing.NO_NODE);
      }
      case Doc.Sequence it -> it.parts().reversed().forEach(part -> pending.push(next.with(part)));
      case Doc.Group it -> {
        boolean broken = next.broken() && !fits(width - column - it.width());
        pending.push(new Pending(it.content(), next.indent(), broken, next.node()));
      }
      case Doc.Indented it ->
          pending.push(
              new Pending(it.content(), next.indent() + INDENT, next.broken(), next.node()));
      case Doc.Tagged it ->
          pending.push(new Pending(it.content(), next.indent(), next.broken(), it.node()));
    }
  }

  /** Whether the pending text fits in this room, up to the first place where it may break. */
  private boolean fits(int room) {
    Iterator<Pending> later = pending.iterator();
    Deque<Doc> ahead = new ArrayDeque<>();
    int left = room;
    while (left >= 0 && (!ahead.isEmpty() || later.hasNext())) {
      switch (ahead.isEmpty() ? later.next().doc() : ahead.pop()) {
        case Doc.Text it -> left -= it.width();
        case Doc.Break _ -> {
          return true;
        }
        case Doc.Sequence it -> it.parts().reversed().forEach(ahead::push);
        case Doc.Group it -> ahead.push(it.content());
        case Doc.Indented it -> ahead.push(it.content());
        case Doc.Tagged it -> ahead.push(it.content());
      }
    }
    return left >= 0;
  }

  private void write(String text, Style style, int node) {
    if (text.isEmpty()) {
      return;
    }
    column += text.length();
    characters += text.length();
    if (characters > MOST_CHARACTERS) {
      throw tooLong();
    }
    boolean continues =
        !runs.isEmpty()
            && style != Style.CORRELATED
            && runs.getLast().style() == style
            && runs.getLast().node() == node;
    runs.add(new Listing.Run(continues ? runs.removeLast().text() + text : text, style, node));
  }

  private void endLine() {
    lines.add(new Listing.Line(List.copyOf(runs)));
    runs.clear();
    column = 0;
  }
}
