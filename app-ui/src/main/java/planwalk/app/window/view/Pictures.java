package planwalk.app.window.view;

import java.util.function.Function;
import javafx.util.Duration;
import planwalk.app.window.model.Aside;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Workbench;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.screen.SceneView;

/** Ties a scene view to the walk. */
final class Pictures {
  private static final Picture BLANK = (_, _) -> Scene.EMPTY;

  private Pictures() {}

  static SceneView of(String id, Function<Place, Picture> picture, Workbench workbench) {
    Playback playback = workbench.viewer().playback();
    SceneView view = themed(id, workbench);
    playback
        .place()
        .subscribe(
            (before, now) -> {
              // Shapes of different walks share keys by chance, and must not glide into each other.
              boolean sameWalk = before.map(Place::timeline).equals(now.map(Place::timeline));
              view.show(
                  now.map(picture).orElse(BLANK), sameWalk ? playback.tween() : Duration.ZERO);
            });
    return view;
  }

  static SceneView ofAnswers(Workbench workbench) {
    SceneView view = themed("answer", workbench);
    workbench
        .viewer()
        .panels()
        .aside(Aside.Answer.class)
        .subscribe(
            answer ->
                view.show(answer.map(it -> it.exhibit().picture()).orElse(BLANK), Duration.ZERO));
    return view;
  }

  private static SceneView themed(String id, Workbench workbench) {
    SceneView view = new SceneView();
    view.setId(id);
    workbench.theme().subscribe(view::setTheme);
    return view;
  }
}
