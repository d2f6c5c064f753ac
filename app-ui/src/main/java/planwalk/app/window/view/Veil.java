package planwalk.app.window.view;

import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;

/** Covers the picture while the user waits, and offers to cancel. */
final class Veil extends StackPane {
  /** Work that ends sooner than this shows no progress, which would only flicker. */
  private static final Duration PATIENCE = Duration.millis(250);

  Veil(Workbench workbench, Actions actions) {
    Button cancel = new Button("Cancel  (" + Command.ESCAPE.keyName() + ")");
    cancel.setId("cancel");
    cancel.setOnAction(_ -> actions.perform(Command.ESCAPE));
    ProgressBar bar = new ProgressBar();
    VBox box = new VBox(Controls.label(workbench.activity().map(what -> what + "…")), bar, cancel);
    box.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    getChildren()
        .addAll(
            Controls.styled(new StackPane(), "veil"), Controls.styled(box, "card", "progress-box"));
    // An indeterminate bar animates even while it is hidden.
    bar.progressProperty()
        .bind(Bindings.when(visibleProperty()).then(workbench.worker().progress()).otherwise(0));
    PauseTransition patience = new PauseTransition(PATIENCE);
    patience.setOnFinished(_ -> setVisible(true));
    workbench
        .activity()
        .subscribe(
            what -> {
              if (what.isEmpty()) {
                patience.stop();
                setVisible(false);
              } else if (workbench.viewer().playback().place().getValue().isEmpty()) {
                setVisible(true);
              } else {
                patience.play();
              }
            });
  }
}
