package planwalk.visualizer.schema;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import planwalk.executor.error.Span;
import planwalk.executor.table.Table;
import planwalk.planner.outline.Words;
import planwalk.planner.schema.Link;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.schema.Layers.Card;
import planwalk.visualizer.schema.Layers.Passage;
import planwalk.visualizer.schema.Layers.Slot;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.story.Narration;

/** Tables as boxes of columns, with an arrow from each reference to its key. */
public record SchemaScene(List<Table> tables, List<Link> links) implements Picture {
  private static final double NARROWEST = 110;
  private static final double WIDEST = 230;
  private static final double GAP_ACROSS = 40;
  private static final double GAP_DOWN = 9;
  private static final double FOOTER = 18;
  private static final int MOST_TABLES = 100;
  private static final int MOST_LINES = 40;

  /** The diagram, with words on how to read it. */
  public Exhibit exhibit() {
    Narration words =
        Narration.of(links.isEmpty() ? "No column seems to refer to another table. " : "")
            .then("The columns of a ")
            .bold("primary key")
            .then(" are bold.");
    if (links.stream().anyMatch(Link::isDeclared)) {
      words = words.then(" A solid arrow is a ").bold("foreign key").then(": join along it.");
    }
    if (!links.stream().allMatch(Link::isDeclared)) {
      words =
          words
              .then(" A dashed arrow is ")
              .bold("not declared")
              .then(": the data suggests it, but some rows may have no match.");
    }
    String size = Words.count(tables.size(), "table");
    return new Exhibit(
        new Caption("How the tables join", size, words, Shape.NO_NODE), this, Span.NONE);
  }

  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    int across = Math.max(1, (int) ((width + GAP_ACROSS) / (WIDEST + GAP_ACROSS)));
    int count = Math.min(MOST_TABLES, tables.size());
    Layers layers = new Layers(tables.subList(0, count), links, across);
    sketch.wants(
        layers.all().size() * (NARROWEST + 60 + GAP_ACROSS) - GAP_ACROSS,
        tallest(layers, MOST_LINES));
    while (count > 0
        && (cardWidth(layers, width) < NARROWEST || tallest(layers, 0) > height - FOOTER)) {
      layers = new Layers(tables.subList(0, --count), links, across);
    }
    if (count < tables.size()) {
      String more = "… " + Words.count(tables.size() - count, "more table");
      Rect footer = sketch.area().below(height - FOOTER);
      sketch.text("more", footer, more, TextStyle.SMALL, Ink.MUTED, Align.RIGHT);
    }
    draw(sketch, layers, new Rect(0, 0, width, height - (count < tables.size() ? FOOTER : 0)));
    return sketch.scene();
  }

  private void draw(Sketch sketch, Layers layers, Rect area) {
    int count = layers.all().size();
    double width = cardWidth(layers, area.width());
    double gap =
        Math.min(3 * GAP_ACROSS, (area.width() - 2 - count * width) / Math.max(1, count - 1));
    double x = (area.width() - count * width - (count - 1) * gap) / 2;
    Map<Slot, Rect> places = new HashMap<>();
    Map<Table, TableCard> cards = new LinkedHashMap<>();
    for (List<Slot> layer : layers.all()) {
      int lines = MOST_LINES;
      while (lines > 0 && height(layer, lines) > area.height()) {
        lines--;
      }
      double slack = (area.height() - height(layer, lines)) / (layer.size() + 1);
      double y = slack + GAP_DOWN / 2;
      for (Slot slot : layer) {
        Rect bounds = new Rect(x, y, width, height(slot, lines));
        places.put(slot, bounds);
        if (slot instanceof Card(Table table)) {
          cards.put(table, TableCard.of(table, links, lines, bounds));
        }
        y = bounds.bottom() + GAP_DOWN + slack;
      }
      x += width + gap;
    }
    layers.forward().forEach(link -> arrow(sketch, link, layers.route(link), places, cards));
    List<Link> undrawn = links.stream().filter(link -> !layers.forward().contains(link)).toList();
    cards.forEach((table, card) -> card.draw(sketch, "table/" + tables.indexOf(table), undrawn));
  }

  private void arrow(
      Sketch sketch,
      Link link,
      List<Slot> route,
      Map<Slot, Rect> places,
      Map<Table, TableCard> cards) {
    TableCard child = requireNonNull(cards.get(link.child()));
    TableCard parent = requireNonNull(cards.get(link.parent()));
    List<Line> parts = new ArrayList<>();
    Point from = new Point(child.bounds().right(), child.levelOf(link.columns().getLast()));
    for (Slot passage : route.subList(1, route.size() - 1)) {
      Rect through = requireNonNull(places.get(passage));
      parts.add(Line.across(Ink.MUTED, from, through.leftMiddle()));
      parts.add(Line.through(Ink.MUTED, through.leftMiddle(), through.rightMiddle()));
      from = through.rightMiddle();
    }
    Point to = new Point(parent.bounds().x(), parent.levelOf(link.key().getLast()));
    // The arrow's head needs a level stretch to point along.
    parts.add(Line.across(Ink.MUTED, from, to.moved(-9, 0)));
    parts.add(Line.through(Ink.MUTED, to.moved(-9, 0), to).arrow());
    String key = "link/" + links.indexOf(link);
    for (int i = 0; i < parts.size(); i++) {
      Line part = parts.get(i).thick(1.2);
      sketch.add(key + "/" + i, link.isDeclared() ? part : part.dashed());
    }
  }

  private static double cardWidth(Layers layers, double width) {
    return Math.min(
        WIDEST, (width - 2 + GAP_ACROSS) / Math.max(1, layers.all().size()) - GAP_ACROSS);
  }

  private static double tallest(Layers layers, int lines) {
    return layers.all().stream().mapToDouble(layer -> height(layer, lines)).max().orElse(0);
  }

  private static double height(List<Slot> layer, int lines) {
    return layer.stream().mapToDouble(slot -> height(slot, lines) + GAP_DOWN).sum();
  }

  private static double height(Slot slot, int lines) {
    return switch (slot) {
      case Card(Table table) -> TableCard.height(table, lines);
      case Passage _ -> 0;
    };
  }
}
