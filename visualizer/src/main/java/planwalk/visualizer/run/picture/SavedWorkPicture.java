package planwalk.visualizer.run.picture;

import planwalk.planner.outline.Words;
import planwalk.visualizer.run.parts.Layout;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.SavedWork;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/** Two bars for each shortcut. Each pair has its own scale, as each counts something else. */
final class SavedWorkPicture {
  private static final double PANEL_HEIGHT = 116;
  private static final double LINE = 32;
  private static final double BAR = 22;
  private static final double LABEL_WIDTH = 130;
  private static final double NUMBER_WIDTH = 160;

  /** A little work must not look like none. */
  private static final double THINNEST_BAR = 2;

  private SavedWorkPicture() {}

  static void draw(Sheet plain, SavedWork work) {
    Sheet sheet = plain.zoomedForBars();
    int count = work.entries().size();
    double pitch = PANEL_HEIGHT + Layout.GAP;
    Rect all = sheet.area().band(count * pitch - Layout.GAP);
    for (int i = 0; i < count; i++) {
      Look look = i == count - 1 ? Look.LIT : Look.OUTLINED;
      entry(sheet, all.row(i * pitch, PANEL_HEIGHT), work.entries().get(i), look);
    }
  }

  private static void entry(Sheet sheet, Rect panel, SavedWork.Entry entry, Look look) {
    String key = "run/saved/" + entry.number();
    sheet.panel(key, panel, "");
    Rect body = panel.inset(Sheet.PADDING, 10);
    Rect heading = body.row(0, LINE);
    double room = heading.width() - NUMBER_WIDTH;
    sheet.text(
        key + "/name",
        heading.column(0, room),
        entry.title(),
        Styles.HEADING,
        Ink.TEXT,
        Align.LEFT);
    sheet.text(
        key + "/unit", heading.after(room), entry.unit(), Styles.BODY, Ink.MUTED, Align.RIGHT);
    long most = Math.max(entry.done(), entry.without());
    bar(
        sheet,
        key + "/without",
        body.row(LINE, LINE),
        "Without it",
        entry.without(),
        most,
        Look.NO);
    bar(sheet, key + "/done", body.row(2 * LINE, LINE), "In this run", entry.done(), most, look);
  }

  private static void bar(
      Sheet sheet, String key, Rect line, String label, long amount, long most, Look look) {
    double room = line.width() - LABEL_WIDTH - NUMBER_WIDTH;
    sheet.text(key, line.column(0, LABEL_WIDTH), label, Styles.BODY, Ink.TEXT, Align.LEFT);
    if (amount > 0) {
      double width = Math.max(THINNEST_BAR, room * amount / most);
      sheet.box(key + "/bar", line.column(LABEL_WIDTH, width).band(BAR), look, 3);
    }
    sheet.text(
        key + "/amount",
        line.after(LABEL_WIDTH + room),
        Words.number(amount),
        Styles.FORMULA,
        Ink.TEXT,
        Align.RIGHT);
  }
}
