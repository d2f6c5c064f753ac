package planwalk.app.window.view;

import java.util.Set;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import planwalk.app.window.debugger.Debugger;
import planwalk.app.window.model.Aside;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Trials;
import planwalk.app.window.model.Viewer;
import planwalk.app.window.model.Workbench;
import planwalk.visualizer.debug.BreakpointDots;
import planwalk.visualizer.export.ComparedQueries;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.screen.SceneView;
import planwalk.visualizer.timeline.Gauges;

/** Ties a scene view to the walk. */
final class Pictures {
  private static final Picture BLANK = (_, _) -> Scene.EMPTY;

  private Pictures() {}

  /** A picture, and the walk or comparison that it belongs to. */
  private record Showing(Object source, Picture picture) {
    static final Showing NOTHING = new Showing("", BLANK);
  }

  /** The moment's picture, or else its plan if the user has asked to see that large. */
  static SceneView ofMoment(Workbench workbench, Debugger debugger) {
    Viewer viewer = workbench.viewer();
    SceneView view = themed("picture", workbench);
    Trials trials = viewer.trials();
    view.setOnNodeClicked(viewer.playback()::toggleNode);
    follow(
        view,
        viewer
            .explorer()
            .large()
            .flatMap(
                large ->
                    trials
                        .measurements()
                        .flatMap(
                            _ -> {
                              var pictures = offering(viewer, it -> trials.picture(it, large));
                              return large ? dotted(pictures, debugger) : pictures;
                            })),
        viewer);
    return view;
  }

  static SceneView ofPlan(Workbench workbench, Debugger debugger) {
    Viewer viewer = workbench.viewer();
    SceneView view = themed("plan-tree", workbench);
    view.setOnNodeClicked(viewer.inquiries()::clickedInPlan);
    follow(
        view,
        dotted(
            viewer.gauges().flatMap(now -> ofPlace(viewer, _ -> now.orElse(Gauges.NONE).plan())),
            debugger),
        viewer);
    return view;
  }

  static SceneView ofComparison(Workbench workbench) {
    Viewer viewer = workbench.viewer();
    SceneView view = themed("comparison", workbench);
    follow(
        view,
        viewer
            .panels()
            .aside(Aside.Compared.class)
            .map(
                now ->
                    now.map(it -> new Showing(it.comparison(), it.comparison().picture(it.step())))
                        .orElse(Showing.NOTHING)),
        viewer);
    return view;
  }

  static SceneView ofComparedQueries(Workbench workbench) {
    SceneView view = themed("compared-queries", workbench);
    workbench
        .viewer()
        .comparer()
        .comparison()
        .subscribe(
            now -> view.show(now.<Picture>map(ComparedQueries::new).orElse(BLANK), Duration.ZERO));
    return view;
  }

  static SceneView ofAnswers(Workbench workbench) {
    SceneView view = themed("answer", workbench);
    view.setOnTargetClicked(
        target -> {
          if (target instanceof Zoom zoom) {
            workbench.viewer().zoomer().goTo(zoom);
          }
        });
    workbench
        .viewer()
        .panels()
        .aside(Aside.Exhibited.class)
        .subscribe(
            answer ->
                view.show(answer.map(it -> it.exhibit().picture()).orElse(BLANK), Duration.ZERO));
    return view;
  }

  /** With the answers to a lesson's question, if they can be clicked. */
  private static ObservableValue<Showing> offering(
      Viewer viewer, Function<Place, Picture> picture) {
    return viewer
        .offer()
        .flatMap(
            offer ->
                ofPlace(
                    viewer,
                    place ->
                        offer.isPresent()
                            ? offer.get().over(picture.apply(place), place)
                            : picture.apply(place)));
  }

  private static ObservableValue<Showing> ofPlace(Viewer viewer, Function<Place, Picture> picture) {
    return viewer
        .playback()
        .place()
        .map(
            now ->
                now.map(it -> new Showing(it.timeline(), picture.apply(it)))
                    .orElse(Showing.NOTHING));
  }

  private static ObservableValue<Showing> dotted(
      ObservableValue<Showing> trees, Debugger debugger) {
    ObservableValue<Set<Integer>> nodes = debugger.breakpoints().nodes();
    return trees.flatMap(
        it ->
            nodes.map(
                ids ->
                    ids.isEmpty()
                        ? it
                        : new Showing(it.source(), new BreakpointDots(it.picture(), ids))));
  }

  /** Shows each picture with the user's folds and search in its trees. */
  private static void follow(SceneView view, ObservableValue<Showing> pictures, Viewer viewer) {
    view.setOnTargetClicked(viewer::clicked);
    ObservableValue<Lens> lens = viewer.explorer().lens();
    pictures
        .flatMap(it -> lens.map(held -> new Showing(it.source(), it.picture().through(held))))
        .subscribe(
            (before, now) -> {
              // Shapes of different walks share keys by chance, and must not glide into each other.
              boolean glides = before.source().equals(now.source());
              view.show(now.picture(), glides ? viewer.playback().tween() : Duration.ZERO);
            });
  }

  private static SceneView themed(String id, Workbench workbench) {
    SceneView view = new SceneView();
    view.setId(id);
    workbench.theme().subscribe(view::setTheme);
    workbench.preferences().reducedMotion().subscribe(is -> view.setAnimated(!is));
    return view;
  }
}
