package planwalk.app.window.saved;

import java.io.File;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import planwalk.app.saved.Contents;
import planwalk.app.saved.WalkFile;
import planwalk.app.window.parts.Controls;

/** Puts each {@link Consent} to the user in a dialog. */
public final class ConsentDialogs {
  private static final double WIDTH = 560;
  private static final double TALLEST_LIST = 340;

  private final SavedWalks walks;
  private final Node owner;

  private ConsentDialogs(SavedWalks walks, Node owner) {
    this.walks = walks;
    this.owner = owner;
  }

  public static void attach(SavedWalks walks, Node owner) {
    ConsentDialogs dialogs = new ConsentDialogs(walks, owner);
    walks.consent().subscribe(asked -> asked.ifPresent(dialogs::show));
  }

  private void show(Consent asked) {
    ButtonType agree = new ButtonType(asked.verb(), ButtonData.OK_DONE);
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.initOwner(window());
    dialog.setTitle(asked.title());
    dialog.getDialogPane().setId("consent");
    dialog.getDialogPane().setContent(content(asked));
    dialog.getDialogPane().getButtonTypes().setAll(agree, ButtonType.CANCEL);
    if (!(asked instanceof Consent.ToSave)) {
      // A stray key must not lose notes, or read a file that the user has not looked at.
      ((Button) dialog.getDialogPane().lookupButton(agree)).setDefaultButton(false);
      Node cancel = dialog.getDialogPane().lookupButton(ButtonType.CANCEL);
      dialog.setOnShown(_ -> Platform.runLater(cancel::requestFocus));
    }
    dialog.setOnHidden(
        _ -> {
          walks.dismiss();
          if (agree.equals(dialog.getResult())) {
            switch (asked) {
              case Consent.ToSave save -> chooseFile(save);
              case Consent.ToRead read -> walks.load(read);
              case Consent.ToDiscard discard -> discard.action().run();
              case Consent.ToClose close -> {
                walks.discard(close);
                Platform.runLater(window()::hide);
              }
            }
          }
        });
    dialog.show();
  }

  private static Node content(Consent asked) {
    VBox items = Controls.styled(new VBox(), "items");
    for (Contents.Item item : asked.items()) {
      items.getChildren().add(new VBox(wrapped(item.name(), "name"), wrapped(item.sentence())));
    }
    ScrollPane list =
        new ScrollPane(items) {
          @Override
          protected double computePrefHeight(double width) {
            return Math.min(TALLEST_LIST, items.prefHeight(WIDTH) + 2);
          }
        };
    list.setFitToWidth(true);
    list.setVisible(!asked.items().isEmpty());
    list.setManaged(list.isVisible());
    VBox content =
        new VBox(wrapped(asked.title(), "picture-title"), wrapped(asked.introduction()), list);
    content.setPrefWidth(WIDTH + 60);
    return Controls.styled(content, "consent");
  }

  private static Label wrapped(String text, String... styleClasses) {
    return Controls.wrapped(Controls.label(text, styleClasses));
  }

  private void chooseFile(Consent.ToSave asked) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(asked.title());
    chooser
        .getExtensionFilters()
        .add(new FileChooser.ExtensionFilter("Saved walk", "*" + WalkFile.EXTENSION));
    chooser.setInitialFileName(
        walks
            .latestFile()
            .map(it -> it.getFileName().toString())
            .orElse("walk" + WalkFile.EXTENSION));
    walks
        .latestFile()
        .map(it -> it.toAbsolutePath().getParent())
        .map(Path::toFile)
        .filter(File::isDirectory)
        .ifPresent(chooser::setInitialDirectory);
    File file = chooser.showSaveDialog(window());
    if (file != null) {
      walks.saveAs(asked, file.toPath());
    }
  }

  private Window window() {
    return owner.getScene().getWindow();
  }
}
