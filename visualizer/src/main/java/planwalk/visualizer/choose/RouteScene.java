package planwalk.visualizer.choose;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Route;
import planwalk.planner.walk.Routes;
import planwalk.visualizer.listing.ListingScene;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.tree.Change;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;

/**
 * A card for each route, with the SQL that its shards would get. Below them is what has become of
 * the join's predicates, and beside an attempt to merge are its grounds.
 */
record RouteScene(Sketch sketch, Routes step, int selectedNode) {
  private static final double GAP = 12;
  private static final double HEAD = 52;
  private static final double FOOT = 8;
  private static final double NARROWEST_CARD = 400;
  private static final double LOWEST_CARD = 130;
  private static final double LARGEST_TYPE = 19;
  private static final double CHECK_HEIGHT = 92;
  private static final double FORM_HEIGHT = 26;
  private static final int MOST_FORMS = 4;

  private record Form(Routes.Predicate predicate, Routes.Copy copy) {}

  void draw() {
    Rect area = sketch.area().inset(1, 1);
    List<Form> forms =
        step.predicates().stream()
            .flatMap(it -> it.copies().stream().map(copy -> new Form(it, copy)))
            .toList();
    double strip = forms.isEmpty() ? 0 : 38 + Math.min(forms.size(), MOST_FORMS) * FORM_HEIGHT;
    double height = area.height() - strip - (forms.isEmpty() ? 0 : GAP);
    double width = step.checks().isEmpty() ? area.width() : (area.width() - GAP) / 2;
    double bottom = cards(new Rect(area.x(), area.y(), width, height));
    if (!step.checks().isEmpty()) {
      bottom = Math.max(bottom, checks(new Rect(area.right() - width, area.y(), width, height)));
    }
    if (!forms.isEmpty()) {
      forms(forms, new Rect(area.x(), bottom + GAP, area.width(), strip));
    }
  }

  /** Returns where the cards end. Those that do not fit are counted in their place. */
  private double cards(Rect room) {
    List<Route> all = step.routes();
    int across = Math.clamp((long) ((room.width() + GAP) / NARROWEST_CARD), 1, all.size());
    across = step.phase() == Routes.Phase.SENT ? across : all.size();
    int rows = Math.ceilDiv(all.size(), across);
    sketch.wants(room.width(), rows * (1.5 * LOWEST_CARD + GAP));
    int down = Math.clamp((long) ((room.height() + GAP) / (LOWEST_CARD + GAP)), 1, rows);
    List<Route> shown = all.subList(0, Math.min(all.size(), across * down));
    double height = (room.height() + GAP - (down < rows ? 22 : 0)) / down - GAP;
    double width = (room.width() + GAP) / across - GAP;
    double left = room.x();
    Rect inside = new Rect(0, 0, width - 8, height - HEAD - FOOT);
    List<ListingScene> listings = shown.stream().map(this::listing).toList();
    double size = Math.min(LARGEST_TYPE, ListingScene.typeSize(listings, inside));
    List<Scene> texts = listings.stream().map(it -> it.at(inside, size)).toList();
    double y = room.y();
    for (int first = 0; first < shown.size(); first += across) {
      int end = Math.min(shown.size(), first + across);
      double tallest =
          texts.subList(first, end).stream().mapToDouble(RouteScene::depth).max().orElseThrow();
      for (int i = first; i < end; i++) {
        Rect card = new Rect(left + (i - first) * (width + GAP), y, width, HEAD + tallest + FOOT);
        card("route" + i, shown.get(i), card, texts.get(i));
        double hidden = texts.get(i).wholeHeight() - inside.height();
        sketch.wants(sketch.area().width(), sketch.area().height() + down * hidden);
      }
      y += HEAD + tallest + FOOT + GAP;
    }
    if (shown.size() < all.size()) {
      String more = "… " + Words.count(all.size() - shown.size(), "more route");
      sketch.text("more", new Point(left + 14, y + 2), more, TextStyle.BODY, Ink.MUTED, Align.LEFT);
    }
    return y - GAP;
  }

  private static double depth(Scene scene) {
    double lowest =
        scene.shapes().stream().mapToDouble(it -> it.figure().bounds().bottom()).max().orElse(0);
    return Math.min(scene.height(), lowest + 4);
  }

  private ListingScene listing(Route route) {
    Map<Integer, Change> testers =
        step.predicates().stream()
            .flatMap(it -> it.copies().stream())
            .map(Routes.Copy::nodeId)
            .distinct()
            .collect(Collectors.toMap(id -> id, _ -> Change.ALTERED));
    PlanTreeScene tree =
        new PlanTreeScene(route.plan(), route.nodeId(), selectedNode, testers, RowCounts.NONE);
    return new ListingScene(route.printer(), tree, false);
  }

  private void card(String key, Route route, Rect card, Scene sql) {
    boolean isTried = step.phase() == Routes.Phase.ATTEMPT;
    Box frame = Box.of(card, Ink.SURFACE, isTried ? Ink.LINE : Ink.BORDER).rounded(10);
    sketch.add(key, isTried ? frame.dashed() : frame);
    Rect title = new Rect(card.x() + 14, card.y() + 7, card.width() - 28, 20);
    String shards = "to " + route.shards();
    double shardsWidth = Math.min(TextStyle.BODY.width(shards), title.width() / 2);
    Rect name = title.column(0, title.width() - shardsWidth - GAP);
    sketch.text(key + "/name", name, route.name(), Columns.CHOSEN_NAME, Ink.TEXT, Align.LEFT);
    Rect to = title.after(title.width() - shardsWidth);
    sketch.text(key + "/shards", to, shards, TextStyle.BODY, Ink.TEXT, Align.RIGHT);
    sketch.text(
        key + "/note", title.moved(0, 18), route.note(), TextStyle.SMALL, Ink.MUTED, Align.LEFT);
    Point rule = new Point(card.x(), card.y() + HEAD - 4);
    sketch.add(key + "/rule", Line.rule(Ink.SHADE, rule, card.width()));
    sketch.place(key + "/", sql, card.x() + 4, card.y() + HEAD);
  }

  private double checks(Rect room) {
    List<Routes.Check> checks = step.checks();
    double height = Math.min(CHECK_HEIGHT, (room.height() - 30) / checks.size());
    Rect panel = room.row(0, 30 + checks.size() * height);
    sketch.panel("checks", panel, "THEY MERGE IF ONE OF THESE HOLDS");
    for (int i = 0; i < checks.size(); i++) {
      Routes.Check check = checks.get(i);
      String key = "check" + i;
      Rect row =
          new Rect(panel.x() + 6, panel.y() + 28 + i * height, panel.width() - 12, height - 2);
      Columns.band(sketch, key, row, check.holds());
      Rect line = new Rect(row.x() + 30, row.y() + 4, row.width() - 38, 20);
      sketch.text(
          key + "/sign",
          line.leftMiddle().moved(-14, 0),
          check.holds() ? "✓" : "✗",
          Columns.CHOSEN_NAME,
          check.holds() ? Ink.TEXT : Ink.ERROR,
          Align.CENTER);
      sketch.text(key + "/name", line, check.name(), Columns.CHOSEN_NAME, Ink.TEXT, Align.LEFT);
      Rect reason = new Rect(line.x(), line.bottom(), line.width(), row.bottom() - line.bottom());
      sketch.paragraph(key + "/reason", reason, check.reason(), TextStyle.BODY, Ink.MUTED);
    }
    return panel.bottom();
  }

  /** A column's claim on the width. No one long text may crowd out the other columns. */
  private static double widest(List<Form> forms, Function<Form, String> text, TextStyle style) {
    double width = forms.stream().map(text).mapToDouble(style::width).max().orElse(0);
    return Math.clamp(width + 20, 220, 400);
  }

  /** A line for each copy: its first form, what it now reads, and where it is. */
  private void forms(List<Form> forms, Rect panel) {
    sketch.add("forms", Box.of(panel, Ink.PANEL, Ink.BORDER).rounded(10));
    Columns columns =
        new Columns(
            panel.right(),
            widest(forms, form -> form.predicate.first(), TextStyle.CODE),
            widest(forms, form -> form.copy.text(), TextStyle.CODE),
            widest(forms, form -> form.copy.place(), TextStyle.BODY));
    Rect line = new Rect(0, panel.y() + 6, panel.width(), FORM_HEIGHT);
    sketch.heading("forms/first", columns.cell(0, line), "THE PREDICATE’S FIRST FORM");
    sketch.heading("forms/now", columns.cell(1, line), "NOW");
    sketch.heading("forms/place", columns.cell(2, line), "TESTED BY");
    int shown = forms.size() > MOST_FORMS ? MOST_FORMS - 1 : forms.size();
    for (int i = 0; i < shown; i++) {
      line = line.moved(0, FORM_HEIGHT);
      Form form = forms.get(i);
      String key = "form" + i;
      if (i == 0 || !form.predicate.equals(forms.get(i - 1).predicate)) {
        Columns.arithmetic(sketch, key, columns.cell(0, line), form.predicate.first(), Ink.TEXT);
      }
      boolean isSplit = !form.copy.text().equals(form.predicate.first());
      Ink ink = isSplit ? Ink.CORRELATED : Ink.TEXT;
      Columns.arithmetic(sketch, key + "/now", columns.cell(1, line), form.copy.text(), ink);
      sketch.text(
          key + "/place",
          columns.cell(2, line),
          form.copy.place(),
          TextStyle.BODY,
          Ink.TEXT,
          Align.LEFT);
    }
    if (shown < forms.size()) {
      String more = "… %d more".formatted(forms.size() - shown);
      Rect cell = columns.cell(1, line.moved(0, FORM_HEIGHT));
      sketch.text("forms/more", cell, more, TextStyle.BODY, Ink.MUTED, Align.LEFT);
    }
  }
}
