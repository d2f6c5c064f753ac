package planwalk.visualizer.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.Result;
import planwalk.planner.lineage.Verdict;
import planwalk.planner.lineage.Whereabouts.Stop;
import planwalk.planner.lineage.Whereabouts.Trail;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.visualizer.debug.Stack.Part;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.scene.Tone;

/** A table row, and under it a panel for each of its trails: how far it got, and what it met. */
record TrailScene(RowCard row, List<Trail> trails, Result result) implements Picture {
  private static final double TOP = 2 * RowCard.PITCH + 12;
  private static final double PADDING = 12;
  private static final double GAP = 8;
  private static final double CHIP = 26;
  private static final double ARROW = 22;
  private static final double WIDEST_CHIP = 200;
  private static final int MOST_LINES = 7;
  private static final TextStyle SENTENCE = TextStyle.BODY.sized(14);
  private static final TextStyle PREDICATE = TextStyle.CODE.sized(14);

  private record Chip(String text, String tip, Tone tone, boolean isSolid) {
    double width() {
      return Math.min(WIDEST_CHIP, Math.ceil(TextStyle.LABEL.width(text)) + 20);
    }
  }

  /** If the trails do not all fit, the later ones and then all of them lose their details. */
  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    row.draw(sketch, "row", sketch.area(), 2);
    Rect area = sketch.area().below(TOP).inset(1, 1);
    List<List<Part>> contents =
        trails.stream().<List<Part>>map(it -> parts(it, area.width() - 2 * PADDING)).toList();
    int[] kept = contents.stream().mapToInt(List::size).toArray();
    sketch.wants(row.wholeWidth(), TOP + 2 + Stack.height(panels(contents, kept), GAP));
    for (int i = kept.length - 1; i >= 0; i--) {
      while (kept[i] > 2 && Stack.height(panels(contents, kept), GAP) > area.height()) {
        kept[i]--;
      }
    }
    Stack.draw(sketch, "trail", area, panels(contents, kept), GAP, "trail");
    return sketch.scene();
  }

  private static List<Part> panels(List<List<Part>> contents, int[] kept) {
    return IntStream.range(0, kept.length)
        .mapToObj(i -> panel(contents.get(i).subList(0, kept[i])))
        .toList();
  }

  private static Part panel(List<Part> parts) {
    return new Part(
        Stack.height(parts, GAP) + 2 * PADDING,
        (sketch, key, area) -> {
          sketch.add(key, Box.of(area, Ink.PANEL, Ink.BORDER).rounded(10));
          Stack.draw(sketch, key, area.inset(PADDING, PADDING), parts, GAP, "line");
        });
  }

  private List<Part> parts(Trail trail, double width) {
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(CHIP, (sketch, key, area) -> route(sketch, key, area, chips(trail))));
    for (Verdict verdict : trail.end().withCauses()) {
      parts.add(Stack.paragraph(verdict.sentence(), SENTENCE, Ink.TEXT, width));
      verdict.check().ifPresent(check -> parts.add(check(check, width)));
      verdict.others().stream()
          .map(RowCard::of)
          .forEach(card -> parts.add(Stack.rows(card, card.leastLines())));
    }
    if (!trail.resultRows().isEmpty()) {
      long total = Math.max(trail.resultRows().size(), trail.stops().getLast().rows());
      RowCard card =
          new RowCard(
              "result",
              result.fields(),
              List.of(),
              trail.resultRows(),
              result::row,
              total,
              Ink.MATCH_SOFT);
      parts.add(
          Stack.rows(
              card, trails.size() == 1 ? Math.min(card.lines(), MOST_LINES) : card.leastLines()));
    }
    return parts;
  }

  private static List<Chip> chips(Trail trail) {
    List<Chip> chips = new ArrayList<>();
    for (Stop stop : trail.stops()) {
      String title =
          chips.isEmpty() && trail.isInSubquery()
              ? "Subquery: " + trail.use()
              : stop.operator().title();
      String text = title + (stop.rows() == 1 ? "" : " ×" + Words.number(stop.rows()));
      chips.add(new Chip(text, tip(stop.operator()), Tone.PLAIN, false));
    }
    Outline last = trail.end().operator();
    chips.add(
        switch (trail.end().kind()) {
          case ARRIVED -> new Chip("✓ Result", "It is in the result", Tone.MATCH, true);
          case ONLY_TESTED, MARKED -> new Chip(last.title(), tip(last), Tone.MUTED, true);
          case UNKNOWN -> new Chip("? " + last.title(), tip(last), Tone.MUTED, true);
          case FILTERED, NO_PARTNER, MATCHED, CUT_BY_LIMIT, REMOVED_BY_EXCEPT, NOT_IN_BOTH ->
              new Chip("✗ " + last.title(), tip(last), Tone.ERROR, true);
        });
    return chips;
  }

  private static String tip(Outline operator) {
    return (operator.title() + "  " + operator.detail()).strip();
  }

  /** A long way keeps its first stop and its last ones. */
  private static void route(Sketch sketch, String key, Rect area, List<Chip> all) {
    List<Chip> chips = all;
    for (int skipped = 2; length(chips) > area.width() && skipped <= all.size() - 2; skipped++) {
      List<Chip> hidden = all.subList(1, 1 + skipped);
      String tip = hidden.stream().map(Chip::text).collect(Collectors.joining("\n"));
      chips = new ArrayList<>(all.subList(1 + skipped, all.size()));
      chips.addAll(
          0, List.of(all.getFirst(), new Chip("… " + skipped + " more", tip, Tone.MUTED, false)));
    }
    double x = area.x();
    for (int i = 0; i < chips.size(); i++) {
      Chip chip = chips.get(i);
      if (i > 0) {
        Point from = new Point(x - ARROW + 2, area.centerY());
        sketch.add(
            key + "/arrow" + i, Line.through(Ink.LINE, from, from.moved(ARROW - 4, 0)).arrow());
      }
      sketch
          .tip(chip.tip)
          .chip(
              key + "/" + i,
              new Rect(x, area.y(), chip.width(), CHIP),
              chip.text,
              TextStyle.LABEL,
              chip.tone,
              chip.isSolid);
      x += chip.width() + ARROW;
    }
  }

  private static double length(List<Chip> chips) {
    return chips.stream().mapToDouble(chip -> chip.width() + ARROW).sum() - ARROW;
  }

  /** The predicate, the same with its values, and what that comes to; on one line if they fit. */
  private static Part check(Verdict.Check check, double width) {
    double badge = 78;
    double room = width - badge - 2 * PADDING;
    double written = Math.min(room, Math.ceil(PREDICATE.width(check.written())));
    double filled = Math.min(room, Math.ceil(PREDICATE.width(check.filled())));
    double lead = written + ARROW + 2 * PADDING;
    boolean isOneLine = lead + filled <= room;
    return new Part(
        isOneLine ? CHIP : 2 * CHIP,
        (sketch, key, area) -> {
          Rect first = new Rect(area.x() + PADDING, area.y(), written, CHIP);
          Rect second =
              new Rect(first.x() + (isOneLine ? lead : 0), area.bottom() - CHIP, filled, CHIP);
          sketch.text(key + "/written", first, check.written(), PREDICATE, Ink.MUTED, Align.LEFT);
          if (isOneLine) {
            Point from = first.rightMiddle().moved(PADDING, 0);
            sketch.add(key + "/arrow", Line.through(Ink.LINE, from, from.moved(ARROW, 0)).arrow());
          }
          sketch.text(key + "/filled", second, check.filled(), PREDICATE, Ink.TEXT, Align.LEFT);
          Rect truth = new Rect(second.right() + PADDING, second.y() + 2, badge, CHIP - 4);
          sketch.chip(
              key + "/truth",
              truth,
              "is " + check.truth(),
              TextStyle.CODE_BOLD,
              tone(check.truth()),
              false);
        });
  }

  static Tone tone(Verdict.Truth truth) {
    return switch (truth) {
      case TRUE -> Tone.MATCH;
      case FALSE -> Tone.ERROR;
      case NULL -> Tone.NULL;
    };
  }
}
