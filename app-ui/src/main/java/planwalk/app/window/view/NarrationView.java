package planwalk.app.window.view;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import planwalk.app.window.look.Look;
import planwalk.app.window.parts.Controls;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.story.Narration;

/** The moment's sentence. A long one is set smaller, so that the picture above never moves. */
final class NarrationView extends VBox {
  private static final double HEIGHT = 52;
  private static final int USUAL_FONT = 17;
  private static final int LEAST_FONT = 11;

  /** On a wide screen the font grows, to keep a line at about this many ems. */
  private static final int LINE_EMS = 85;

  private final ObservableValue<Boolean> screenReader;
  private TextFlow flow = new TextFlow();

  NarrationView(ObservableValue<Optional<Caption>> caption, ObservableValue<Boolean> screenReader) {
    this.screenReader = screenReader;
    setId("narration");
    setAlignment(Pos.CENTER_LEFT);
    setMinHeight(HEIGHT);
    setPrefHeight(HEIGHT);
    caption.map(now -> now.map(Caption::narration).orElse(Narration.of(""))).subscribe(this::show);
    widthProperty().subscribe(_ -> fit());
  }

  private void show(Narration narration) {
    boolean speaks = screenReader.getValue() && isKeyboardIdle();
    // Refilling one flow can leave the end of a longer sentence on the screen.
    flow = Controls.styled(new TextFlow(), "narration");
    getChildren().setAll(flow);
    flow.getChildren().addAll(texts(narration));
    setAccessibleText(narration.text());
    flow.setAccessibleRole(AccessibleRole.TEXT);
    flow.setAccessibleText(narration.text());
    flow.setFocusTraversable(screenReader.getValue());
    fit();
    if (speaks) {
      // JavaFX has no live regions, but a screen reader reads whatever gets the focus.
      flow.requestFocus();
    }
  }

  /** Whether no control has it. Keys work the walk from here just as they do from the root. */
  private boolean isKeyboardIdle() {
    Node focused = getScene() == null ? null : getScene().getFocusOwner();
    return focused != null && (focused.equals(flow) || focused.equals(getScene().getRoot()));
  }

  /** A sentence in its styles, with its terms explained on hover. */
  static List<Text> texts(Narration narration) {
    return narration.runs().stream()
        .flatMap(run -> Glossary.split(run.text()).stream().map(piece -> text(piece, run)))
        .toList();
  }

  private static Text text(Glossary.Piece piece, Narration.Run run) {
    Text text = Controls.styled(new Text(piece.text()), "text", run.isBold() ? "strong" : "plain");
    text.setStyle("-fx-fill: " + Look.nameOf(run.tone().strong()));
    String explanation = piece.explanation();
    if (explanation != null) {
      Controls.explainOnHover(Controls.styled(text, "term"), explanation);
    }
    return text;
  }

  private void fit() {
    int largest = Math.max(USUAL_FONT, (int) getWidth() / LINE_EMS);
    for (int size = largest; size >= LEAST_FONT; size--) {
      flow.setStyle("-fx-font-size: " + size + "px");
      flow.applyCss();
      if (getWidth() == 0 || flow.prefHeight(getWidth()) <= HEIGHT) {
        return;
      }
    }
  }
}
