package planwalk.visualizer.choose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.JoinSearch;
import planwalk.planner.walk.JoinSearch.Kept;
import planwalk.planner.walk.JoinSearch.Level;
import planwalk.planner.walk.JoinSearch.Pairing;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;

/**
 * A moment of the search for an order: the graph, the table of best plans so far, or the result.
 */
final class JoinOrderScene {
  private static final double MIN_ROW = 24;
  private static final double MAX_ROW = 38;
  private static final int LONGEST_SHORT_PLAN = 24;

  /** A plan of the table, by its level and its place there. */
  private record Row(int level, int place, Kept kept) {}

  private final Sketch sketch;
  private final Choice.JoinOrder order;
  private final List<Level> levels;
  private final boolean isGreedy;
  private final Columns columns;

  private JoinOrderScene(Sketch sketch, Choice.JoinOrder order) {
    this.sketch = sketch;
    this.order = order;
    this.levels = order.search().levels().subList(0, order.to());
    this.isGreedy = order.search().method() == JoinSearch.Method.GREEDY;
    double forPlans = hasLongPlans(order.search()) ? 42 : 30;
    this.columns =
        isGreedy
            ? new Columns(sketch.area().width(), 8, 27, 7, 33, 25)
            : new Columns(sketch.area().width(), 9, forPlans, 9, 19, 69 - forPlans);
  }

  /** Tables without aliases make long plans, which take their room from what they beat. */
  private static boolean hasLongPlans(JoinSearch search) {
    return search.levels().stream()
        .flatMap(level -> level.plans().stream())
        .anyMatch(kept -> kept.pairing().label().length() > LONGEST_SHORT_PLAN);
  }

  static void draw(Sketch sketch, Choice.JoinOrder order, Outline plan, int selected) {
    switch (order.view()) {
      case GRAPH -> new JoinGraphScene(sketch, order.search()).draw(selected);
      case TABLE -> new JoinOrderScene(sketch, order).table();
      case PLAN -> {
        Outline joins = plan.find(order.nodeId()).orElse(plan);
        Scene scene =
            PlanTreeScene.around(joins, selected, RowCounts.estimated(joins))
                .at(sketch.area().width(), sketch.area().height());
        sketch.fill("", scene);
      }
    }
  }

  private void table() {
    columns.header(sketch, 0, isGreedy ? "TURN" : "SIZE", Align.LEFT);
    columns.header(sketch, 1, isGreedy ? "JOIN TAKEN" : "BEST PLAN FOR EACH SET", Align.LEFT);
    columns.header(sketch, 2, "ROWS", Align.LEFT);
    columns.header(
        sketch,
        3,
        isGreedy
            ? "WORKED OUT AS"
            : order.search().countsCpu() ? "SO FAR, WITH CPU" : "PAGES SO FAR",
        Align.LEFT);
    columns.header(sketch, 4, "WHAT IT BEAT", Align.LEFT);

    List<Row> all = new ArrayList<>();
    for (int level = 0; level < levels.size(); level++) {
      for (int place = 0; place < levels.get(level).plans().size(); place++) {
        all.add(new Row(level, place, levels.get(level).plans().get(place)));
      }
    }
    double width = sketch.area().width();
    double room = sketch.area().height() - Columns.HEADER_HEIGHT;
    int kept = levels.stream().mapToInt(Level::kept).sum();
    sketch.wants(
        width, Columns.HEADER_HEIGHT + (all.size() + (kept > all.size() ? 1 : 0)) * MIN_ROW);
    int fitting = (int) (room / MIN_ROW);
    List<Row> shown = kept <= fitting && kept == all.size() ? all : mostTelling(all, fitting - 1);

    // The rows keep their height as the table fills, so that they stay where they are.
    int inTheEnd = order.search().levels().stream().mapToInt(Level::kept).sum();
    Rect band =
        new Rect(0, Columns.HEADER_HEIGHT, width, Math.clamp(room / inTheEnd, MIN_ROW, MAX_ROW));
    for (int i = 0; i < shown.size(); i++) {
      row(shown.get(i), band, i == 0 || shown.get(i - 1).level != shown.get(i).level);
      band = band.moved(0, band.height());
    }
    if (shown.size() < kept) {
      String more = "… " + Words.count(kept - shown.size(), isGreedy ? "more join" : "more plan");
      sketch.text("more", columns.cells(1, 4, band), more, TextStyle.BODY, Ink.MUTED, Align.LEFT);
    }
  }

  /** What the winner is made of comes first, and then what is newest. */
  private static List<Row> mostTelling(List<Row> all, int count) {
    int newest = all.getLast().level;
    return IntStream.range(0, all.size())
        .boxed()
        .sorted(
            Comparator.comparing((Integer i) -> !all.get(i).kept.isUsed())
                .thenComparing(i -> all.get(i).level < newest && !all.get(i).kept.order().isEmpty())
                .thenComparingInt(i -> -all.get(i).level))
        .limit(Math.max(0, count))
        .sorted()
        .map(all::get)
        .toList();
  }

  private void row(Row row, Rect band, boolean startsLevel) {
    Kept kept = row.kept;
    String key = "plan" + row.level + "/" + row.place;
    boolean isFresh = row.level >= order.from();
    boolean isTicked = !isGreedy && kept.isUsed() && order.to() == order.search().levels().size();
    boolean isTold = row.level == order.from() && row.place == 0 && order.to() == row.level + 1;
    Ink fill = isTold ? Ink.HIGHLIGHT : isFresh ? Ink.SHADE : Ink.NONE;
    sketch.add(key, Box.of(band.inset(0, 1), fill, Ink.NONE).rounded(7));
    if (startsLevel) {
      String name = levels.get(row.level).name();
      sketch.text(
          "level" + row.level, columns.cell(0, band), name, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
      if (!isGreedy && !isFresh) {
        Point start = new Point(0, band.y());
        sketch.add("level" + row.level + "/rule", Line.rule(Ink.BORDER, start, band.width()));
      }
    }
    Pairing plan = kept.pairing();
    TextStyle style = isTold || isTicked ? TextStyle.LABEL : TextStyle.BODY;
    String label =
        plan.label() + (kept.order().isEmpty() ? "" : ", in order") + (isTicked ? "  ✓" : "");
    sketch.text(key + "/label", columns.cell(1, band), label, style, Ink.TEXT, Align.LEFT);
    String rows = Numbers.brief(kept.rows());
    sketch.text(key + "/rows", columns.cell(2, band), rows, TextStyle.BODY, Ink.TEXT, Align.LEFT);
    Columns.arithmetic(sketch, key + "/how", columns.cell(3, band), working(plan, band), Ink.TEXT);
    String rivals = rivals(kept, kept.beaten().size());
    String fitted =
        IntStream.iterate(kept.beaten().size(), n -> n > 0, n -> n - 1)
            .mapToObj(n -> rivals(kept, n))
            .filter(it -> TextStyle.SMALL.width(it) <= columns.cell(4, band).width())
            .findFirst()
            .orElse(rivals(kept, 0));
    sketch
        .tip(rivals)
        .text(key + "/beat", columns.cell(4, band), fitted, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
  }

  /** The cost of each input and then of this join, or only their sum if that is all that fits. */
  private String working(Pairing plan, Rect band) {
    String amount = Words.number(plan.amount());
    if (isGreedy || plan.arithmetic().equals(amount)) {
      return plan.arithmetic();
    }
    String sum = plan.arithmetic() + " = " + amount;
    return TextStyle.CODE.sized(11).width(sum) <= columns.cell(3, band).width() ? sum : amount;
  }

  private static String rivals(Kept kept, int named) {
    if (!kept.order().isEmpty()) {
      return "nothing, but sorted by " + kept.order();
    }
    if (kept.rivals() == 0) {
      return "the only way";
    }
    if (named == 0) {
      return "%s, from %s up"
          .formatted(
              Words.count(kept.rivals(), "other way"),
              Numbers.brief(kept.beaten().getFirst().amount()));
    }
    return kept.beaten().stream()
            .limit(named)
            .map(it -> it.label() + " at " + Numbers.brief(it.amount()))
            .collect(Collectors.joining(";  "))
        + (kept.rivals() > named ? ";  " + Words.number(kept.rivals() - named) + " more" : "");
  }
}
