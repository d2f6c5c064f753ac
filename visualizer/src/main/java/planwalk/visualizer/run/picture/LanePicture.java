package planwalk.visualizer.run.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Event;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Keys;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.RowStrip;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;

/**
 * The middle of a join's memory. Frames, partitions and slots are all drawn as lanes, each a name
 * and a line of rows, so that a row's way from one to the next is easy to follow.
 */
final class LanePicture {
  private static final double PADDING = 4;
  private static final double LEAST_PITCH = 29;
  private static final double MOST_PITCH = 62;
  private static final double NOTE_HEIGHT = 18;
  private static final double LINK = 20;
  private static final double REMARK_WIDTH = 74;
  private static final int MOST_FREE_FRAMES = 12;

  /** A lane's number is its frame, its partition or its slot. The NULL keys have none. */
  private record Lane(int number, String name, Chips rows) {
    Lane(int number, Chips rows) {
      this(number, "", rows);
    }

    static final int UNCHAINED = -1;

    /** For rows that the moment is about, in a frame or a slot that was not recorded. */
    static final int ELSEWHERE = -2;
  }

  private final Sheet sheet;
  private final JoinSnapshot join;
  private final @Nullable Focus focus;
  private final List<Lane> lanes;
  private final long hidden;
  private final double pitch;
  private final Rect box;

  LanePicture(Sheet sheet, JoinSnapshot join, Rect area) {
    this.sheet = sheet;
    this.join = join;
    this.focus = join.focus();
    List<Lane> numbered = numbered();
    List<Lane> others = unnumbered(numbered);
    double room = area.height() - 2 * PADDING;
    long total = total(numbered);
    boolean whole =
        total == numbered.size() && total + others.size() <= Excerpt.fit(room, LEAST_PITCH);
    double note = whole ? 0 : NOTE_HEIGHT;
    int places = Math.max(1, Excerpt.fit(room - note, LEAST_PITCH) - others.size());
    List<Lane> chosen = whole ? numbered : choose(numbered, places);
    this.lanes = Stream.concat(chosen.stream(), others.stream()).toList();
    this.hidden = total - chosen.size();
    if (chosen.size() < numbered.size()) {
      sheet.wantsTaller((numbered.size() - chosen.size()) * LEAST_PITCH);
    }
    int count = Math.max(1, lanes.size());
    this.pitch = Math.min(MOST_PITCH, (room - note) / count);
    this.box = area.row(0, count * pitch + note + 2 * PADDING);
  }

  Rect box() {
    return box;
  }

  private List<Lane> numbered() {
    List<Lane> all = new ArrayList<>();
    switch (join.workspace()) {
      case Workspace.Frames frames -> {
        frames.shown().forEach(rows -> all.add(new Lane(all.size(), rows)));
        while (all.size() >= frames.framesHeld()
            && all.size() < Math.min(budget(), MOST_FREE_FRAMES)) {
          all.add(new Lane(all.size(), Chips.NONE));
        }
      }
      case Workspace.OneRow(Chip row) -> all.add(new Lane(0, Chips.of(List.of(row))));
      case Workspace.Cursors _ -> throw new IllegalArgumentException("a merge has no lanes");
      case Workspace.Partitions partitions ->
          partitions.buckets().forEach(bucket -> all.addAll(lanesOf(bucket)));
      case Workspace.HashTable table ->
          table.shown().forEach(chain -> all.add(new Lane(chain.slot(), chain.rows())));
    }
    return all;
  }

  private static List<Lane> lanesOf(Workspace.Bucket bucket) {
    List<Lane> lanes = new ArrayList<>();
    for (Chips frame : bucket.frames()) {
      String name =
          !lanes.isEmpty() ? "" : bucket.stays() ? bucket.name() + ", kept" : bucket.name();
      lanes.add(new Lane(bucket.partition(), name, frame));
    }
    return lanes;
  }

  private List<Lane> unnumbered(List<Lane> numbered) {
    List<Lane> others = new ArrayList<>();
    if (join.workspace() instanceof Workspace.HashTable table && table.nullKeys().count() > 0) {
      others.add(new Lane(Lane.UNCHAINED, table.nullKeys()));
    }
    if (focus != null
        && !(join.workspace() instanceof Workspace.Partitions)
        && Stream.concat(numbered.stream(), others.stream()).noneMatch(this::isFocus)) {
      List<Chip> rows = focus.row().role() == Role.HELD ? List.of(focus.row()) : focus.matches();
      if (!rows.isEmpty()) {
        others.add(new Lane(Lane.ELSEWHERE, Chips.of(rows)));
      }
    }
    return others;
  }

  /** The frames that may hold rows, if there is a fixed number. */
  private int budget() {
    return join.frames().orElse(RunOptions.INPUT_AND_OUTPUT_FRAMES)
        - RunOptions.INPUT_AND_OUTPUT_FRAMES;
  }

  private long total(List<Lane> numbered) {
    return switch (join.workspace()) {
      case Workspace.Frames frames -> Math.max(frames.framesHeld(), numbered.size());
      case Workspace.Partitions partitions -> numbered.size() + partitions.unlisted();
      case Workspace.OneRow _, Workspace.Cursors _ -> numbered.size();
      case Workspace.HashTable table -> table.slots();
    };
  }

  /** Empty slots go first when room is short, and then the lanes far from the focus. */
  private List<Lane> choose(List<Lane> all, int room) {
    List<Lane> kept = new ArrayList<>(all);
    for (int i = kept.size() - 1; i >= 0 && kept.size() > room; i--) {
      boolean spare = !(join.workspace() instanceof Workspace.Partitions);
      if (spare && kept.get(i).rows().count() == 0 && !isFocus(kept.get(i))) {
        kept.remove(i);
      }
    }
    int wanted =
        IntStream.range(0, kept.size()).filter(i -> isFocus(kept.get(i))).findFirst().orElse(0);
    return Excerpt.around(kept, room, wanted);
  }

  private boolean isFocus(Lane lane) {
    if (focus == null) {
      // While frames fill, it is the one that the input page's last row went to.
      List<Chip> page = join.input().page().shown();
      return join.workspace() instanceof Workspace.Frames
          && !page.isEmpty()
          && lane.rows().shown().contains(page.getLast());
    }
    if (join.workspace() instanceof Workspace.Partitions) {
      return lane.rows().shown().contains(focus.row());
    }
    if (join.bypass() != null && focus.place().isPresent() && focus.remark().isEmpty()) {
      return false;
    }
    return focus.place().isPresent()
        ? focus.place().getAsInt() == lane.number()
        : lane.rows().shown().stream().anyMatch(this::isWanted);
  }

  private boolean isWanted(Chip row) {
    return focus != null && (focus.row().equals(row) || focus.matches().contains(row));
  }

  /** Draws the lanes, and gives the place that the row in focus goes to or is in, if any. */
  @Nullable Rect draw() {
    sheet.caption("run/lanes/name", box, caption());
    sheet.frame("run/lanes", box);
    boolean searchesAll =
        focus != null
            && focus.row().role() == Role.STREAMED
            && (join.workspace() instanceof Workspace.Frames
                || join.workspace() instanceof Workspace.OneRow);
    Rect target = searchesAll ? box : null;
    if (searchesAll) {
      sheet.highlight("run/lanes/focus", box.inset(PADDING, PADDING).row(0, lanes.size() * pitch));
    }
    for (int i = 0; i < lanes.size(); i++) {
      Rect line = box.inset(PADDING, PADDING).row(i * pitch, pitch);
      if (target == null && isFocus(lanes.get(i))) {
        sheet.highlight("run/lanes/focus", line);
        target = line;
      }
    }
    for (int i = 0; i < lanes.size(); i++) {
      Rect line = box.inset(PADDING + 7, PADDING).row(i * pitch, pitch);
      if (join.workspace() instanceof Workspace.HashTable) {
        chain(lanes.get(i), line.band(Math.min(pitch - 6, 12 + pitch * 0.36)));
      } else {
        frame("run/frame/" + i, lanes.get(i), line.band(Math.min(pitch - 3, 14 + pitch * 0.52)));
      }
    }
    if (hidden > 0) {
      Rect note = box.inset(PADDING + 7, PADDING).below(box.height() - 2 * PADDING - NOTE_HEIGHT);
      String unit = join.workspace() instanceof Workspace.HashTable ? "slot" : "frame";
      sheet.text(
          "run/lanes/rest", note, Excerpt.more(hidden, unit), Styles.NOTE, Ink.MUTED, Align.LEFT);
    }
    return target;
  }

  private String caption() {
    return switch (join.workspace()) {
      case Workspace.Frames frames -> frames.name() + " · " + use(frames.framesHeld());
      case Workspace.HashTable table -> name(table.layout()) + " · " + use(table.framesHeld());
      case Workspace.OneRow _, Workspace.Cursors _ -> "One row at a time";
      case Workspace.Partitions partitions ->
          (partitions.buckets().getFirst().stays()
                  ? "Frames for partition 0, and one for each other"
                  : "An output frame for each partition")
              + (partitions.sampled() ? " · sample rows" : "");
    };
  }

  private static String name(Event.Layout layout) {
    return switch (layout) {
      case CHAINED -> "Hash table";
      case DENSE -> "Dense-key table";
      case RANKED -> "Ranked-key table";
    };
  }

  private String use(long framesHeld) {
    return join.frames().isPresent()
        ? Words.number(framesHeld) + " of " + Words.count(budget(), "frame")
        : Words.count(framesHeld, "frame");
  }

  private double keyWidth() {
    return RowStrip.keyWidth(lanes.stream().map(Lane::rows).toList()) + tickWidth();
  }

  private double tickWidth() {
    return join.matched().isEmpty() ? 0 : Sheet.width("✓", Styles.CODE);
  }

  private void frame(String key, Lane lane, Rect line) {
    boolean partition = join.workspace() instanceof Workspace.Partitions;
    double nameWidth =
        partition
            ? lanes.stream()
                .mapToDouble(each -> Sheet.width(each.name(), Styles.CAPTION) + 12)
                .reduce(0, Math::max)
            : 0;
    if (partition) {

      sheet.text(
          key + "/name",
          line.column(0, nameWidth - 2),
          lane.name(),
          Styles.CAPTION,
          Ink.MUTED,
          Align.LEFT);
    }
    Rect frame = line.after(nameWidth);
    sheet.frame(key, frame);
    boolean unknown = join.workspace() instanceof Workspace.Partitions parts && parts.sampled();
    if (lane.rows().count() == 0 && (unknown || !partition)) {
      sheet.text(
          key + "/free", frame, unknown ? "…" : "free", Styles.NOTE, Ink.MUTED, Align.CENTER);
    }
    double least = Math.max(keyWidth(), 44);
    RowStrip.filling(
            frame.inset(3, 3),
            join.workspace() instanceof Workspace.OneRow ? 1 : join.rowsPerPage(),
            least,
            3)
        .draw(sheet, key, lane.rows(), this::isWanted, this::row);
  }

  private void chain(Lane lane, Rect line) {
    String key = "run/slot/" + lane.number();
    boolean unchained = lane.number() < 0;
    double slotWidth =
        lanes.stream().mapToDouble(each -> Sheet.chipWidth(slotName(each))).reduce(30, Math::max);
    Rect slot = line.column(0, slotWidth);
    sheet.tag(key, slot, slotName(lane), Styles.CODE, unchained ? Look.PLAIN : Look.OUTLINED);
    RowStrip strip = chainStrip(line.after(slotWidth + LINK));
    int used = strip.draw(sheet, key, lane.rows(), this::isWanted, this::row);
    for (int i = 0; i < used && !unchained; i++) {
      double end = strip.place(i).x();
      sheet.link(
          key + "/link/" + i,
          new Point(end - LINK, line.centerY()),
          new Point(end, line.centerY()),
          Ink.MUTED,
          1.1);
    }
    if (focus != null && isFocus(lane)) {
      double start = used == 0 ? slot.right() : strip.place(used - 1).right();
      Ink tone = focus.matches().isEmpty() ? Ink.ERROR : Ink.MATCH;
      Rect rest = line.after(start - line.x() + 7);
      if (Sheet.width(focus.remark(), Styles.STRONG_CODE) <= rest.width()) {
        sheet.text("run/remark", rest, focus.remark(), Styles.STRONG_CODE, tone, Align.LEFT);
      } else if (focus.matches().isEmpty()) {
        sheet.text("run/remark", rest, "no match", Styles.TAG, tone, Align.LEFT);
      }
    }
  }

  private static String slotName(Lane lane) {
    return switch (lane.number()) {
      case Lane.UNCHAINED -> "none";
      case Lane.ELSEWHERE -> "…";
      default -> String.valueOf(lane.number());
    };
  }

  /** The same places for every chain: as wide as whole rows if the longest chain allows it. */
  private RowStrip chainStrip(Rect area) {
    long longest = lanes.stream().mapToLong(lane -> lane.rows().count()).reduce(1, Math::max);
    double label =
        lanes.stream()
            .flatMap(lane -> lane.rows().shown().stream())
            .mapToDouble(row -> Sheet.chipWidth(row.label()) + tickWidth())
            .reduce(44, Math::max);
    double least = Math.max(keyWidth(), 32);
    Rect roomy = area.column(0, area.width() - REMARK_WIDTH);
    boolean crowded = longest * (least + LINK) - LINK > roomy.width();
    RowStrip strip = RowStrip.filling(crowded ? area : roomy, longest, least, LINK);
    return new RowStrip(
        area, strip.places(), Math.min(strip.chipWidth(), Math.max(label, least)), LINK);
  }

  private void row(Chip row, Rect place) {
    boolean matchedNow = focus != null && focus.matches().contains(row);
    boolean ticked = row.role() == Role.HELD && join.matched().contains(row.id());
    Look look = matchedNow || ticked ? Look.MATCH : Look.of(row);
    boolean settling = join.input().page().count() == 0 && isWanted(row);
    Chip shown = ticked ? row.signed("✓") : row;
    sheet
        .from(Keys.input(row))
        .row(Keys.row(row), place, shown, matchedNow || settling ? look.solid() : look);
  }
}
