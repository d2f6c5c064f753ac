package planwalk.visualizer.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.rewrite.StepBars;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Face;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.Tally;
import planwalk.visualizer.timeline.Gauges;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.PageCount;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** A moment laid out as the window shows it, without the controls. */
final class Slide {

  private static final double GAP = 14;
  private static final double PADDING = 18;
  private static final double SIDE_SHARE = 0.255;
  private static final double CARD_HEADING = 40;
  private static final double COUNTERS_HEIGHT = 92;
  private static final double FORMULA_HEIGHT = 62;
  private static final double NARRATION_HEIGHT = 88;
  private static final int MOST_SQL_LINES = 9;
  private static final TextStyle TITLE = new TextStyle(Face.BOLD, 21);

  private final Caption caption;
  private final Exhibit exhibit;
  private final Sketch sketch;
  private final boolean isNarrated;

  private Slide(Exhibit exhibit, SlideSize size, boolean isNarrated) {
    double cut = isNarrated ? 0 : NARRATION_HEIGHT + GAP;
    this.sketch = new Sketch(size.width() / size.scale(), size.height() / size.scale() - cut);
    this.isNarrated = isNarrated;
    this.caption = exhibit.caption();
    this.exhibit = exhibit;
  }

  static Slide narrated(Exhibit exhibit, SlideSize size) {
    return new Slide(exhibit, size, true);
  }

  /** The same picture on a shorter slide, for a page that sets the narration itself. */
  static Slide silent(Exhibit exhibit, SlideSize size) {
    return new Slide(exhibit, size, false);
  }

  /** With the moment's query and its plan or steps at the side. */
  Scene scene(Timeline timeline, Moment moment) {
    return scene(
        side ->
            context(timeline, moment, side.below(query(timeline, moment.toString(), side) + GAP)));
  }

  /** With the query and its plan at the side, as they stand at a place in the run. */
  Scene scene(Timeline timeline, Closeup closeup) {
    String name = closeup.zoom().toString();
    return scene(
        side ->
            gauges(Gauges.at(timeline, closeup), side.below(query(timeline, name, side) + GAP)));
  }

  /** With both queries at the side. */
  Scene scene(Comparison comparison) {
    return scene(
        side -> {
          headedCard("queries", side, "QUERIES");
          picture(
              "queries/",
              new ComparedQueries(comparison),
              side.inset(PADDING, 0).below(CARD_HEADING));
        });
  }

  private Scene scene(Consumer<Rect> drawSide) {
    sketch.add("page", Box.of(sketch.area(), Ink.BACKDROP, Ink.NONE).rounded(0));
    Rect inside = sketch.area().inset(GAP, GAP);
    double height = inside.height();
    if (isNarrated) {
      Rect words = inside.below(height - NARRATION_HEIGHT);
      card("narration", words);
      NarrationBlock.draw(sketch, words.inset(PADDING + 4, 8), caption.narration());
      height -= NARRATION_HEIGHT + GAP;
    }
    Rect side = new Rect(inside.x(), inside.y(), Math.floor(SIDE_SHARE * inside.width()), height);
    drawSide.accept(side);
    stage(new Rect(side.right() + GAP, side.y(), inside.width() - side.width() - GAP, height));
    return Invitations.removed(sketch.scene());
  }

  private void stage(Rect card) {
    card("stage", card);
    Rect inside = card.inset(PADDING + 4, PADDING - 4);
    Rect top = inside.row(0, 30);
    String note = TextStyle.CODE.fit(caption.note(), top.width() / 2);
    sketch.text("note", top, note, TextStyle.CODE, Ink.MUTED, Align.RIGHT);
    Rect title = top.column(0, top.width() - TextStyle.CODE.width(note) - GAP);
    sketch.text("title", title, caption.title(), TITLE, Ink.TEXT, Align.LEFT);
    picture("main/", exhibit.picture(), inside.below(44));
  }

  /** Draws the query's card from the top of the side, and returns its height. */
  private double query(Timeline timeline, String moment, Rect side) {
    SqlListing listing =
        new SqlListing(timeline.walk(), exhibit.span(), side.width() - 2 * PADDING, MOST_SQL_LINES);
    Rect card = side.row(0, CARD_HEADING + listing.height() + GAP);
    Rect heading = headedCard("query", card, "QUERY");
    sketch.text("moment", heading, moment, TextStyle.CODE, Ink.MUTED, Align.RIGHT);
    listing.draw(sketch, new Point(heading.x(), heading.bottom()));
    return card.height();
  }

  /** Where the main picture is the plan already, the card lists the steps instead. */
  private void context(Timeline timeline, Moment moment, Rect card) {
    Rect inside = card.inset(GAP, 0).below(CARD_HEADING);
    if (moment.stage() == Stage.REWRITE && StepBars.isQuick(timeline.walk())) {
      headedCard("context", card, StepBars.HEADING);
      picture(
          "bars/",
          BarList.measured(timeline, moment.step()),
          card.inset(8, 4).below(CARD_HEADING - 8));
      return;
    }
    if (timeline.picturesThePlan(moment)) {
      headedCard("context", card, "STEPS");
      steps(timeline, moment, inside);
      return;
    }
    gauges(Gauges.at(timeline, moment, Shape.NO_NODE), card);
  }

  private void gauges(Gauges gauges, Rect card) {
    Rect inside = card.inset(GAP, 0).below(CARD_HEADING);
    headedCard("context", card, "PLAN");
    List<PageCount> counts = gauges.pageCounts();
    Optional<Tally> tally = gauges.tally();
    double foot =
        (counts.isEmpty() ? 0 : COUNTERS_HEIGHT) + (tally.isPresent() ? FORMULA_HEIGHT : 0);
    double height = inside.height() - GAP - foot;
    picture("plan/", gauges.plan(), inside.row(0, height));
    if (!counts.isEmpty()) {
      counters(card.inset(PADDING, 0).below(card.height() - foot), counts);
    }
    tally.ifPresent(
        it -> formula(card.inset(PADDING, 0).below(card.height() - FORMULA_HEIGHT - 6), it));
  }

  private void steps(Timeline timeline, Moment moment, Rect area) {
    double height = 30;
    List<Chapter> all = timeline.chapters(moment.stage());
    int fitting = Math.min(all.size(), (int) ((area.height() - GAP) / height));
    int now = (int) all.stream().filter(chapter -> chapter.first() <= moment.step()).count() - 1;
    int first = Math.clamp(now - fitting / 2, 0, all.size() - fitting);
    for (int i = first; i < first + fitting; i++) {
      Chapter chapter = all.get(i);
      Rect row = new Rect(area.x(), area.y() + (i - first) * height, area.width(), height);
      if (i == now) {
        sketch.add("steps/now", Box.of(row.inset(-4, 0), Ink.SHADE, Ink.NONE));
      }
      int last = chapter.first() + chapter.length() - 1;
      String number = chapter.length() == 1 ? "" + last : chapter.first() + "–" + last;
      sketch.text(
          "steps/number" + i, row.inset(4, 0), number, TextStyle.CODE, Ink.MUTED, Align.LEFT);
      Rect label = row.after(48);
      TextStyle style = i == now ? TextStyle.LABEL : TextStyle.BODY;
      sketch.text(
          "steps/" + i, label, chapter.label(), style, i > now ? Ink.MUTED : Ink.TEXT, Align.LEFT);
    }
  }

  private void counters(Rect area, List<PageCount> counts) {
    Point corner = new Point(area.x(), area.y());
    sketch.add("counters/rule", Line.rule(Ink.BORDER, corner, area.width()));
    sketch.heading("counters", area.row(0, 34), "PAGE I/O");
    for (int i = 0; i < counts.size(); i++) {
      Point at = corner.moved(i * area.width() / 3, 46);
      sketch.text(
          "counters/" + i,
          at,
          counts.get(i).number(),
          TextStyle.LABEL.sized(25),
          Ink.TEXT,
          Align.LEFT);
      sketch.text(
          "counters/label" + i,
          at.moved(0, 25),
          counts.get(i).label(),
          TextStyle.SMALL,
          Ink.MUTED,
          Align.LEFT);
    }
  }

  /** The operator's own count creeps along a bar that its formula's answer would fill. */
  private void formula(Rect area, Tally tally) {
    Rect line = area.row(0, 20);
    String count =
        Numbers.brief(tally.counted()) + " of " + Numbers.brief(tally.predicted()) + " here";
    sketch.text(
        "formula/count", line.moved(0, 38), count, TextStyle.CODE_BOLD, Ink.TEXT, Align.RIGHT);
    sketch.text("formula/symbols", line, tally.symbols(), TextStyle.CODE, Ink.MUTED, Align.LEFT);
    sketch.text(
        "formula", line.moved(0, 18), "= " + tally.formula(), TextStyle.CODE, Ink.TEXT, Align.LEFT);
    double room = area.width() - TextStyle.CODE_BOLD.width(count) - GAP;
    double done = Math.min(1, (double) tally.counted() / Math.max(1, tally.predicted()));
    sketch.add(
        "formula/track", Box.of(new Rect(area.x(), area.y() + 45, room, 6), Ink.SHADE, Ink.NONE));
    sketch.add(
        "formula/done",
        Box.of(new Rect(area.x(), area.y() + 45, room * done, 6), Ink.TEXT, Ink.NONE));
  }

  private void picture(String prefix, Picture picture, Rect area) {
    sketch.place(prefix, picture.at(area.width(), area.height()), area.x(), area.y());
  }

  private void card(String key, Rect bounds) {
    sketch.add(key, Box.of(bounds, Ink.SURFACE, Ink.BORDER).rounded(10));
  }

  /** Returns the heading's line. */
  private Rect headedCard(String key, Rect bounds, String heading) {
    card(key, bounds);
    Rect line = bounds.row(0, CARD_HEADING).inset(PADDING, 0);
    sketch.heading(key + "/heading", line, heading);
    return line;
  }
}
