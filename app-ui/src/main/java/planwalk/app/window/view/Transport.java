package planwalk.app.window.view;

import java.math.BigDecimal;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Player;
import planwalk.app.window.model.Viewer;
import planwalk.app.window.parts.Controls;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.timeline.Stage;

/**
 * The bottom bar: the moment's sentence, the buttons that move through the walk, and the scrubber.
 */
final class Transport extends VBox {
  private static final String FIRST = "M0 0h2v16h-2z M15 0v16l-12 -8z";
  private static final String BACK = "M7 0l2 2l-6 6l6 6l-2 2l-8 -8z";
  private static final String PLAY = "M0 0l19 11l-19 11z";
  private static final String PAUSE = "M1 1h6v20h-6z M12 1h6v20h-6z";
  private static final String FORWARD = "M2 0l-2 2l6 6l-6 6l2 2l8 -8z";
  private static final String LAST = "M0 0v16l12 -8z M13 0h2v16h-2z";

  private final Playback playback;
  private final ObservableValue<Player> player;
  private final PauseTransition dwell = new PauseTransition();

  Transport(Viewer viewer, Actions actions) {
    this.playback = viewer.playback();
    this.player = viewer.player();
    ObservableValue<Boolean> isPlaying = player.flatMap(Player::playing);
    getStyleClass().addAll("card", "transport");
    setMinHeight(USE_PREF_SIZE);
    SVGPath playOrPause = glyph(PLAY);
    playOrPause.contentProperty().bind(isPlaying.map(playing -> playing ? PAUSE : PLAY));
    Scrubber scrubber = new Scrubber(player, actions.debugger().marks());
    // Its tooltips name the steps that a lesson may be about to ask for.
    scrubber.mouseTransparentProperty().bind(viewer.panels().sealed());
    HBox.setHgrow(scrubber, Priority.ALWAYS);
    HBox row =
        new HBox(
            actions.button(Command.FIRST, glyph(FIRST)),
            actions.button(Command.BACK, glyph(BACK)),
            actions.button(Command.PLAY, playOrPause),
            actions.button(Command.FORWARD, glyph(FORWARD)),
            actions.button(Command.LAST, glyph(LAST)),
            speed(),
            Controls.shownWhen(
                player.flatMap(
                    now -> playback.isIn(Stage.RUN).map(runs -> runs && now.equals(playback))),
                Switches.of(
                    Command.GRAIN, List.of(Grain.values()), Grain::label, playback.grain())),
            scrubber,
            actions.button(Command.BREAKPOINTS, new FontIcon(Feather.DISC)),
            actions.button(Command.NOTE, new FontIcon(Feather.MESSAGE_SQUARE)),
            actions.button(Command.SAVE, new FontIcon(Feather.SAVE)));
    getChildren()
        .addAll(
            new NarrationView(
                viewer.caption(), actions.models().workbench().preferences().screenReader()),
            Controls.styled(row, "transport-row"));

    dwell.setOnFinished(
        _ -> {
          player.getValue().advance();
          restartDwell();
        });
    isPlaying.subscribe(_ -> restartDwell());
    playback.speed().subscribe(_ -> restartDwell());
  }

  private void restartDwell() {
    dwell.stop();
    if (player.getValue().playing().getValue()) {
      dwell.setDuration(player.getValue().dwell());
      dwell.playFromStart();
    }
  }

  private Node speed() {
    Button button =
        Controls.button("speed", null, Command.SLOWER.help() + "\n" + Command.FASTER.help());
    button
        .textProperty()
        .bind(playback.speed().map(speed -> BigDecimal.valueOf(speed).stripTrailingZeros() + "×"));
    button.setOnAction(_ -> playback.cycleSpeed());
    return Controls.styled(button, "speed");
  }

  private static SVGPath glyph(String outline) {
    SVGPath glyph = new SVGPath();
    glyph.setContent(outline);
    return Controls.styled(glyph, "glyph");
  }
}
