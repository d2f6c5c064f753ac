package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import planwalk.planner.outline.Outline;

/** The columns that a projection names or computes, without those that it only passes on. */
final class Definitions {
  private static final String AS = " AS ";

  private Definitions() {}

  /** Such as "rn = row_number() OVER ()". The name is first so that it survives being cut short. */
  static String of(Outline node) {
    if (node.category() != Outline.Category.PROJECT) {
      return "";
    }
    List<String> definitions = new ArrayList<>();
    Set<String> names = new HashSet<>(node.columns());
    Set<String> given = new HashSet<>();
    node.children().forEach(input -> given.addAll(input.columns()));
    for (String item : items(node.detail())) {
      // A cast or a quoted name may hold an AS too.
      int as = item.indexOf(AS);
      while (as >= 0 && !names.contains(item.substring(as + AS.length()))) {
        as = item.indexOf(AS, as + 1);
      }
      if (as >= 0) {
        definitions.add(item.substring(as + AS.length()) + " = " + item.substring(0, as));
      } else if (!item.isEmpty() && !given.contains(item)) {
        definitions.add(item);
      }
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
