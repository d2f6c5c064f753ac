package planwalk.planner.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A plan as a Mermaid flowchart, with its rows flowing upwards. */
public final class Mermaid {
  /**
   * A label is read as HTML, as Markdown and for Mermaid's own directives, even inside quotes. So
   * all becomes an entity code but letters, digits, a few plain signs and an underscore within a
   * word. "www." would start a link, and "direction TB" would turn the chart.
   */
  private static final Pattern SPECIAL =
      Pattern.compile(
          "[^\\p{L}\\p{N} .,=()'+/·≈≡…_-]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])"
              + "|(?<=(?i:www))\\.|(?<=direction) ");

  /** Where $$ (a formula), \n and :fa- (an icon) begin. They count even as entity codes. */
  private static final Pattern READ_EVEN_SO = Pattern.compile("\\$(?=\\$)|\\\\(?=n)|:(?=fa-)");

  private static final char INVISIBLE_JOINER = 0x2060;

  private final StringBuilder chart = new StringBuilder("flowchart BT\n");
  private int boxes;

  private Mermaid() {}

  public static String of(Outline plan) {
    Mermaid mermaid = new Mermaid();
    mermaid.add(plan);
    return mermaid.chart.toString();
  }

  /** Returns the box's name. A node's id will not do, as a subquery may be shown twice. */
  private String add(Outline node) {
    String box = "n" + ++boxes;
    String label = "<b>" + escaped(node.heading()) + "</b>";
    if (!node.detail().isEmpty()) {
      label += "<br>" + escaped(node.detail());
    }
    chart.append("  %s[\"%s\"]\n".formatted(box, label));
    for (Outline child : node.children()) {
      String input = add(child);
      chart.append("  %s %s %s\n".formatted(input, edge(child), box));
    }
    return box;
  }

  private static String edge(Outline child) {
    List<String> notes = new ArrayList<>();
    if (child.role() != Outline.Role.INPUT) {
      notes.add(Words.lower(child.role()));
    }
    child.size().ifPresent(size -> notes.add("≈" + Words.count(size.rows(), "row")));
    String arrow = child.role() == Outline.Role.SUBQUERY ? "-.->" : "-->";
    return notes.isEmpty() ? arrow : arrow + "|\"" + String.join(", ", notes) + "\"|";
  }

  private static String escaped(String text) {
    String line = text.replaceAll("\\p{Cc}", " ");
    return SPECIAL
        .matcher(READ_EVEN_SO.matcher(line).replaceAll("$0" + INVISIBLE_JOINER))
        .replaceAll(special -> "#" + special.group().codePointAt(0) + ";");
  }
}
