package planwalk.visualizer.aside;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.Result;
import planwalk.planner.inspect.RowDifference;
import planwalk.planner.inspect.WrongBroadcast;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.aside.RowTable.Section;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Pane;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.tree.Change;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;

/** The plan that was refused, and its rows with the copies of each duplicate together. */
record WrongBroadcastScene(Outline plan, int broadcastId, Picture rows) implements Picture {
  static WrongBroadcastScene of(WrongBroadcast shown) {
    Picture rows = shown.run().error().<Picture>map(Apology::of).orElseGet(() -> table(shown));
    return new WrongBroadcastScene(shown.walk().planning().outline(), shown.broadcastId(), rows);
  }

  private static RowTable table(WrongBroadcast shown) {
    RowDifference difference = shown.run().difference();
    Result wrong = difference.second();
    Set<Integer> repeated = Set.copyOf(shown.duplicates());
    Set<Integer> surplus = Set.copyOf(difference.onlyInSecond());
    Map<Boolean, List<Integer>> others =
        IntStream.range(0, wrong.rowCount())
            .filter(row -> !repeated.contains(row))
            .boxed()
            .collect(Collectors.partitioningBy(surplus::contains));
    return new RowTable(
        wrong.fields(),
        List.of(
            Section.of("Duplicates", "✗", Ink.ERROR_SOFT, wrong, shown.duplicates()),
            Section.of("Gained", "+", Ink.ERROR_SOFT, wrong, others.getOrDefault(true, List.of())),
            Section.of("Lost", "−", Ink.ERROR_SOFT, difference.first(), difference.onlyInFirst()),
            Section.of("Still right", "", Ink.NONE, wrong, others.getOrDefault(false, List.of()))));
  }

  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    Rect room = Pane.share(sketch.area(), 2);
    Scene tree =
        new PlanTreeScene(
                plan, broadcastId, Shape.NO_NODE, Map.of(broadcastId, Change.WRONG), RowCounts.NONE)
            .at(room.width(), room.height());
    Scene table = rows.at(room.width(), room.height());
    Pane.row(
        sketch,
        List.of(
            new Pane("plan/", "✗ THE PLAN THAT IS REFUSED", Tone.ERROR, tree),
            new Pane("rows/", "✗ ITS ROWS, WHICH ARE NOT THE ANSWER", Tone.ERROR, table)));
    Rect whole =
        Pane.around(
            Stream.of(tree, table)
                .map(it -> new Rect(0, 0, it.wholeWidth(), it.wholeHeight()))
                .toList());
    sketch.wants(whole.width(), whole.height());
    return sketch.scene();
  }
}
