package planwalk.visualizer.choose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.JoinSearch;
import planwalk.planner.walk.JoinSearch.Link;
import planwalk.planner.walk.JoinSearch.Relation;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;

/** The join graph: tables round a ring, conditions on the edges, and below it what cannot move. */
final class JoinGraphScene {
  private static final double CARD_HEIGHT = 44;
  private static final double CHIP_HEIGHT = 22;
  private static final double WIDEST_CARD = 180;
  private static final double NARROWEST_CARD = 84;
  private static final double LINE_HEIGHT = 15;
  private static final double NOTE_HEIGHT = 20;
  private static final double WIDEST_LABEL = 260;
  private static final int MOST_LINES = 4;
  private static final int MOST_LABELS = 40;
  private static final int MOST_EDGES = 300;
  private static final Pattern CONNECTIVE = Pattern.compile(" (?=(AND|OR) )");
  private static final double[] PLACES_ALONG = {0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78, 0.15, 0.85};

  /** The links that have the same ends, which share a line. */
  private record Edge(List<Integer> ends, List<Link> links) {
    JoinKind kind() {
      return links.getFirst().kind();
    }

    boolean isInferred() {
      return links.stream().allMatch(Link::isInferred);
    }

    String predicate() {
      return links.stream().map(Link::predicate).collect(Collectors.joining(" AND "));
    }

    String tag() {
      return kind() != JoinKind.INNER ? PlanText.of(kind()) : isInferred() ? "inferred" : "";
    }
  }

  private record Note(String subject, String text) {}

  private final Sketch sketch;
  private final JoinSearch search;
  private final List<Rect> taken = new ArrayList<>();
  private final List<Edge> edges;
  private List<Rect> cards = List.of();

  JoinGraphScene(Sketch sketch, JoinSearch search) {
    this.sketch = sketch;
    this.search = search;
    this.edges = edges(search);
  }

  void draw(int selected) {
    Rect area = sketch.area();
    List<Note> notes = notes();
    double notesHeight = Math.min(heightOf(notes), area.height() * 0.36);
    Rect ring = new Rect(0, 0, area.width(), area.height() - notesHeight).inset(8, 10);
    ring = ring.inset(0, Math.max(0, ring.height() - 130 * Ring.widest(search) - 80) / 2);
    double wanted =
        search.relations().stream()
            .mapToDouble(it -> TextStyle.LABEL.width(it.name()) + 20)
            .reduce(NARROWEST_CARD + 16, Math::max);
    double room = ring.width() / Ring.widest(search) - 6;
    double width = Math.min(Math.min(wanted, WIDEST_CARD), room);
    boolean isRoomy = width >= NARROWEST_CARD && ring.height() >= 4 * CARD_HEIGHT;
    cards = Ring.place(search, ring, width, isRoomy ? CARD_HEIGHT : CHIP_HEIGHT);
    taken.addAll(cards);

    for (int i = 0; i < Math.min(edges.size(), MOST_EDGES); i++) {
      line("edge" + i, edges.get(i));
    }
    for (int i = 0; i < cards.size(); i++) {
      card(i, isRoomy, selected);
    }
    int unlabelled = edges.size();
    for (int i = 0; i < Math.min(edges.size(), MOST_LABELS); i++) {
      unlabelled -= label("edge" + i + "/label", edges.get(i), ring) ? 1 : 0;
    }
    if (unlabelled > 0 || !isRoomy) {
      sketch.wants(
          Math.max(area.width() * 1.3, 300.0 * Math.min(8, Ring.widest(search))),
          area.height() * 1.3);
    }
    sketch.wants(
        area.width(), area.height() - notesHeight + Math.max(notesHeight, heightOf(notes)));
    notes(notes, area.below(area.height() - notesHeight));
    if (unlabelled > 0) {
      String more =
          "%s of %s unlabelled"
              .formatted(Words.number(unlabelled), Words.count(edges.size(), "edge"));
      Rect corner = new Rect(0, 0, TextStyle.SMALL.width(more), LINE_HEIGHT);
      if (taken.stream().noneMatch(corner::overlaps)) {
        sketch.text("unlabelled", corner, more, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
      }
    }
  }

  /** Those that cannot move come first, and so get the best places for their labels. */
  private static List<Edge> edges(JoinSearch search) {
    Map<List<Object>, Edge> byEnds = new LinkedHashMap<>();
    for (Link link : search.links()) {
      List<Integer> ends = Ring.ends(link);
      if (ends.size() > 1) {
        byEnds
            .computeIfAbsent(List.of(ends, link.kind()), _ -> new Edge(ends, new ArrayList<>()))
            .links
            .add(link);
      }
    }
    return byEnds.values().stream()
        .sorted(
            Comparator.comparing((Edge it) -> it.kind() == JoinKind.INNER)
                .thenComparing(Edge::isInferred))
        .toList();
  }

  private void line(String key, Edge edge) {
    Sketch pen = sketch.tip((edge.tag().isEmpty() ? "" : edge.tag() + ": ") + edge.predicate());
    boolean isInner = edge.kind() == JoinKind.INNER;
    Link link = edge.links.getFirst();
    for (int end : edge.ends) {
      Point hub = along(edge, 0.5);
      Line half =
          Line.through(isInner ? Ink.LINE : Ink.TEXT, hub, rim(cards.get(end), hub))
              .thick(isInner ? 1.5 : 2);
      // An arrow points away from the side whose rows the join keeps or tests.
      boolean isPointedAt =
          edge.kind() == JoinKind.FULL
              || (!isInner
                  && (edge.kind() == JoinKind.RIGHT ? link.left() : link.right()).contains(end));
      pen.add(
          key + "/" + end, edge.isInferred() ? half.dashed() : isPointedAt ? half.arrow() : half);
    }
  }

  /** Where a line from outside to the middle of a card meets it. */
  private static Point rim(Rect card, Point from) {
    double dx = Math.abs(from.x() - card.centerX()) / (card.width() / 2);
    double dy = Math.abs(from.y() - card.centerY()) / (card.height() / 2);
    return card.center().towards(from, 1 / Math.max(1, Math.max(dx, dy)));
  }

  /** The lines of an edge with three or more ends meet in their middle. */
  private Point along(Edge edge, double fraction) {
    List<Point> ends = edge.ends.stream().map(end -> cards.get(end).center()).toList();
    return ends.size() == 2
        ? ends.getFirst().towards(ends.getLast(), fraction)
        : new Point(
            ends.stream().mapToDouble(Point::x).average().orElseThrow(),
            ends.stream().mapToDouble(Point::y).average().orElseThrow());
  }

  private void card(int number, boolean isRoomy, int selected) {
    Relation relation = search.relations().get(number);
    Rect card = cards.get(number);
    String key = "table" + number;
    String rows = "≈ " + Words.count(relation.rows(), "row");
    Sketch pen = sketch.node(relation.nodeId()).tip(relation.name() + ", " + rows);
    boolean isSelected = relation.nodeId() == selected;
    pen.add(
        key,
        Box.of(card, Ink.SURFACE, isSelected ? Ink.TEXT : Ink.LINE).thick(isSelected ? 2 : 1.5));
    if (isRoomy) {
      Rect line = new Rect(card.x(), card.y() + 5, card.width(), 18).inset(5, 0);
      boolean fits = TextStyle.LABEL.width(relation.name()) <= line.width();
      String name = fits ? relation.name() : relation.label();
      pen.text(key + "/name", line, name, TextStyle.LABEL, Ink.TEXT, Align.CENTER);
      pen.text(key + "/rows", line.moved(0, 17), rows, TextStyle.SMALL, Ink.MUTED, Align.CENTER);
    } else {
      TextStyle style = TextStyle.SMALL.sized(11);
      pen.text(key + "/name", card.inset(1, 0), relation.label(), style, Ink.TEXT, Align.CENTER);
    }
  }

  /** Writes the condition as widely as there is room for, or else only what kind of edge it is. */
  private boolean label(String key, Edge edge, Rect ring) {
    for (double room = WIDEST_LABEL; room > WIDEST_LABEL / 4; room *= 0.75) {
      List<String> lines = new ArrayList<>();
      for (Link link : edge.links) {
        for (String clause : CONNECTIVE.splitAsStream(link.predicate()).toList()) {
          lines.addAll(TextStyle.CODE.wrap(clause, room, MOST_LINES - 1));
        }
      }
      lines.removeIf(String::isEmpty);
      boolean isWhole = room == WIDEST_LABEL || lines.stream().noneMatch(it -> it.endsWith("…"));
      if (lines.size() > MOST_LINES) {
        lines.subList(MOST_LINES - 1, lines.size()).clear();
        lines.add("…");
      }
      if (isWhole && label(key, edge, lines, ring)) {
        return true;
      }
    }
    if (edge.kind() != JoinKind.INNER) {
      label(key, edge, List.of(), ring);
    }
    return false;
  }

  private boolean label(String key, Edge edge, List<String> lines, Rect ring) {
    String tag = edge.tag();
    TextStyle tagStyle = edge.isInferred() ? TextStyle.SMALL : TextStyle.LABEL.sized(12);
    double width =
        lines.stream().mapToDouble(TextStyle.CODE::width).reduce(tagStyle.width(tag), Math::max)
            + 10;
    double height = (lines.size() + (tag.isEmpty() ? 0 : 1)) * LINE_HEIGHT + 4;
    for (double fraction : PLACES_ALONG) {
      Point at = along(edge, fraction);
      double x = Math.max(ring.x(), Math.min(at.x() - width / 2, ring.right() - width));
      Rect box = new Rect(x, at.y() - height / 2, width, height);
      if (ring.inset(-1, -10).contains(box)
          && taken.stream().noneMatch(box.inset(-10, -8)::overlaps)
          && !hidesAnother(box, edge)) {
        taken.add(box);
        Sketch pen = sketch.tip(edge.predicate());
        Ink ink = edge.isInferred() ? Ink.MUTED : Ink.TEXT;
        pen.add(
            key, Box.of(box, edge.kind() == JoinKind.INNER ? Ink.SURFACE : Ink.SHADE, Ink.NONE));
        Rect line = new Rect(box.x(), box.y() + 2, width, LINE_HEIGHT);
        if (!tag.isEmpty()) {
          pen.text(key + "/tag", line, tag, tagStyle, ink, Align.CENTER);
          line = line.moved(0, LINE_HEIGHT);
        }
        for (int i = 0; i < lines.size(); i++) {
          Rect place = line.moved(0, i * LINE_HEIGHT);
          pen.text(key + "/" + i, place, lines.get(i), TextStyle.CODE, ink, Align.CENTER);
        }
        return true;
      }
    }
    return false;
  }

  /** A label that lay across another edge could be taken for that one's. */
  private boolean hidesAnother(Rect label, Edge own) {
    return edges.stream()
        .limit(MOST_EDGES)
        .filter(other -> !other.ends.equals(own.ends) && !other.isInferred())
        .anyMatch(
            other ->
                other.ends.stream()
                    .anyMatch(end -> crosses(label, along(other, 0.5), cards.get(end).center())));
  }

  private static boolean crosses(Rect box, Point from, Point to) {
    int steps = (int) (from.distanceTo(to) / 4) + 1;
    return IntStream.rangeClosed(0, steps)
        .mapToObj(step -> from.towards(to, (double) step / steps))
        .anyMatch(point -> box.contains(Rect.between(point, point)));
  }

  private List<Note> notes() {
    List<Note> notes = new ArrayList<>();
    for (Link link : search.links()) {
      if (!link.limit().isEmpty()) {
        notes.add(new Note(search.title(link), link.limit()));
      }
    }
    search.relations().stream()
        .filter(it -> !it.limit().isEmpty())
        .forEach(it -> notes.add(new Note(it.name(), it.limit())));
    return notes;
  }

  private static double heightOf(List<Note> notes) {
    return notes.isEmpty() ? 0 : (notes.size() + 1) * NOTE_HEIGHT + 4;
  }

  private void notes(List<Note> notes, Rect area) {
    int room = (int) (area.height() / NOTE_HEIGHT) - 1;
    if (room < 1) {
      return;
    }
    Rect row = new Rect(14, area.y(), area.width() - 14, NOTE_HEIGHT);
    sketch.heading("limits", row, "WHAT CANNOT MOVE FREELY");
    int shown = notes.size() <= room ? notes.size() : room - 1;
    double indent =
        notes.stream()
            .limit(shown)
            .mapToDouble(it -> Math.min(TextStyle.LABEL.width(it.subject), area.width() / 4) + 14)
            .reduce(0, Math::max);
    for (int i = 0; i < shown; i++) {
      row = row.moved(0, NOTE_HEIGHT);
      Note note = notes.get(i);
      Rect subject = new Rect(row.x(), row.y(), indent - 14, NOTE_HEIGHT);
      sketch.text("limit" + i, subject, note.subject, TextStyle.LABEL, Ink.TEXT, Align.LEFT);
      sketch.text(
          "limit" + i + "/why", row.after(indent), note.text, TextStyle.BODY, Ink.TEXT, Align.LEFT);
    }
    if (shown < notes.size()) {
      String more = "… " + (notes.size() - shown) + " more";
      sketch.text(
          "limits/more", row.moved(0, NOTE_HEIGHT), more, TextStyle.BODY, Ink.MUTED, Align.LEFT);
    }
  }
}
