package planwalk.visualizer.run.picture;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.trace.Task;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Layout;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.WorkersSnapshot;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Crossing;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Lane;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Load;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Tag;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Traveller;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.WorkerNames;

/** The workers' lanes, with what crosses between them, beside the matrix of who sent to whom. */
final class WorkersPicture {
  private static final double CAPTIONS = 28;
  private static final double LEAST_LANE = 30;
  private static final double NAME_WIDTH = 86;
  private static final double PITCH = 25;
  private static final double GAP = 3;
  private static final double WIDEST_ROW = 170;

  private final Sheet sheet;
  private final WorkersSnapshot now;
  private final Rect panel;
  private final double leftWidth;
  private final double passage;
  private final Map<Integer, Rect> lanes = new HashMap<>();

  WorkersPicture(Sheet sheet, WorkersSnapshot now) {
    this.sheet = sheet;
    this.now = now;
    Rect whole = sheet.area();
    double beside = now.matrix() == null ? 0 : MatrixPicture.width(now.matrix()) + Layout.GAP;
    this.panel = whole.column(0, whole.width() - beside);
    double room = panel.width() - NAME_WIDTH - 20;
    boolean bars = now.lanes().stream().anyMatch(lane -> lane.right() instanceof Load.Bar);
    this.passage = bars ? 12 : room * 0.17;
    double halves = room - passage;
    this.leftWidth = bars ? Math.clamp(widestTags(now), halves * 0.4, halves * 0.55) : halves / 2;
  }

  private static double widestTags(WorkersSnapshot now) {
    return now.lanes().stream()
        .mapToDouble(lane -> lane.left() instanceof Load.Tags(List<Tag> tags) ? width(tags) : 0)
        .max()
        .orElse(0);
  }

  private static double width(List<Tag> tags) {
    return tags.stream().mapToDouble(WorkersPicture::width).sum();
  }

  private static double width(Tag tag) {
    return Sheet.chipWidth(tag.text()) + 2 * GAP;
  }

  /** The most that any one tag may take, if they are to share a line. */
  private static double widestTag(List<Tag> tags, double room) {
    double[] widths = tags.stream().mapToDouble(WorkersPicture::width).sorted().toArray();
    double left = room;
    for (int i = 0; i < widths.length; i++) {
      double even = left / (widths.length - i);
      if (widths[i] > even) {
        return even;
      }
      left -= widths[i];
    }
    return room;
  }

  void draw() {
    sheet.panel("run/workers", panel, "LANES");
    Rect captions = panel.inset(6, 0).row(7, 18);
    caption("run/workers/left", left(captions), now.leftCaption());
    caption("run/workers/right", right(captions), now.rightCaption());
    Rect rest = panel.inset(6, 0).row(CAPTIONS, panel.height() - CAPTIONS - 3);
    for (Lane lane : now.lanes()) {
      double height = height(lane, rest.height(), now.lanes().size() - lanes.size());
      Rect area = rest.row(0, height - (height < 40 ? 2 : 5));
      lanes.put(lane.worker(), area);
      lane(lane, area);
      rest = rest.below(height);
    }
    now.crossings().stream().sorted(Comparator.comparing(Crossing::lit)).forEach(this::crossing);
    if (now.matrix() != null) {
      MatrixPicture.draw(
          sheet, sheet.area().after(panel.width() + Layout.GAP), now.matrix(), Look.of(now.role()));
    }
  }

  /** The workers get equal lanes. The coordinator's is thin when idle, and tall when it gathers. */
  private static double height(Lane lane, double room, int lanesLeft) {
    double even = room / lanesLeft;
    if (lane.worker() != Task.COORDINATOR) {
      return even;
    }
    if (lane.state() == WorkersSnapshot.State.IDLE) {
      return Math.min(even, LEAST_LANE);
    }
    double spare = room - (lanesLeft - 1) * LEAST_LANE;
    return lane.right() instanceof Load.Rows ? Math.max(even, Math.min(spare, room * 0.34)) : even;
  }

  private void caption(String key, Rect area, String text) {
    sheet.explaining(text).text(key, area, text, Styles.CAPTION, Ink.MUTED, Align.LEFT);
  }

  private Rect left(Rect lane) {
    return lane.column(NAME_WIDTH, leftWidth);
  }

  private Rect right(Rect lane) {
    double start = NAME_WIDTH + leftWidth + passage;
    return lane.column(start, lane.width() - start - 6);
  }

  private static String key(int worker) {
    return "run/workers/lane/" + worker;
  }

  private void lane(Lane lane, Rect area) {
    String key = key(lane.worker());
    String name = WorkerNames.title(lane.worker());
    Sheet door = sheet.opening(new Target.Lane(lane.worker()), name + ": click to open this lane");
    Look look =
        switch (lane.state()) {
          case IDLE -> new Look(Ink.PANEL, Ink.BORDER, Ink.MUTED, 1);
          case BUSY -> new Look(Ink.SURFACE, Ink.BORDER, Ink.TEXT, 1);
          case LIT -> Look.LIT;
        };
    door.box(key, area, look, 6);
    door.text(
        key + "/name", area.column(7, NAME_WIDTH - 9), name, Styles.LABEL, look.ink(), Align.LEFT);
    load(door, key + "/left", left(area), lane.left(), false);
    load(door, key + "/right", right(area), lane.right(), true);
  }

  private void load(Sheet door, String key, Rect area, Load load, boolean arrived) {
    switch (load) {
      case Load.Rows rows -> rows(door, key, area, rows, arrived);
      case Load.Tags(List<Tag> tags) ->
          tags(door, key, area, tags, !arrived && !now.crossings().isEmpty());
      case Load.Bar bar -> bar(door, key, area, bar);
    }
  }

  /** Rows that wait are shown from the first, and those that have arrived up to the latest. */
  private void rows(Sheet door, String key, Rect half, Load.Rows rows, boolean arrived) {
    boolean framed = half.height() >= PITCH + 8;
    if (framed) {
      door.box(key, half.inset(0, 3), new Look(Ink.PANEL, Ink.BORDER, Ink.MUTED, 1), 5);
    }
    Rect area = framed ? half.inset(3, 4) : half;
    int lines = Excerpt.fit(area.height(), PITCH);
    int columns = Excerpt.fit(area.width() + GAP, rowWidth(area, lines) + GAP);
    double width =
        Math.min(Math.max(WIDEST_ROW, widest(Chip::label)), (area.width() + GAP) / columns - GAP);
    boolean all = rows.count() == rows.shown().size() && rows.count() <= (long) lines * columns;
    int room = all ? lines * columns : lines * columns - 1;
    List<Traveller> shown = Excerpt.around(rows.shown(), room, arrived ? focus(rows.shown()) : 0);
    Rect block = area.band(Math.min(area.height(), lines * PITCH));
    double line = block.height() / lines;
    IntFunction<Rect> place =
        i ->
            block
                .row(Math.floorDiv(i, columns) * line, line)
                .inset(0, 1.5)
                .column(i % columns * (width + GAP), width);
    int first = shown.isEmpty() || shown.getFirst().equals(rows.shown().getFirst()) ? 0 : 1;
    for (int i = 0; i < shown.size(); i++) {
      Traveller each = shown.get(i);
      Look look = Look.of(each.row());
      sheet
          .from(arrived ? key(each.sender()) + "/exit" : null)
          .row(each.key(), place.apply(first + i), each.row(), each.lit() ? look.solid() : look);
    }
    if (!all) {
      String rest = "+" + Numbers.brief(rows.count() - shown.size());
      door.text(
          key + "/rest",
          place.apply(first == 0 ? shown.size() : 0),
          rest,
          Styles.NOTE,
          Ink.MUTED,
          Align.CENTER);
    }
    if (!arrived) {
      // Unseen, and only a place for rows to set out from that were not shown while they waited.
      door.box(
          key.replace("/left", "/exit"),
          place.apply(columns - 1),
          new Look(Ink.NONE, Ink.NONE, Ink.NONE, 1),
          4);
    }
  }

  /** The last row that is lit, or else the last. */
  private static int focus(List<Traveller> rows) {
    return IntStream.range(0, rows.size())
        .filter(i -> rows.get(i).lit())
        .max()
        .orElse(rows.size() - 1);
  }

  /** The same in every lane: whole labels if all the rows then fit, and otherwise keys. */
  private double rowWidth(Rect area, int lines) {
    double label = widest(Chip::label);
    double key = widest(Chip::key);
    boolean roomy = lines * Math.floor((area.width() + GAP) / (label + GAP)) >= now.mostInALane();
    double counter = Sheet.width("+" + Numbers.brief(now.mostInALane()), Styles.NOTE) + 4;
    return Math.min(
        Math.max(roomy ? label : key, counter), (area.width() - GAP) / (lines > 1 ? 1 : 2));
  }

  private double widest(Function<Chip, String> text) {
    return now.lanes().stream()
        .flatMap(lane -> Stream.of(lane.left(), lane.right()))
        .flatMap(load -> load instanceof Load.Rows rows ? rows.shown().stream() : Stream.empty())
        .mapToDouble(each -> Sheet.chipWidth(text.apply(each.row())))
        .max()
        .orElse(WIDEST_ROW);
  }

  /** Tags stand in one line if they fit, then in a column, and else the longest are cut short. */
  private void tags(Sheet door, String key, Rect area, List<Tag> tags, boolean byTheArrow) {
    double wanted = width(tags);
    boolean stacked = wanted > area.width() && tags.size() * PITCH <= area.height();
    double widest = stacked ? area.width() : widestTag(tags, area.width());
    double height = Math.min(area.height(), PITCH);
    double x = byTheArrow ? Math.max(0, area.width() - wanted) : 0;
    for (int i = 0; i < tags.size(); i++) {
      Tag tag = tags.get(i);
      double width = Math.min(widest, width(tag)) - GAP;
      Rect line =
          stacked
              ? area.band(tags.size() * PITCH).row(i * PITCH, PITCH)
              : area.band(height).after(x);
      door.tag(
          key + "/" + i,
          line.column(0, width).inset(0, 1.5),
          tag.text(),
          Styles.CODE,
          Look.of(tag.tone()));
      x += width + GAP;
    }
  }

  private void bar(Sheet door, String key, Rect area, Load.Bar bar) {
    double words =
        now.lanes().stream()
            .mapToDouble(
                lane ->
                    lane.right() instanceof Load.Bar other
                        ? Sheet.width(other.label(), Styles.CAPTION)
                        : 0)
            .max()
            .orElse(0);
    double room = Math.max(40, area.width() - words - 12);
    double length = Math.max(1, room * bar.value() / Math.max(1, bar.most()));
    door.box(
        key + "/bar",
        area.band(Math.min(20, area.height() - 8)).column(0, length),
        Look.NO.solid(),
        3);
    door.text(
        key + "/label", area.after(room + 10), bar.label(), Styles.CAPTION, Ink.TEXT, Align.LEFT);
  }

  private void crossing(Crossing crossing) {
    Point from = left(requireNonNull(lanes.get(crossing.from()))).inset(-3, 0).rightMiddle();
    Point to = right(requireNonNull(lanes.get(crossing.to()))).inset(-3, 0).leftMiddle();
    String key = "run/workers/way/" + crossing.from() + "/" + crossing.to();
    if (crossing.lit()) {
      sheet.arrow(key, from, to, crossing.tone().strong());
    } else {
      sheet.faintArrow(key, from, to);
    }
  }
}
