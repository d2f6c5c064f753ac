package planwalk.app.window.view;

import java.util.List;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.data.OwnData;
import planwalk.app.window.dataview.DataStyles;
import planwalk.app.window.dataview.DropTarget;
import planwalk.app.window.dataview.PreviewDialog;
import planwalk.app.window.debugger.Debugger;
import planwalk.app.window.debugger.DebuggerPanel;
import planwalk.app.window.editor.SqlEditor;
import planwalk.app.window.model.Draft;
import planwalk.app.window.model.Message;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.saved.ConsentDialogs;
import planwalk.app.window.saved.NoteBar;
import planwalk.app.window.saved.SavedWalks;

/** The whole window: a bar above, the query and its plan beside the picture, and a bar below. */
public final class MainView extends BorderPane {
  private static final double SIDE_SHARE = 0.28;
  private static final double QUERY_SHARE = 0.38;
  private static final double NARROWEST_SIDE = 300;

  /** From this width, as on a projector, the text is set larger. */
  private static final double ROOMY_WIDTH = 1800;

  private static final PseudoClass ROOMY = PseudoClass.getPseudoClass("roomy");

  public MainView(Workbench workbench, Debugger debugger, SavedWalks savedWalks, OwnData data) {
    SqlEditor editor =
        new SqlEditor(
            workbench.draft(),
            workbench.viewer().browser().tables()::getValue,
            workbench::selectNodeAt);
    Actions actions =
        new Actions(workbench, debugger, savedWalks, data, this, editor::takeKeyboard);
    addEventFilter(KeyEvent.KEY_PRESSED, actions::keyPressed);

    SplitPane side =
        new SplitPane(
            underDebugger(new QueryCard(editor, actions), workbench.draft(), actions),
            new SidePanel(workbench, actions));
    side.setOrientation(Orientation.VERTICAL);
    side.setDividerPositions(QUERY_SHARE);
    editor.messageHeight().subscribe((before, now) -> growFirst(side, now - before));
    side.setMinWidth(NARROWEST_SIDE);
    PictureCard picture = new PictureCard(workbench, actions);
    SplitPane middle = new SplitPane(side, picture);
    middle.setDividerPositions(SIDE_SHARE);
    VBox.setVgrow(middle, Priority.ALWAYS);
    NoteBar notes =
        new NoteBar(
            savedWalks.notes(),
            "No note on this moment. " + Command.NOTE.keyName() + " writes one.",
            actions.button(Command.PREVIOUS_NOTE, new FontIcon(Feather.CHEVRON_LEFT)),
            actions.button(Command.NEXT_NOTE, new FontIcon(Feather.CHEVRON_RIGHT)),
            actions::stopTyping);
    ConsentDialogs.attach(savedWalks, this);
    PreviewDialog.attach(data.importer(), this);
    DropTarget.attach(this, actions::open);
    DataStyles.addTo(this);
    getStyleClass().add("main");
    Transport transport = new Transport(workbench.viewer(), actions);
    picture.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> actions.stopTyping());
    transport.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> actions.stopTyping());

    setTop(new TopBar(workbench, actions));
    setCenter(Controls.styled(new VBox(middle, notes, transport), "body"));
    widthProperty()
        .subscribe(width -> pseudoClassStateChanged(ROOMY, width.doubleValue() >= ROOMY_WIDTH));
    setOnKeyPressed(picture::offer);
  }

  /** The debugger's panel takes the editor's place, and gives it back when there is news there. */
  private static Node underDebugger(Node query, Draft draft, Actions actions) {
    Debugger debugger = actions.debugger();
    MenuButton backwards =
        Controls.styled(new MenuButton("", new FontIcon(Feather.ROTATE_CCW)), "quiet");
    backwards.setTooltip(Controls.tooltip("The same steps, backwards"));
    Controls.fill(
        backwards,
        List.of(Command.BACK_INTO, Command.BACK_OVER, Command.BACK_OUT, Command.BACK_TO_NODE),
        Command::help,
        actions::perform);
    Button close =
        Controls.button(
            "close-debugger",
            new FontIcon(Feather.X),
            "Back to the query  (" + Command.EDIT.keyName() + ")");
    close.setOnAction(_ -> debugger.open().set(false));
    List<Node> buttons =
        List.of(
            actions.button(Command.PREVIOUS_BREAKPOINT, new FontIcon(Feather.REWIND)),
            actions.button(Command.NEXT_BREAKPOINT, new FontIcon(Feather.FAST_FORWARD)),
            actions.button(Command.TO_NODE, new FontIcon(Feather.CROSSHAIR)),
            actions.button(Command.STEP_INTO, new FontIcon(Feather.CORNER_RIGHT_DOWN)),
            actions.button(Command.STEP_OVER, new FontIcon(Feather.CORNER_UP_RIGHT)),
            actions.button(Command.STEP_OUT, new FontIcon(Feather.CORNER_RIGHT_UP)),
            backwards,
            Controls.spacer(),
            actions.button(Command.INSPECT, new FontIcon(Feather.CPU)),
            close);
    var panel = new DebuggerPanel(debugger, buttons, actions::stopTyping);
    actions.setOnBreakpoints(panel::takeKeyboard);
    query.visibleProperty().bind(debugger.open().not());
    draft.text().subscribe((_, _) -> debugger.open().set(false));
    draft
        .message()
        .subscribe(now -> debugger.open().set(debugger.open().get() && now.equals(Message.NONE)));
    return new StackPane(query, panel);
  }

  /** A message takes its room from the plan, so that the text it is about stays in view. */
  private static void growFirst(SplitPane split, double pixels) {
    // The height changes during a layout, which would overwrite a position that is set now.
    Platform.runLater(
        () ->
            split.setDividerPositions(split.getDividerPositions()[0] + pixels / split.getHeight()));
  }
}
