package planwalk.app.window.dataview;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Takes the files and folders that are dropped anywhere on the window. */
public final class DropTarget {
  private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

  private DropTarget() {}

  /** These are filters, as the editor would otherwise take a drop for itself. */
  public static void attach(Node window, Consumer<List<Path>> open) {
    window.addEventFilter(
        DragEvent.DRAG_OVER,
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            event.consume();
            window.pseudoClassStateChanged(DROPPING, true);
          }
        });
    window.setOnDragExited(_ -> window.pseudoClassStateChanged(DROPPING, false));
    window.addEventFilter(
        DragEvent.DRAG_DROPPED,
        event -> {
          if (event.getDragboard().hasFiles()) {
            open.accept(event.getDragboard().getFiles().stream().map(File::toPath).toList());
            event.setDropCompleted(true);
            event.consume();
          }
        });
  }
}
