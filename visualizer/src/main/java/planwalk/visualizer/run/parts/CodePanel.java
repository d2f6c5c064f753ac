package planwalk.visualizer.run.parts;

import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/** An algorithm's pseudocode, with the present line lit and pointed at. */
public final class CodePanel {
  public static final double WIDTH = 292;

  private static final double HEADER = 28;
  private static final double FOOT = 6;
  private static final double LEAST_PITCH = 15;
  private static final double MOST_PITCH = 22;
  private static final double MARGIN = 14;

  private CodePanel() {}

  /** The height that the panel takes: no more than is offered, unless its lines need it. */
  static double height(View.Pseudocode code, double offered) {
    int lines = code.lines().size();
    return HEADER
        + FOOT
        + Math.clamp(offered - HEADER - FOOT, lines * LEAST_PITCH, lines * MOST_PITCH);
  }

  public static void draw(Sheet sheet, Rect panel, View.Pseudocode code) {
    sheet.panel("run/code", panel, code.name());
    double pitch = Math.min(MOST_PITCH, (panel.height() - HEADER - FOOT) / code.lines().size());
    Rect body = panel.inset(5, 0).below(HEADER);
    if (code.lit() >= 0) {
      Rect lit = body.row(code.lit() * pitch, pitch);
      sheet.highlight("run/code/lit", lit);
      sheet.text(
          "run/code/pointer", lit.column(0, MARGIN), "›", Styles.LIT_CODE, Ink.TEXT, Align.CENTER);
    }
    for (int i = 0; i < code.lines().size(); i++) {
      String text = code.lines().get(i);
      boolean lit = i == code.lit();
      sheet
          .explaining(text)
          .text(
              "run/code/" + code.name() + "/" + i,
              body.row(i * pitch, pitch).after(MARGIN),
              text,
              lit ? Styles.LIT_CODE : Styles.SMALL_CODE,
              lit ? Ink.TEXT : Ink.MUTED,
              Align.LEFT);
    }
  }
}
