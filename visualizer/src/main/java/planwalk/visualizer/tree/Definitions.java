package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.List;
import planwalk.planner.outline.Outline;

/** The columns that a projection names, without those that it only passes on. */
final class Definitions {
  private Definitions() {}

  /** Such as "rn = row_number() OVER ()". The name is first so that it survives being cut short. */
  static String of(Outline node) {
    if (node.category() != Outline.Category.PROJECT) {
      return "";
    }
    List<String> definitions = new ArrayList<>();
    for (String item : items(node.detail())) {
      node.columns().stream()
          .filter(name -> item.endsWith(" AS " + name))
          .findFirst()
          .map(name -> name + " = " + item.substring(0, item.lastIndexOf(" AS " + name)))
          .ifPresent(definitions::add);
    }
    return String.join(", ", definitions);
  }

  /** Splits a list at the commas that are outside brackets and quotes. */
  private static List<String> items(String list) {
    List<String> items = new ArrayList<>();
    int start = 0;
    int depth = 0;
    boolean isQuoted = false;
    for (int i = 0; i < list.length(); i++) {
      char next = list.charAt(i);
      if (next == '\'') {
        isQuoted = !isQuoted;
      } else if (!isQuoted && (next == '(' || next == ')')) {
        depth += next == '(' ? 1 : -1;
      } else if (!isQuoted && depth == 0 && next == ',') {
        items.add(list.substring(start, i).strip());
        start = i + 1;
      }
    }
    items.add(list.substring(start).strip());
    return items;
  }
}
