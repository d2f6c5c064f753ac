package planwalk.visualizer.run.picture;

import java.util.List;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.parts.Layout;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Bill;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Formulas;
import planwalk.visualizer.story.Tally;

/** An operator's formula beside its count, as bars on one scale, and why they differ. */
final class BillPicture {
  private static final double LINE = 22;
  private static final double BAR = 22;
  private static final double TOTAL_HEIGHT = 72;
  private static final double TOP_HEIGHT = 284;
  private static final double TERM_LINE = 17;
  private static final double EFFECT_WIDTH = 100;

  private BillPicture() {}

  static void draw(Sheet plain, Bill bill) {
    Sheet sheet = plain.zoomedForBars();
    Rect whole = sheet.area();
    Rect top = whole.row(0, TOP_HEIGHT);
    double half = (top.width() - Layout.GAP) / 2;
    long most = Math.max(1, Math.max(bill.tally().predicted(), bill.tally().counted()));
    formula(sheet, top.column(0, half), bill, most);
    count(sheet, top.after(half + Layout.GAP), bill, most);
    remarks(sheet, whole.below(top.height() + Layout.GAP), bill);
  }

  /** Breaks between terms, unless that takes more lines than there are. */
  private static List<String> wrap(String formula, Rect body, int mostLines) {
    List<String> terms = Formulas.lines(formula, Styles.FORMULA, body.width());
    boolean fits =
        terms.size() <= mostLines
            && terms.stream().allMatch(line -> Styles.FORMULA.width(line) <= body.width());
    return fits ? terms : Sheet.wrap(formula, Styles.FORMULA, body.width(), mostLines);
  }

  private static void formula(Sheet sheet, Rect panel, Bill bill, long most) {
    Tally tally = bill.tally();
    sheet.panel("run/formula", panel, "THE FORMULA");
    Rect body = panel.inset(Sheet.PADDING, 0).below(34);
    List<String> symbols = wrap(tally.symbols(), body, 2);
    Rect rest = lines(sheet, "run/formula/symbols", body, symbols, Styles.FORMULA, Ink.TEXT);
    List<String> numbers = wrap("= " + tally.formula(), body, 3 - symbols.size());
    rest = lines(sheet, "run/formula/numbers", rest, numbers, Styles.FORMULA, Ink.MUTED);
    for (int i = 0; i < bill.terms().size(); i++) {
      Rect line = rest.row(6 + i * TERM_LINE, TERM_LINE);
      sheet.text(
          "run/formula/term/" + i,
          line,
          bill.terms().get(i),
          Styles.CAPTION,
          Ink.MUTED,
          Align.LEFT);
    }
    Rect bar = total(sheet, "run/formula/total", panel, tally.predicted(), "predicted");
    sheet.box("run/formula/bar", bar.column(0, bar.width() * tally.predicted() / most), Look.NO, 3);
  }

  private static void count(Sheet sheet, Rect panel, Bill bill, long most) {
    sheet.panel("run/count", panel, "THE COUNT");
    Rect body = panel.inset(Sheet.PADDING, 0).below(34);
    Rect bar = total(sheet, "run/count/total", panel, bill.tally().counted(), "counted");
    double x = 0;
    for (int i = 0; i < bill.items().size(); i++) {
      Bill.Item item = bill.items().get(i);
      String key = "run/count/" + i;
      Rect line = body.row(i * (LINE + 6), LINE);
      Look look =
          switch (item.use()) {
            case HELD -> Look.BUILD;
            case STREAMED -> Look.PROBE;
            case INPUT -> Look.OUTLINED;
            case WRITTEN -> Look.NO;
            case READ_BACK -> Look.NO.solid();
          };
      sheet.box(key + "/swatch", line.column(0, 14).band(14), look, 3);
      sheet.text(
          key,
          line.column(22, line.width() - 130),
          item.label(),
          Styles.BODY,
          Ink.TEXT,
          Align.LEFT);
      sheet.text(
          key + "/pages",
          line.after(line.width() - 104),
          Words.number(item.pages()),
          Styles.FORMULA,
          Ink.TEXT,
          Align.RIGHT);
      double width = bar.width() * item.pages() / most;
      if (width > 0) {
        sheet.box(key + "/bar", bar.column(x, width), look, 3);
      }
      x += width;
    }
  }

  /** Draws a panel's total at its foot, and gives the place for its bar. */
  private static Rect total(Sheet sheet, String key, Rect panel, long pages, String meaning) {
    Rect foot = panel.inset(Sheet.PADDING, 0).below(panel.height() - TOTAL_HEIGHT);
    String number = Words.number(pages);
    sheet.text(key, foot.row(0, 34), number, Styles.FIGURE, Ink.TEXT, Align.LEFT);
    Rect name = foot.row(7, 26).after(Sheet.width(number, Styles.FIGURE) + 8);
    sheet.text(
        key + "/name",
        name,
        (pages == 1 ? "page " : "pages ") + meaning,
        Styles.BODY,
        Ink.MUTED,
        Align.LEFT);
    return foot.row(40, BAR);
  }

  private static void remarks(Sheet sheet, Rect panel, Bill bill) {
    boolean agree = bill.tally().predicted() == bill.tally().counted();
    sheet.panel("run/why", panel, agree ? "THEY AGREE" : "WHY THEY DIFFER");
    Rect body = panel.inset(Sheet.PADDING, 0).below(32);
    Rect rest = body;
    for (int i = 0; i < bill.remarks().size(); i++) {
      Bill.Remark remark = bill.remarks().get(i);
      double indent = remark.effect() == Bill.Effect.NONE ? 0 : EFFECT_WIDTH + 10;
      List<String> text = Sheet.wrap(remark.sentence(), Styles.BODY, rest.width() - indent, 2);
      if (text.size() * LINE > rest.height() - 4) {
        sheet.wantsTaller((bill.remarks().size() - i) * 3 * LINE);
        return;
      }
      if (indent > 0) {
        String effect = remark.effect() == Bill.Effect.MORE ? "adds pages" : "saves pages";
        sheet.pill(
            "run/why/effect/" + i,
            rest.row(1, LINE - 2).column(0, EFFECT_WIDTH),
            effect,
            Look.OUTLINED);
      }
      lines(sheet, "run/why/" + i, rest.after(indent), text, Styles.BODY, Ink.TEXT);
      rest = rest.below(text.size() * LINE + 4);
    }
  }

  /** Draws lines from the top of an area, and gives the room below them. */
  private static Rect lines(
      Sheet sheet, String key, Rect area, List<String> lines, TextStyle style, Ink ink) {
    for (int i = 0; i < lines.size(); i++) {
      sheet.text(key + "/" + i, area.row(i * LINE, LINE), lines.get(i), style, ink, Align.LEFT);
    }
    return area.below(lines.size() * LINE);
  }
}
