package planwalk.visualizer.run.picture;

import java.util.List;
import planwalk.visualizer.run.snapshot.FlowSnapshot;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;

/** An operator between the rows that went into it and the rows that came out. */
final class FlowPicture {
  private static final double ARROW = 34;
  private static final double OPERATOR_WIDTH = 164;
  private static final double LINE_HEIGHT = 16;
  private static final int MOST_DETAIL_LINES = 7;

  private FlowPicture() {}

  static void draw(Sheet sheet, FlowSnapshot flow) {
    sheet.panel("run/flow", sheet.area(), "");
    Area body = sheet.area().inset(Sheet.PADDING, 10);
    int count = flow.inputs().size();
    double share = body.height() / Math.max(1, count);
    List<GridPicture> inputs =
        flow.inputs().stream().map(grid -> new GridPicture(sheet, grid, share - 6)).toList();
    var output = new GridPicture(sheet, flow.output(), body.height());

    double arrows = count == 0 ? ARROW : 2 * ARROW;
    double room = body.width() - OPERATOR_WIDTH - arrows;
    double inNeed = inputs.stream().mapToDouble(GridPicture::width).max().orElse(0);
    // Equal halves keep the operator still from page to page. A side may use what the other leaves.
    double inWidth = count == 0 ? 0 : Math.max(room / 2, Math.min(inNeed, room - output.width()));
    if (count > 0 && inNeed < room / 2) {
      inWidth = Math.max(inNeed, Math.min(room / 2, room - output.width()));
    }
    Area slot = body.column(count == 0 ? 0 : inWidth + ARROW, OPERATOR_WIDTH);
    Area operator = operator(sheet, slot, flow);

    for (int i = 0; i < count; i++) {
      GridPicture input = inputs.get(i);
      Area place = centred(body.column(0, inWidth).row(i * share, share), input);
      Area frame = input.draw("run/in" + i, null, place, Look.ROW);
      sheet.arrow("run/arrow/in" + i, frame.rightMiddle(), operator.leftMiddle(), Ink.MUTED);
    }
    Area place = centred(body.after(operator.right() + ARROW - body.x()), output);
    Area frame = output.draw("run/out", "run/in0", place, Look.ROW);
    sheet.arrow("run/arrow/out", operator.rightMiddle(), frame.leftMiddle(), Ink.MUTED);
  }

  private static Area centred(Area area, GridPicture grid) {
    return area.band(grid.height());
  }

  private static Area operator(Sheet sheet, Area slot, FlowSnapshot flow) {
    List<String> detail =
        Sheet.wrap(flow.detail(), Styles.SMALL_CODE, slot.width() - 20, MOST_DETAIL_LINES);
    Area box = slot.below(GridPicture.CAPTION).band(42 + detail.size() * LINE_HEIGHT);
    sheet.frame("run/operator", box);
    sheet.outline("run/operator/border", box, Ink.TEXT);
    Area inner = box.inset(10, 10);
    sheet.text(
        "run/operator/name",
        inner.row(0, 20),
        flow.operator(),
        Styles.HEADING,
        Ink.TEXT,
        Align.CENTER);
    for (int i = 0; i < detail.size(); i++) {
      Area line = inner.row(22 + i * LINE_HEIGHT, LINE_HEIGHT);
      sheet.text(
          "run/operator/" + i, line, detail.get(i), Styles.SMALL_CODE, Ink.MUTED, Align.CENTER);
    }
    return box;
  }
}
