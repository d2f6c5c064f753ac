package planwalk.visualizer.run.disk;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.TextStyle;

/** A B+-tree above its table's pages, with one lookup's way down through both. */
final class TreePicture {
  private static final String UNSEEN = "not seen";
  private static final double NAME_WIDTH = 84;
  private static final double PAGE_HEIGHT = 24;
  private static final double LEAST_PITCH = 34;
  private static final double GAP = 5;
  private static final double WIDEST_PAGE = 330;
  private static final double NARROWEST_TILE = 9;

  private final Sheet sheet;
  private final Disk.Tree tree;
  private final Map<Disk.TreeAddress, Rect> places = new HashMap<>();

  TreePicture(Sheet sheet, Disk.Tree tree) {
    this.sheet = sheet;
    this.tree = tree;
  }

  void draw(Rect body) {
    int height = tree.pagesPerLevel().size();
    int room = Math.max(2, Excerpt.fit(body.height() + LEAST_PITCH - PAGE_HEIGHT, LEAST_PITCH) - 1);
    int reached = Math.min(height, tree.path().isEmpty() ? height : tree.path().size());
    int first = Excerpt.start(height, room, reached - 1);
    int count = Math.min(room, height);
    if (count < height) {
      sheet.wantsTaller((height - count) * LEAST_PITCH * 2);
    }
    double pitch = Math.min(84, (body.height() - PAGE_HEIGHT) / count);
    Rect used = body.band(count * pitch + PAGE_HEIGHT);
    for (int i = 0; i < count; i++) {
      int level = first + i;
      Rect line = used.row(i * pitch, PAGE_HEIGHT);
      String name = level == height - 1 ? "Leaves" : level == 0 ? "Root" : "Level " + (level + 1);
      name("run/tree/" + level, line, name, Ink.MUTED);
      level(level, line.after(NAME_WIDTH));
      branches(level - 1);
    }
    descent();
    Rect table = used.row(count * pitch, PAGE_HEIGHT);
    name("run/tree/table", table, tree.table(), Ink.PROBE);
    table(table.after(NAME_WIDTH));
  }

  private void name(String key, Rect line, String name, Ink ink) {
    sheet.text(key, line.column(0, NAME_WIDTH - 6), name, Styles.LABEL, ink, Align.LEFT);
  }

  private double keyWidth(int level) {
    return tree.pages().entrySet().stream()
        .filter(page -> page.getKey().level() == level)
        .flatMap(page -> page.getValue().shown().stream())
        .mapToDouble(key -> Math.min(110, Sheet.width(key, Styles.SMALL_CODE) + 6))
        .reduce(16, Math::max);
  }

  /** All of a level's pages if their keys fit, and otherwise one page among tiles for the rest. */
  private void level(int level, Rect line) {
    int count = tree.pagesPerLevel().get(level);
    int keys =
        tree.pages().entrySet().stream()
            .filter(page -> page.getKey().level() == level)
            .mapToInt(page -> page.getValue().keys())
            .reduce(1, Math::max);
    double width = Math.min(WIDEST_PAGE, keys * keyWidth(level) + 6);
    double share = line.width() / count;
    if (width + GAP <= share) {
      double roomy = Math.min(share - GAP, width * 1.4);
      for (int i = 0; i < count; i++) {
        page(new Disk.TreeAddress(level, i), line.column(i * share + (share - roomy) / 2, roomy));
      }
      return;
    }
    Optional<Disk.TreeAddress> open =
        tree.path().stream().filter(page -> page.level() == level).findFirst();
    if (open.isEmpty()) {
      tiles("run/tree/" + level + "/before", line, count);
      return;
    }
    int before = open.get().number();
    double left = (line.width() - width) * before / Math.max(1, count - 1);
    tiles("run/tree/" + level + "/before", line.column(0, left - GAP), before);
    page(open.get(), line.column(left, width));
    tiles("run/tree/" + level + "/after", line.after(left + width + GAP), count - before - 1);
  }

  /** Pages that this lookup does not open. */
  private void tiles(String key, Rect area, long count) {
    if (count == 0 || area.width() < NARROWEST_TILE) {
      return;
    }
    double pitch = area.width() / count;
    if (pitch < NARROWEST_TILE) {
      String text = Words.count(count, "page");
      boolean fits = Sheet.width(text, Styles.NOTE) + 10 <= area.width();
      sheet.tag(key, area.inset(0, 2), fits ? text : "", Styles.NOTE, Look.PLAIN);
      return;
    }
    for (int i = 0; i < count; i++) {
      sheet.box(key + "/" + i, area.column(i * pitch, pitch - 3).inset(0, 2), Look.PLAIN, 3);
    }
  }

  private void page(Disk.TreeAddress address, Rect area) {
    String key = "run/tree/" + address.level() + "/page/" + address.number();
    boolean visited = tree.path().contains(address);
    places.put(address, area);
    sheet.box(key, area, visited ? Look.LIT : Look.PLAIN, 5);
    Disk.TreePage page = tree.pages().get(address);
    if (page == null) {
      String note = Sheet.width(UNSEEN, Styles.NOTE) + 4 <= area.width() ? UNSEEN : "…";
      sheet.text(key + "/unseen", area, note, Styles.NOTE, Ink.MUTED, Align.CENTER);
      return;
    }
    Rect inner = area.inset(3, 0);
    int room = Excerpt.fit(inner.width(), keyWidth(address.level()));
    boolean all = page.keys() <= Math.min(room, page.shown().size());
    int length = all ? room : Math.max(0, room - 1);
    List<String> keys = Excerpt.around(page.shown(), length, page.shown().indexOf(tree.key()));
    boolean leaf = address.level() == tree.pagesPerLevel().size() - 1;
    boolean hasKey =
        leaf && visited && !tree.dataPages().isEmpty() && tree.path().getLast().equals(address);
    if (hasKey
        && keys.size() > 2
        && page.keys() > page.shown().size()
        && !keys.contains(tree.key())) {
      keys = List.of(keys.getFirst(), "…", tree.key());
    }
    double pitch = inner.width() / Math.max(1, keys.size() + (all ? 0 : 1));

    for (int i = 0; i < keys.size(); i++) {
      boolean wanted = visited && leaf && keys.get(i).equals(tree.key());
      Ink plain = keys.get(i).equals("NULL") ? Ink.NULL : visited ? Ink.TEXT : Ink.MUTED;
      Ink ink = wanted ? Ink.MATCH : plain;
      TextStyle style = wanted ? Styles.LIT_CODE : Styles.SMALL_CODE;
      sheet.text(
          key + "/" + i, inner.column(i * pitch, pitch), keys.get(i), style, ink, Align.CENTER);
    }
    if (!all) {
      sheet.text(
          key + "/rest",
          inner.after(keys.size() * pitch),
          "…",
          Styles.NOTE,
          Ink.MUTED,
          Align.CENTER);
    }
  }

  /** The lines to a level's children, if every page of it is known: one more than it has keys. */
  private void branches(int level) {
    int child = 0;
    for (int i = 0; level >= 0 && i < tree.pagesPerLevel().get(level); i++) {
      var address = new Disk.TreeAddress(level, i);
      Disk.TreePage page = tree.pages().get(address);
      if (page == null) {
        return;
      }
      Rect parent = places.get(address);
      for (int last = child + page.keys(); child <= last; child++) {
        Rect below = places.get(new Disk.TreeAddress(level + 1, child));
        if (parent != null && below != null) {
          sheet.branch(
              "run/tree/branch/" + level + "/" + child, parent.bottomMiddle(), below.topMiddle());
        }
      }
    }
  }

  private void descent() {
    for (int i = 1; i < tree.path().size(); i++) {
      Rect from = places.get(tree.path().get(i - 1));
      Rect to = places.get(tree.path().get(i));
      if (from == null || to == null) {
        continue;
      }
      if (from.y() < to.y()) {
        sheet.link("run/tree/descent/" + i, from.bottomMiddle(), to.topMiddle(), Ink.BUILD, 2);
      } else {
        sheet.link("run/tree/descent/" + i, from.rightMiddle(), to.leftMiddle(), Ink.BUILD, 1.2);
      }
    }
  }

  private void table(Rect line) {
    double pitch = Math.min(64, line.width() / Math.max(1, tree.tablePages()));
    Rect strip =
        line.column((line.width() - pitch * tree.tablePages()) / 2, pitch * tree.tablePages());
    boolean numbered = pitch >= 28;
    if (!numbered) {
      sheet.box("run/tree/data", strip, Look.PROBE.faded(), 3);
    }
    int reading = tree.fetched() - 1;
    for (int page = 0; numbered && page < tree.tablePages(); page++) {
      boolean now =
          reading >= 0
              && reading < tree.dataPages().size()
              && tree.dataPages().get(reading) == page;
      Look look =
          now
              ? Look.PROBE.solid()
              : tree.dataPages().contains(page) ? Look.PROBE : Look.PROBE.faded();
      String name = (pitch >= 60 ? "page " : "") + (page + 1);
      sheet.tag(
          "run/tree/data/" + page, strip.column(page * pitch, pitch - 4), name, Styles.NOTE, look);
    }
    Rect leaf =
        tree.path().reversed().stream()
            .map(places::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    for (int i = 0; leaf != null && i < tree.dataPages().size(); i++) {
      Rect page = strip.column(tree.dataPages().get(i) * pitch, Math.max(2, pitch - 4));
      if (!numbered) {
        sheet.box("run/tree/wanted/" + i, page, Look.PROBE.solid(), 1);
      }
      sheet.link(
          "run/tree/pointer/" + i,
          leaf.bottomMiddle(),
          page.topMiddle(),
          Ink.PROBE,
          i == reading ? 2 : 1);
    }
  }
}
