package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import planwalk.app.window.data.RowEditor;
import planwalk.app.window.saved.Notes;

/** The lists, undo, and what a screen reader is given. */
class HelpTest extends WindowDriver {
  @Test
  void theListsAreSearchedAndACommandIsRunFromOne() throws Exception {
    push(KeyCode.SHORTCUT, KeyCode.K);
    interact(() -> models.finder().typed().set("mermaid"));
    assertThat(shown("#finder")).contains("Export: Copy plan as Mermaid", "Shift+D");
    interact(() -> models.finder().typed().set("motion reduce"));
    type(KeyCode.ENTER);
    assertThat(read(workbench.preferences().reducedMotion()::getValue)).isTrue();

    push(KeyCode.SHORTCUT, KeyCode.G);
    interact(() -> models.finder().typed().set("spill"));
    assertThat(read(models.finder().hits()::getValue).getFirst().title()).isEqualTo("Spill");
    type(KeyCode.ESCAPE);
    assertThat(shows("#finder")).isFalse();
  }

  @Test
  void undoIsEachTabsOwnAndReachesNotesAndTheGrid() throws Exception {
    String first = sql();
    interact(() -> workbench.draft().write("SELECT 1"));
    push(KeyCode.SHORTCUT, KeyCode.T);
    push(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(sql()).isEmpty();
    push(KeyCode.SHORTCUT, KeyCode.W);
    settle();
    type(KeyCode.ESCAPE).push(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(sql()).isEqualTo(first);

    Notes notes = models.savedWalks().notes();
    interact(notes::edit).interact(() -> notes.write("Why?")).type(KeyCode.ESCAPE);
    interact(() -> editor().getScene().getRoot().requestFocus());
    push(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(read(notes::all)).isEmpty();

    RowEditor grid = models.data().editor();
    interact(() -> grid.edit("enrolled"));
    var before = read(grid.grid()::getValue);
    interact(() -> grid.deleteRow(0)).push(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(read(grid.grid()::getValue)).isEqualTo(before);
    interact(grid::close);
  }

  @Test
  void aNoticeLeavesTheDebuggerOpen() throws Exception {
    interact(() -> models.debugger().open().set(true)).interact(workbench::keep);
    assertThat(shown("#debugger-notice")).contains("Kept as A");
    interact(() -> models.debugger().open().set(false));
  }

  @Test
  void everyControlHasANameAndAScreenReaderIsLedToEachSentence() throws Exception {
    assertThat(read(() -> nameless(editor().getScene().getRoot()).toList())).isEmpty();

    interact(
        () -> {
          workbench.preferences().screenReader().unbind();
          workbench.preferences().screenReader().set(true);
        });
    type(KeyCode.RIGHT, 2);
    assertThat(place().moment().step()).isEqualTo(2);
    assertThat(read(() -> editor().getScene().getFocusOwner().getAccessibleText()))
        .isEqualTo(place().caption().narration().text());
    interact(() -> workbench.preferences().screenReader().set(false));
  }

  /** Hidden controls count too, as most panels are built at the start and only shown later. */
  private static Stream<String> nameless(Node node) {
    boolean isControl =
        Stream.of(
                ButtonBase.class,
                TextInputControl.class,
                ComboBoxBase.class,
                Slider.class,
                ListView.class,
                TableView.class,
                TreeView.class,
                CodeArea.class)
            .anyMatch(kind -> kind.isInstance(node));
    if (isControl) {
      boolean hasName =
          Stream.of(
                  node.getAccessibleText(),
                  node instanceof Labeled it ? it.getText() : null,
                  node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY))
              .anyMatch(name -> name != null && !name.toString().isBlank());
      return hasName ? Stream.empty() : Stream.of(node + " in " + node.getParent());
    }
    return node instanceof Parent parent
        ? parent.getChildrenUnmodifiable().stream().flatMap(HelpTest::nameless)
        : Stream.empty();
  }
}
