package planwalk.app.window.dataview;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import planwalk.app.window.data.Importer;
import planwalk.app.window.data.Preview;
import planwalk.app.window.parts.Controls;
import planwalk.datasets.typing.Reading;

/** Shows each {@link Preview} in a dialog: a line for each column, whose type is a menu. */
public final class PreviewDialog {
  private static final double WIDTH = 880;
  private static final double TALLEST_LIST = 440;
  private static final double NAME_WIDTH = 170;
  private static final double TYPE_WIDTH = 160;
  private static final PseudoClass PROBLEM = PseudoClass.getPseudoClass("problem");

  private PreviewDialog() {}

  public static void attach(Importer importer, Node owner) {
    importer.preview().subscribe(now -> now.ifPresent(preview -> show(preview, importer, owner)));
  }

  private static void show(Preview preview, Importer importer, Node owner) {
    ButtonType load = new ButtonType("Load", ButtonBar.ButtonData.OK_DONE);
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.initOwner(owner.getScene().getWindow());
    dialog.setTitle(preview.title());
    dialog.setResizable(true);
    DialogPane pane = dialog.getDialogPane();
    pane.setId("preview");
    DataStyles.addTo(pane);
    pane.setContent(content(preview));
    pane.getButtonTypes().setAll(load, ButtonType.CANCEL);
    pane.lookupButton(load).disableProperty().bind(preview.problem().map(it -> !it.isEmpty()));
    dialog.setOnHidden(
        _ -> {
          if (load.equals(dialog.getResult())) {
            importer.confirm();
          }
          importer.dismiss();
        });
    dialog.show();
  }

  private static Node content(Preview preview) {
    VBox tables = Controls.styled(new VBox(), "offers");
    preview.notes().forEach(note -> tables.getChildren().add(note(note)));
    for (Preview.Offer offer : preview.offers()) {
      VBox table = Controls.styled(new VBox(), "offer");
      HBox heading =
          new HBox(Controls.label(offer.name(), "name"), Controls.label(offer.summary(), "muted"));
      table.getChildren().add(Controls.styled(heading, "line"));
      offer.notes().forEach(note -> table.getChildren().add(note(note)));
      offer.columns().forEach(column -> table.getChildren().add(line(column)));
      tables.getChildren().add(table);
    }
    ScrollPane list =
        new ScrollPane(tables) {
          @Override
          protected double computePrefHeight(double width) {
            return Math.min(TALLEST_LIST, tables.prefHeight(WIDTH - 60) + 2);
          }
        };
    list.setFitToWidth(true);
    VBox.setVgrow(list, Priority.ALWAYS);
    VBox content =
        new VBox(
            Controls.label(preview.title(), "picture-title"),
            list,
            Controls.label(preview.problem(), "problem"));
    content.setPrefWidth(WIDTH);
    return Controls.styled(content, "preview");
  }

  private static Node line(Preview.Column column) {
    ObservableValue<Preview.Outcome> outcome = column.outcome();
    Label name = Controls.label(column.name(), "code");
    name.setPrefWidth(NAME_WIDTH);
    ObservableValue<String> typeName = outcome.map(Preview.Outcome::type);
    Region type =
        column
            .choose()
            .<Region>map(choose -> menu(column.name(), typeName, choose))
            .orElseGet(() -> Controls.label(typeName, "muted"));
    type.setPrefWidth(TYPE_WIDTH);
    Label remark = Controls.label(outcome.map(Preview.Outcome::remark), "muted");
    remark.setWrapText(true);
    VBox words =
        new VBox(
            Controls.label(outcome.map(Preview.Outcome::values), "code"),
            Controls.shownWhen(outcome.map(now -> !now.remark().isEmpty()), remark));
    words.setAlignment(Pos.CENTER_LEFT);
    HBox.setHgrow(words, Priority.ALWAYS);
    HBox line = new HBox(Controls.rigid(name), Controls.rigid(type), words);
    outcome.subscribe(now -> line.pseudoClassStateChanged(PROBLEM, now.isProblem()));
    return Controls.styled(line, "line");
  }

  private static MenuButton menu(
      String column, ObservableValue<String> type, Consumer<Optional<Reading>> choose) {
    List<Optional<Reading>> readings =
        Stream.concat(
                Stream.of(Optional.<Reading>empty()), Stream.of(Reading.values()).map(Optional::of))
            .toList();
    MenuButton menu = new MenuButton();
    menu.setAccessibleText("The type of " + column);
    menu.textProperty().bind(type);
    Controls.fill(menu, readings, it -> it.map(Reading::label).orElse("As found"), choose);
    return menu;
  }

  private static Label note(String text) {
    return Controls.wrapped(Controls.label(text, "muted", "note"));
  }
}
