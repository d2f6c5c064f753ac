package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Pane;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Tone;

/** Plans side by side, at one density so that the same node looks the same in each. */
public record TreeRow(List<Entry> entries) implements Picture {
  /** One tree, with the rest of its {@link Pane}. */
  public record Entry(String key, String heading, Tone tone, PlanTreeScene tree) {
    public Entry through(Lens lens) {
      return new Entry(key, heading, tone, tree.through(lens));
    }
  }

  @Override
  public TreeRow through(Lens lens) {
    return new TreeRow(entries.stream().map(entry -> entry.through(lens)).toList());
  }

  /** The room in which no tree is folded. */
  public Rect size(Density density) {
    return Pane.around(entries.stream().map(entry -> entry.tree.size(density)).toList());
  }

  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    Rect area = sketch.area();
    Rect share = Pane.share(area, entries.size());
    boolean mightFit = entries.stream().allMatch(entry -> entry.tree.mightFit(area));
    Density density = Density.GRAND.orTighterUntil(it -> mightFit && area.contains(size(it)));
    if (!mightFit || !area.contains(size(density))) {
      Rect whole = size(Density.UNFOLDED);
      sketch.wants(whole.width(), whole.height());
      // As something must be folded anyway, a few nodes that can be read beat many that cannot.
      density =
          Stream.of(Density.PLAIN, Density.COMPACT)
              .filter(it -> showsChanges(share, it))
              .findFirst()
              .orElse(density);
    }
    double[] widths = widths(share.width(), density);
    List<Pane> panes = new ArrayList<>();
    for (Entry entry : entries) {
      Scene tree = entry.tree.drawnOn(new Sketch(widths[panes.size()], share.height()), density);
      panes.add(new Pane(entry.key, entry.heading, entry.tone, tree));
    }
    Pane.row(sketch, panes);
    return sketch.scene();
  }

  private boolean showsChanges(Rect share, Density density) {
    return entries.stream().allMatch(entry -> entry.tree.showsChanges(share, density));
  }

  /** Equal shares, unless one tree needs more and another can spare it. */
  private double[] widths(double share, Density density) {
    double[] excess =
        entries.stream().mapToDouble(it -> it.tree.size(density).width() - share).toArray();
    double needed = Arrays.stream(excess).filter(it -> it > 0).sum();
    double spare = -Arrays.stream(excess).filter(it -> it < 0).sum();
    double lent = Math.min(needed, spare);
    return Arrays.stream(excess)
        .map(it -> it == 0 ? share : share + it * (lent / (it > 0 ? needed : spare)))
        .map(
            width ->
                Math.floor(width + 0.01)) // so that rounding never takes a pixel that is needed
        .toArray();
  }
}
