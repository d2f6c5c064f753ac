package planwalk.visualizer.run.fold;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Narration;

/** The pieces that sentences are made of, in the colours that the pictures give them. */
public final class Phrases {
  public static final Narration TRUE = bold("TRUE", Tone.MATCH);
  public static final Narration FALSE = bold("FALSE");
  public static final Narration NULL = bold("NULL", Tone.NULL);

  private static final int LONGEST_VALUE = 28;
  private static final int LONGEST_EXPRESSION = 60;

  private Phrases() {}

  /** Joins plain text, numbers and styled pieces. */
  public static Narration say(Object... pieces) {
    Narration whole = Narration.of("");
    for (Object piece : pieces) {
      whole = piece instanceof Narration styled ? whole.then(styled) : whole.then(piece.toString());
    }
    return whole;
  }

  public static Narration bold(String text) {
    return bold(text, Tone.PLAIN);
  }

  public static Narration bold(String text, Tone tone) {
    return Narration.of("").bold(text, tone);
  }

  /** A condition or a formula. */
  public static Narration code(String text) {
    return code(text, Tone.PLAIN);
  }

  public static Narration code(String text, Tone tone) {
    return bold(cut(text, LONGEST_EXPRESSION), tone);
  }

  public static Narration key(Chip chip) {
    return bold(brief(chip.key()), tone(chip));
  }

  public static Narration row(Chip chip) {
    return bold(brief(chip.label()), tone(chip));
  }

  private static Tone tone(Chip chip) {
    return chip.nullKey() ? Tone.NULL : chip.role().tone();
  }

  /** The word after "a" or "an". */
  public static String article(String word) {
    return ("aeiou".indexOf(word.charAt(0)) < 0 ? "a " : "an ") + word;
  }

  /** Such as "s.id = 21". */
  public static String equation(Field field, @Nullable Object value) {
    return field.name() + " = " + Values.format(value, field.type());
  }

  /** The values that a subquery is run with, each as an {@link #equation}. */
  public static List<String> equations(Event.Rerun rerun) {
    return rerun.values().stream().map(bound -> equation(bound.field(), bound.value())).toList();
  }

  /** For a count whose noun has just been said, as in "read 8 pages and wrote none". */
  public static String numberOrNone(long count) {
    return count == 0 ? "none" : Words.number(count);
  }

  public static String brief(String value) {
    return cut(value, LONGEST_VALUE);
  }

  private static String cut(String text, int longest) {
    return text.codePointCount(0, text.length()) <= longest
        ? text
        : text.substring(0, text.offsetByCodePoints(0, longest - 1)).stripTrailing() + "…";
  }

  /** The page that has just left a node: "Page 2 of student" if it is a table's own. */
  public static String pageName(PhysicalPlan node, Storyboard board) {
    if (Nodes.origin(node) instanceof PhysicalPlan.Scan && board.isThinned(node)) {
      return "What the join filter left of " + board.nodes().rowsName(node);
    }
    String page =
        Nodes.origin(node) instanceof PhysicalPlan.Scan scan
            ? "Page " + Words.number(board.pagesRead(scan))
            : "A page";
    return page + " of " + board.nodes().rowsName(node);
  }
}
