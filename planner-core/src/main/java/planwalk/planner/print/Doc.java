package planwalk.planner.print;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.planner.print.Listing.Style;

/**
 * Text whose line breaks are still open, after Wadler's <i>A prettier printer</i>. A group goes on
 * one line if it fits, and otherwise takes all its own breaks.
 */
public sealed interface Doc {
  /** The width of something that never fits on one line. */
  int ENDLESS = 1 << 24;

  /** The width on one line. */
  int width();

  record Text(String text, Style style) implements Doc {
    @Override
    public int width() {
      return text.length();
    }
  }

  /** A place where a line may end. */
  enum Break implements Doc {
    NOTHING_OR_BREAK(0),
    SPACE_OR_BREAK(1),
    NEW_LINE(ENDLESS);

    private final int width;

    Break(int width) {
      this.width = width;
    }

    @Override
    public int width() {
      return width;
    }

    String unbroken() {
      return width == 0 ? "" : " ";
    }
  }

  record Sequence(List<Doc> parts, int width) implements Doc {}

  record Group(Doc content, int width) implements Doc {}

  record Indented(Doc content, int width) implements Doc {}

  /** Text that a plan node accounts for, except where a tag inside it names another. */
  record Tagged(int node, Doc content, int width) implements Doc {}

  static Doc text(String text) {
    return new Text(text, Style.PLAIN);
  }

  static Doc keyword(String text) {
    return new Text(text, Style.KEYWORD);
  }

  static Doc of(Doc... parts) {
    return of(List.of(parts));
  }

  static Doc of(List<Doc> parts) {
    long width = parts.stream().mapToLong(Doc::width).sum();
    return new Sequence(parts, (int) Math.min(width, ENDLESS));
  }

  static Doc join(Doc separator, List<Doc> parts) {
    return of(parts.stream().flatMap(part -> Stream.of(separator, part)).skip(1).toList());
  }

  /** The parts with commas between, as many on each line as fit whole. */
  static Doc commas(List<Doc> parts) {
    List<Doc> list = new ArrayList<>();
    for (Doc part : parts) {
      list.add(list.isEmpty() ? part : of(text(","), of(Break.SPACE_OR_BREAK, part).group()));
    }
    return parts.size() == 1 ? parts.getFirst() : of(list).indented();
  }

  default Doc group() {
    return new Group(this, width());
  }

  default Doc indented() {
    return new Indented(this, width());
  }

  default Doc from(int node) {
    return new Tagged(node, this, width());
  }

  /** In brackets that stay beside it. */
  default Doc bracketed() {
    return of(text("("), this, text(")"));
  }

  /** In brackets that have lines of their own if it is long. */
  default Doc asBlock() {
    return of(of(Break.NOTHING_OR_BREAK, this).indented(), Break.NOTHING_OR_BREAK)
        .bracketed()
        .group();
  }

  /** The text on one line. */
  default String flat() {
    return switch (this) {
      case Text it -> it.text();
      case Break it -> it.unbroken();
      case Sequence it -> it.parts().stream().map(Doc::flat).collect(Collectors.joining());
      case Group it -> it.content().flat();
      case Indented it -> it.content().flat();
      case Tagged it -> it.content().flat();
    };
  }
}
