package planwalk.app.saved;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.table.View;
import planwalk.planner.outline.Words;

/** Says what data a saved walk gives away, before it is shared. */
public final class Contents {
  private static final int MOST_NAMES_LISTED = 6;

  /** A table or some views, and a sentence on what of them goes in. */
  public record Item(String name, String sentence) {}

  private Contents() {}

  public static List<Item> of(SavedWalk walk) {
    List<Item> items = new ArrayList<>();
    for (SavedTable table : walk.tables()) {
      Item item =
          switch (table.rows()) {
            case SavedTable.Bundled it ->
                new Item(
                    it.dataset(),
                    "This dataset is bundled with Planwalk, so only its name goes in.");
            case SavedTable.Linked it -> new Item(table.name(), linked(it));
            case SavedTable.Embedded _ -> new Item(table.name(), embedded(table));
          };
      if (!items.contains(item)) {
        items.add(item);
      }
    }
    for (View view : walk.views()) {
      items.add(new Item(view.name(), "A view: its SQL goes in."));
    }
    return items;
  }

  private static String linked(SavedTable.Linked link) {
    return "Too large to copy: only its column names, its path and its checksum go in. A reader"
        + " also needs the file "
        + link.path()
        + ".";
  }

  private static String embedded(SavedTable table) {
    List<String> kept = table.columnNames(true);
    List<String> left = table.columnNames(false);
    String rows = Words.count(table.rowCount(), "row");
    return (kept.isEmpty()
            ? "No values go in, only that it has " + rows + "."
            : "The values of " + String.join(", ", kept) + " go in, for " + rows + ".")
        + (left.isEmpty() ? "" : " Of " + listed(left) + ", only the name and type.");
  }

  static String listed(List<String> names) {
    return names.size() <= MOST_NAMES_LISTED + 1
        ? String.join(", ", names)
        : String.join(", ", names.subList(0, MOST_NAMES_LISTED))
            + " and "
            + (names.size() - MOST_NAMES_LISTED)
            + " more";
  }
}
