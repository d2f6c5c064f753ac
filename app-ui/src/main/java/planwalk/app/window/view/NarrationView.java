package planwalk.app.window.view;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import planwalk.app.window.model.Playback;
import planwalk.app.window.parts.Controls;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.story.Narration;

/** The moment's sentence. A long one is set smaller, so that the picture above never moves. */
final class NarrationView extends VBox {
  private static final double HEIGHT = 52;
  private static final List<Double> FONT_SIZES = List.of(17.0, 15.5, 14.0, 12.5, 11.0);

  private final TextFlow flow = Controls.styled(new TextFlow(), "narration");

  NarrationView(Playback playback) {
    setId("narration");
    setAlignment(Pos.CENTER_LEFT);
    setMinHeight(HEIGHT);
    setPrefHeight(HEIGHT);
    getChildren().add(flow);
    playback
        .place()
        .map(place -> place.map(now -> now.caption().narration()).orElse(Narration.of("")))
        .subscribe(this::show);
    widthProperty().subscribe(_ -> fit());
  }

  private void show(Narration narration) {
    flow.getChildren().clear();
    for (Narration.Run run : narration.runs()) {
      for (Glossary.Piece piece : Glossary.split(run.text())) {
        flow.getChildren().add(text(piece, run));
      }
    }
    setAccessibleText(narration.text());
    fit();
  }

  private static Text text(Glossary.Piece piece, Narration.Run run) {
    Text text = Controls.styled(new Text(piece.text()), "text", run.isBold() ? "strong" : "plain");
    text.setStyle("-fx-fill: " + Look.nameOf(run.tone().strong()));
    String explanation = piece.explanation();
    if (explanation != null) {
      Tooltip.install(Controls.styled(text, "term"), Controls.tooltip(explanation));
    }
    return text;
  }

  private void fit() {
    for (double size : FONT_SIZES) {
      flow.setStyle("-fx-font-size: " + size + "px");
      flow.applyCss();
      if (getWidth() == 0 || flow.prefHeight(getWidth()) <= HEIGHT) {
        return;
      }
    }
  }
}
