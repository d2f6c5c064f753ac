package planwalk.visualizer.timeline;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A position in a walk. Each stage counts its steps from 0. */
public record Moment(Stage stage, int step) {
  private static final Pattern SYNTAX =
      Pattern.compile("(rewrite|choose|run):(\\d{1,9})", Pattern.CASE_INSENSITIVE);

  /**
   * Reads such as {@code run:40}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Moment parse(String text) {
    Matcher parts = SYNTAX.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "\""
              + text
              + "\" is not a moment: write a stage and a step, such as rewrite:3, choose:last or run:40, or a stage and a chapter, such as run:cost");
    }
    Stage stage = Stage.valueOf(parts.group(1).toUpperCase(Locale.ROOT));
    return new Moment(stage, Integer.parseInt(parts.group(2)));
  }

  @Override
  public String toString() {
    return stage.name().toLowerCase(Locale.ROOT) + ":" + step;
  }
}
