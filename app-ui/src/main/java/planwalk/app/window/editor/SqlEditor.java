package planwalk.app.window.editor;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import planwalk.app.window.model.Draft;
import planwalk.app.window.model.Message;
import planwalk.app.window.parts.Controls;
import planwalk.executor.error.Span;
import planwalk.executor.table.Table;

/** The text, and under it whatever the window has to say about it. */
public final class SqlEditor extends VBox {
  private static final double TALLEST_MESSAGE_LINE = 56;

  /** As many as there can be tabs. */
  private static final int MOST_PAGES = 20;

  /** A text area for each tab, by its number. The latest comes last. */
  private final SequencedMap<Integer, VirtualizedScrollPane<CodeArea>> pages =
      new LinkedHashMap<>();

  private final StackPane frame = new StackPane();
  private final Supplier<List<Table>> tables;
  private final IntConsumer onCaretPlaced;
  private CodeArea area;
  private final VBox message = new VBox();
  private final HBox showWhy = new HBox();
  private final Draft draft;
  private boolean isStyled;

  /** {@code onCaretPlaced} hears where the user puts the caret, other than by typing. */
  public SqlEditor(Draft draft, Supplier<List<Table>> tables, IntConsumer onCaretPlaced) {
    this.draft = draft;
    this.tables = tables;
    this.onCaretPlaced = onCaretPlaced;
    area = areaOf(draft.page().getValue());
    setVgrow(frame, Priority.ALWAYS);
    message.setId("message");
    message.setMinHeight(USE_PREF_SIZE);
    getChildren().addAll(Controls.styled(frame, "editor-frame"), message);

    draft.text().subscribe(this::showText);
    draft.page().subscribe((_, page) -> turnTo(page));
    draft.query().subscribe(query -> Platform.runLater(() -> reveal(query)));
    draft.highlight().subscribe(this::mark);
    draft.underline().subscribe(this::mark);
    draft.message().subscribe(this::showMessage);
  }

  private void turnTo(Draft.Page page) {
    boolean wasTyping = area.isFocused();
    area = areaOf(page);
    isStyled = true;
    showText(page.text());
    if (wasTyping) {
      takeKeyboard();
    }
  }

  private CodeArea areaOf(Draft.Page page) {
    var pane = pages.computeIfAbsent(page.number(), _ -> new VirtualizedScrollPane<>(newArea()));
    pages.putLast(page.number(), pane);
    frame.getChildren().setAll(List.of(pane));
    if (pages.size() > MOST_PAGES) {
      pages.pollFirstEntry().getValue().getContent().dispose();
    }
    return pane.getContent();
  }

  private CodeArea newArea() {
    CodeArea made = new CodeArea();
    made.setId("sql");
    made.setAccessibleText("SQL editor");
    made.textProperty().subscribe(text -> made.setWrapText(Highlighting.canWrap(text)));
    made.textProperty()
        .subscribe(
            (_, text) -> {
              draft.text().set(text);
              restyle();
            });
    // The area holds its first line still, so a line that is added before it would go unseen.
    made.plainTextChanges()
        .filter(change -> made.isFocused() && change.getInserted().equals("\n"))
        .subscribe(change -> showInViewport(made, change.getPosition()));
    new CompletionPopup(made, tables);
    made.addEventHandler(
        MouseEvent.MOUSE_CLICKED, _ -> onCaretPlaced.accept(made.getCaretPosition()));
    made.addEventHandler(
        KeyEvent.KEY_RELEASED,
        event -> {
          if (event.getCode().isNavigationKey()) {
            onCaretPlaced.accept(made.getCaretPosition());
          }
        });
    return made;
  }

  /** Undoes or redoes a change to the text, be it typed or put there by a command. */
  public void step(boolean back) {
    if (back) {
      area.undo();
    } else {
      area.redo();
    }
  }

  /** The room that the message takes from the text. */
  public ObservableValue<Double> messageHeight() {
    return message.heightProperty().map(Number::doubleValue);
  }

  /** Sets the button that stands at an error whose reason can be shown. */
  public void setShowWhy(Node button) {
    showWhy.getChildren().setAll(button);
  }

  public void takeKeyboard() {
    area.requestFocus();
  }

  private void showText(String text) {
    if (!text.equals(area.getText())) {
      boolean isFirst = area.getLength() == 0 && !area.isUndoAvailable();
      // One step of its own, so that undoing what is typed next does not take it too.
      area.getUndoManager().preventMerge();
      area.replaceText(text);
      area.getUndoManager().preventMerge();
      if (isFirst) {
        area.getUndoManager().forgetHistory();
      }
      area.moveTo(0);
      area.showParagraphAtTop(0);
    }
  }

  private void mark(Span span) {
    reveal(span); // First, as it lays out whatever has changed.
    restyle();
  }

  /** Scrolls to as much of a span as fits, unless the user is typing. */
  private void reveal(Span span) {
    if (span.isKnown() && span.end() <= area.getLength() && !area.isFocused()) {
      showInViewport(area, span.end());
      showInViewport(area, span.start());
    }
  }

  private static void showInViewport(CodeArea text, int offset) {
    text.showParagraphInViewport(text.offsetToPosition(offset, CodeArea.Bias.Forward).getMajor());
    text.layout();
  }

  private void restyle() {
    String text = area.getText();
    Span underline = draft.underline().getValue();
    boolean isColoured = Highlighting.canColour(text);
    if (isColoured) {
      restyle(Highlighting.of(text, draft.highlight().getValue(), underline));
    } else if (isStyled || underline.isKnown()) {
      area.setStyleSpans(0, Highlighting.errorOnly(text, underline));
    }
    isStyled = isColoured || underline.isKnown();
  }

  /**
   * The area builds anew each line that is given a style, so lines that have theirs are left out.
   */
  private void restyle(StyleSpans<Collection<String>> wanted) {
    Highlighting.changes(area.getStyleSpans(0, area.getLength()), wanted, area.getText())
        .forEach(it -> area.setStyleSpans(it.start(), wanted.subView(it.start(), it.end())));
  }

  private void showMessage(Message said) {
    List<Node> lines =
        switch (said) {
          case Message.Notice(String text) -> text.lines().<Node>map(SqlEditor::line).toList();
          case Message.Problem problem -> problemLines(problem);
        };
    message.getChildren().setAll(lines);
    if (said instanceof Message.Problem problem && problem.anyway().isPresent()) {
      message.getChildren().add(showWhy);
    }
    String kind = said instanceof Message.Problem ? "problem" : "notice";
    message.getStyleClass().setAll(lines.isEmpty() ? List.of() : List.of("message", kind));
  }

  private List<Node> problemLines(Message.Problem problem) {
    Label headline = line(problem.error().getMessage(), "headline");
    if (problem.error().hint().isEmpty()) {
      headline.setMaxHeight(2 * TALLEST_MESSAGE_LINE); // it may have the hint's room too
    }
    Node place = Controls.label(draft.text().map(text -> Draft.describe(problem, text)), "muted");
    return problem
        .error()
        .hint()
        .map(hint -> List.<Node>of(headline, line(hint), place))
        .orElse(List.of(headline, place));
  }

  /** A very long message is cut short, so that it leaves the text in view. */
  private static Label line(String text, String... styleClasses) {
    Label line = Controls.label(text, styleClasses);
    line.setMaxHeight(TALLEST_MESSAGE_LINE);
    line.setTooltip(Controls.tooltip(text));
    return line;
  }
}
