package planwalk.planner.print;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A plan in lines of text, each piece of which knows the plan node that it came from. */
public record Listing(List<Line> lines) {
  /** The node of text that no one node accounts for. */
  public static final int NO_NODE = 0;

  /** One line. Its indentation is the spaces of its first run. */
  public record Line(List<Run> runs) {
    public String text() {
      return runs.stream().map(Run::text).collect(joining());
    }
  }

  /** Text of one style from one node. */
  public record Run(String text, Style style, int node) {}

  /** What a run is. An operator of the algebra counts as a keyword. */
  public enum Style {
    PLAIN,
    KEYWORD,
    LITERAL,
    /** The bracket that opens or closes a subscript of the algebra. */
    BRACKET,
    /** One column that is read from an enclosing query. */
    CORRELATED,
    COMMENT
  }

  public String text() {
    return lines.stream().map(Line::text).collect(joining("\n"));
  }
}
