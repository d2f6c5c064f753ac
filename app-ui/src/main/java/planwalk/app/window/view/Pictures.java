package planwalk.app.window.view;

import java.util.function.Function;
import javafx.util.Duration;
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
    Playback playback = workbench.playback();
    SceneView view = new SceneView();
    view.setId(id);
    view.setOnNodeClicked(playback::toggleNode);
    workbench.theme().subscribe(view::setTheme);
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
}
