package planwalk.visualizer.listing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import planwalk.planner.outline.Outline;
import planwalk.planner.print.Listing;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;

/** Names each sign in an expression of algebra, by the title of the first node that has it. */
final class Legend {
  private static final double SIGN_SIZE = 13;
  private static final double LEADING = 19;
  private static final double GAP = 14;
  private static final double TOP = 8;
  private static final double WIDEST_NAME = 180;
  private static final String DEFINES = "←";

  private Legend() {}

  /** As tall as it needs to be. */
  static Scene of(Listing algebra, Outline plan, double width) {
    record Entry(List<Cell> sign, String name, Point at) {}
    List<Entry> entries = new ArrayList<>();
    Point at = new Point(ListingScene.LEFT, TOP + LEADING / 2);
    for (Map.Entry<String, String> named : names(algebra, plan).entrySet()) {
      List<Cell> sign =
          Cell.of(
              new Listing.Run(named.getKey(), Listing.Style.KEYWORD, Listing.NO_NODE),
              Listing.NO_NODE);
      String name = TextStyle.SMALL.fit(named.getValue(), WIDEST_NAME);
      double needed = Cell.width(sign, SIGN_SIZE) + 5 + TextStyle.SMALL.width(name);
      if (at.x() + needed > width) {
        at = new Point(ListingScene.LEFT, at.y() + LEADING);
      }
      entries.add(new Entry(sign, name, at));
      at = at.moved(needed + GAP, 0);
    }
    Sketch sketch = new Sketch(width, at.y() + LEADING / 2);
    for (Entry entry : entries) {
      String key = Cell.text(entry.sign);
      Point start = entry.at;
      for (List<Cell> word : Cell.words(entry.sign)) {
        sketch.add(key + "/" + Cell.text(word), Cell.figure(word, start, SIGN_SIZE, Ink.MUTED));
        start = start.moved(Cell.width(word, SIGN_SIZE), 0);
      }
      sketch
          .tip(Glossary.explain(entry.name))
          .text(key, start.moved(5, 0), entry.name, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
    }
    return sketch.scene();
  }

  /** A leaf, such as a domain, goes by a name and not a sign. */
  private static Map<String, String> names(Listing algebra, Outline plan) {
    Map<String, String> names = new LinkedHashMap<>();
    Set<Integer> seen = new HashSet<>();
    for (Listing.Line line : algebra.lines()) {
      for (Listing.Run run : line.runs()) {
        if (run.style() != Listing.Style.KEYWORD) {
          continue;
        }
        if (run.text().equals(DEFINES)) {
          // It belongs to the node that reads the name, which has a sign of its own.
          names.put(DEFINES, "Gives a name");
        } else if (seen.add(run.node())) {
          plan.find(run.node())
              .filter(node -> !node.children().isEmpty())
              .ifPresent(node -> names.putIfAbsent(run.text(), node.title()));
        }
      }
    }
    return names;
  }
}
