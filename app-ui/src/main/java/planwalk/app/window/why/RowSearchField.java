package planwalk.app.window.why;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import planwalk.app.window.model.RowQuestions;
import planwalk.app.window.model.Sheet;
import planwalk.app.window.parts.Controls;

/** Finds the row to ask about by a SQL condition, where there are too many to scroll through. */
public final class RowSearchField extends HBox {
  private static final String ID = "row-search";
  private static final double WIDTH = 280;

  public RowSearchField(ObservableValue<Sheet> sheet, RowQuestions questions) {
    super(10);
    setAlignment(Pos.CENTER_RIGHT);
    TextField condition = new TextField();
    condition.setId(ID);
    condition.setAccessibleText("Find a row by a condition");
    condition.setPrefWidth(WIDTH);
    condition.setPromptText("Find a row where…");
    condition.setTooltip(
        Controls.tooltip("A SQL condition, such as name = 'Ada'. Enter marks the next match."));
    condition.setOnAction(_ -> questions.search(sheet.getValue(), condition.getText()));
    condition.textProperty().subscribe(questions::forgetSearch);
    sheet.subscribe(questions::forgetSearch);
    Label report = Controls.label(questions.searchReport(), "muted");
    report.setWrapText(true);
    getChildren().addAll(report, Controls.rigid(condition));
    Controls.shownWhen(questions.invitation(sheet).map(text -> !text.isEmpty()), this);
  }

  /** Gives the keyboard to the field that is on show, and says whether there is one. */
  public static boolean takeKeyboardIn(Node root) {
    Optional<Node> field =
        root.lookupAll("#" + ID).stream()
            .filter(
                it ->
                    Stream.iterate(it, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
            .findAny();
    field.ifPresent(Node::requestFocus);
    return field.isPresent();
  }
}
