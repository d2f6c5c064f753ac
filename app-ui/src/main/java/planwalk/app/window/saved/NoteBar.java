package planwalk.app.window.saved;

import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import planwalk.app.window.parts.Controls;

/** The moment's note. It is there for all of a walk that has any, so the picture does not jump. */
public final class NoteBar extends HBox {
  private static final PseudoClass WRITTEN = PseudoClass.getPseudoClass("written");

  /** The buttons lead to the other notes. {@code onDone} takes the keyboard back. */
  public NoteBar(Notes notes, String invitation, Node previous, Node next, Runnable onDone) {
    setId("notes");
    Label note = Controls.label(notes.text().map(it -> it.isEmpty() ? invitation : it), "note");
    note.setId("note-text");
    note.setWrapText(true);
    note.setMaxWidth(Double.MAX_VALUE);
    note.setOnMouseClicked(_ -> notes.edit());
    notes
        .text()
        .subscribe(
            text -> {
              pseudoClassStateChanged(WRITTEN, !text.isEmpty());
              note.setTooltip(text.isEmpty() ? null : Controls.tooltip(text));
            });
    TextField field = new TextField();
    field.setId("note-field");
    field.setAccessibleText("The note on this moment");
    field.setPromptText("A note on this moment. Enter keeps it, and an empty one is removed");
    field.setOnAction(_ -> onDone.run());
    field
        .focusWithinProperty()
        .subscribe(
            (_, hasKeyboard) -> {
              if (!hasKeyboard) {
                notes.write(field.getText());
              }
            });
    setHgrow(note, Priority.ALWAYS);
    setHgrow(field, Priority.ALWAYS);
    ObservableValue<Boolean> editing = notes.isEditing();
    ObservableValue<Boolean> hasNotes = notes.count().map(count -> !count.isEmpty());
    ObservableValue<Boolean> reminds = notes.reminder().map(text -> !text.isEmpty());
    Button back =
        Controls.button(
            "notes-back",
            null,
            "Put that query in the editor and walk it, so that you can save it");
    back.setText("Go back to it");
    back.setOnAction(_ -> notes.goBack());
    Button bring =
        Controls.button("notes-bring", null, "Move that query’s notes to the walk on show");
    bring.setText("Move here");
    bring.setOnAction(_ -> notes.bringHere());
    getChildren()
        .addAll(
            Controls.shownWhen(editing.map(is -> !is), note),
            Controls.shownWhen(editing, field),
            Controls.shownWhen(reminds, Controls.rigid(Controls.label(notes.reminder()))),
            Controls.shownWhen(reminds, Controls.rigid(back)),
            Controls.shownWhen(reminds, Controls.rigid(bring)),
            Controls.shownWhen(hasNotes, Controls.rigid(Controls.label(notes.count(), "muted"))),
            Controls.shownWhen(hasNotes, previous),
            Controls.shownWhen(hasNotes, next));
    Controls.shownWhen(
        Bindings.createBooleanBinding(
            () -> editing.getValue() || hasNotes.getValue() || reminds.getValue(),
            editing,
            hasNotes,
            reminds),
        this);
    editing.subscribe(
        is -> {
          if (is) {
            field.setText(notes.text().getValue());
            Platform.runLater(
                () -> {
                  field.requestFocus();
                  field.end();
                });
          }
        });
  }
}
