package planwalk.app.window.view;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.dataview.DataStyles;
import planwalk.app.window.dataview.DropTarget;
import planwalk.app.window.dataview.PreviewDialog;
import planwalk.app.window.editor.SqlEditor;
import planwalk.app.window.help.Banner;
import planwalk.app.window.help.FinderView;
import planwalk.app.window.help.Tour;
import planwalk.app.window.lesson.Classroom;
import planwalk.app.window.lessonview.LessonKeys;
import planwalk.app.window.lessonview.LessonLayout;
import planwalk.app.window.lessonview.LessonView;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.parts.Deferred;
import planwalk.app.window.presenter.PresenterView;
import planwalk.app.window.saved.ConsentDialogs;
import planwalk.app.window.saved.NoteBar;
import planwalk.app.window.saved.SavedWalks;
import planwalk.app.window.whole.Models;

/** The whole window: a bar above, the query and its plan beside the picture, and a bar below. */
public final class MainView extends BorderPane {
  private static final double NARROWEST_SIDE = 300;

  /** From this width, as on a projector, the text is set larger. */
  private static final double ROOMY_WIDTH = 1800;

  private static final PseudoClass ROOMY = PseudoClass.getPseudoClass("roomy");
  private static final PseudoClass PRESENTING = PseudoClass.getPseudoClass("presenting");
  private static final PseudoClass SEALED = PseudoClass.getPseudoClass("sealed");

  private final Actions actions;

  public MainView(Models models) {
    Workbench workbench = models.workbench();
    SavedWalks savedWalks = models.savedWalks();
    Classroom classroom = models.classroom();
    SqlEditor editor =
        new SqlEditor(
            workbench.draft(),
            workbench.viewer().browser().tables()::getValue,
            workbench::selectNodeAt);
    actions = new Actions(models, this, editor);
    LessonView lesson = new LessonView(classroom);
    LessonKeys lessonKeys = new LessonKeys(classroom, lesson);
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (models.finder().listing().getValue().isPresent()) {
            return; // It has the keyboard.
          }
          if (lessonKeys.take(event)) {
            event.consume();
          } else {
            actions.keyPressed(event);
          }
        });

    QueryCard query = new QueryCard(editor, actions);
    SplitPane side =
        new SplitPane(
            new DebuggerCover(query, workbench.draft(), actions),
            new SidePanel(workbench, actions, lesson));
    side.setOrientation(Orientation.VERTICAL);
    editor.messageHeight().subscribe((before, now) -> growFirst(side, now - before));
    side.setMinWidth(NARROWEST_SIDE);
    PictureCard picture = new PictureCard(workbench, actions);
    NoteBar notes =
        new NoteBar(
            savedWalks.notes(),
            "No note on this moment. " + Command.NOTE.keyName() + " writes one.",
            actions.button(Command.PREVIOUS_NOTE, new FontIcon(Feather.CHEVRON_LEFT)),
            actions.button(Command.NEXT_NOTE, new FontIcon(Feather.CHEVRON_RIGHT)),
            actions::stopTyping);
    ConsentDialogs.attach(savedWalks, this);
    PreviewDialog.attach(models.data().importer(), this);
    DropTarget.attach(this, actions::open);
    DataStyles.addTo(this);
    LessonView.addStylesTo(this);
    getStyleClass().add("main");
    Transport transport = new Transport(workbench.viewer(), actions);
    picture.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> actions.stopTyping());
    transport.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> actions.stopTyping());

    ObservableValue<Boolean> presenting = classroom.presenter().presenting();
    LessonLayout body =
        new LessonLayout(
            classroom,
            side,
            picture,
            List.of(new Deferred(notes), transport),
            workbench.draft().text(),
            editor.messageHeight(),
            workbench.preferences());
    TopBar bar = new TopBar(workbench, savedWalks.notes(), actions);
    Function<Tour.Stop, Node> parts =
        stop ->
            switch (stop) {
              case TRANSPORT -> transport;
              case STAGES -> bar.lookup("#stages");
              case QUERY -> query;
              case SETTINGS -> bar.lookup(".settings-bar");
              case HELP -> bar.lookup("#help");
            };
    Banner tour =
        Banner.of(
            models.tour(),
            stop -> new Banner.Sight(HelpMenu.sentence(stop), parts.apply(stop)),
            actions.button(Command.TOUR, null));
    // A lesson or a room needs the height, and has other things to look at.
    Stream.of(classroom.isOpen(), presenting).forEach(it -> it.subscribe(models.tour()::end));
    setTop(
        Controls.shownWhen(
            presenting.map(is -> !is), new VBox(bar, Banner.of(models.keeper().remark()), tour)));
    setCenter(
        new StackPane(
            new PresenterView(
                classroom.presenter(), body, workbench.draft().text(), body.hasSide()),
            new FinderView(models.finder())));
    setAccessibleText("Planwalk");
    presenting.subscribe(is -> pseudoClassStateChanged(PRESENTING, is));
    workbench.viewer().panels().sealed().subscribe(is -> pseudoClassStateChanged(SEALED, is));
    widthProperty()
        .subscribe(width -> pseudoClassStateChanged(ROOMY, width.doubleValue() >= ROOMY_WIDTH));
  }

  /** Opens files as if they had been dropped on the window. */
  public void open(List<Path> paths) {
    actions.open(paths);
  }

  /** A message takes its room from the plan, so that the text it is about stays in view. */
  private static void growFirst(SplitPane split, double pixels) {
    // The height changes during a layout, which would overwrite a position that is set now.
    Platform.runLater(
        () ->
            split.setDividerPositions(split.getDividerPositions()[0] + pixels / split.getHeight()));
  }
}
