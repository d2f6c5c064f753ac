package planwalk.app.window.model;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import planwalk.executor.error.Span;
import planwalk.planner.session.Position;
import planwalk.planner.session.Statement;

/**
 * The editor's text and the marks on it. A span means something only in the text that it was
 * measured in, so each mark shows only while the editor holds exactly that text.
 */
public final class Draft {
  private static final int MOST_NOTES_TOLD = 3;

  /** Each has its own caret and its own steps to undo. */
  public record Page(int number, String text) {}

  private final ObjectProperty<Page> page = new SimpleObjectProperty<>(new Page(0, ""));
  private Consumer<String> onWorthKeeping = _ -> {};
  private final StringProperty text = new SimpleStringProperty("");
  private final StringProperty walkedText = new SimpleStringProperty("");
  private final ObjectProperty<Span> query = new SimpleObjectProperty<>(Span.NONE);
  private final ObjectProperty<Span> wantedHighlight = new SimpleObjectProperty<>(Span.NONE);
  private final ObjectProperty<Message> message = new SimpleObjectProperty<>(Message.NONE);

  private final ObservableValue<Boolean> edited = text.isNotEqualTo(walkedText);
  private final ObservableValue<Span> highlight =
      Bindings.when(text.isEqualTo(walkedText)).then(wantedHighlight).otherwise(Span.NONE);
  private final ObservableValue<Span> underline =
      Bindings.createObjectBinding(this::errorSpan, text, message);

  /** Which tab's text the editor holds, and what that was when it came to the front. */
  public ObservableValue<Page> page() {
    return page;
  }

  /** Hears of a text when it is run, and before it is written over. */
  public void setOnWorthKeeping(Consumer<String> listener) {
    onWorthKeeping = listener;
  }

  public StringProperty text() {
    return text;
  }

  /** Whether the text is no longer the one that the walk on show came from. */
  public ObservableValue<Boolean> edited() {
    return edited;
  }

  /** Where in the text the walked query is. */
  public ObservableValue<Span> query() {
    return query;
  }

  /** The SQL of the selected node, or else of the current moment. */
  public ObservableValue<Span> highlight() {
    return highlight;
  }

  /** The place of the error. */
  public ObservableValue<Span> underline() {
    return underline;
  }

  public ObservableValue<Message> message() {
    return message;
  }

  /** "SQLSTATE 42703 · line 1, column 8". The place is left out once the text has changed. */
  public static String describe(Message.Problem problem, String text) {
    String state = "SQLSTATE " + problem.error().state().code();
    Span span = problem.error().span();
    if (!span.isKnown() || !problem.source().equals(text)) {
      return state;
    }
    Position position = Position.of(problem.source(), span.start());
    return state + " · line " + position.line() + ", column " + position.column();
  }

  /** Replaces the text. The editor keeps line ends as \n, and spans must count as it does. */
  public void write(String sql) {
    if (!sql.equals(text.get())) {
      keepText();
      text.set(withPlainLineEnds(sql));
    }
  }

  void turnTo(int number, String sql) {
    page.set(new Page(number, withPlainLineEnds(sql)));
    text.set(page.get().text);
  }

  void keepText() {
    onWorthKeeping.accept(text.get());
  }

  private static String withPlainLineEnds(String sql) {
    return sql.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Says the first few of some notes, if there are any. */
  void tell(List<String> notes) {
    if (!notes.isEmpty()) {
      int more = notes.size() - MOST_NOTES_TOLD;
      String first = String.join("\n", notes.stream().limit(MOST_NOTES_TOLD).toList());
      say(new Message.Notice(more > 0 ? first + "\n… and " + more + " more" : first));
    }
  }

  String walkedText() {
    return walkedText.get();
  }

  void walked(Statement statement) {
    walkedText.set(statement.script());
    query.set(statement.span());
  }

  void highlightSpan(Span span) {
    wantedHighlight.set(span);
  }

  public void say(String notice) {
    say(new Message.Notice(notice));
  }

  public void say(Message said) {
    message.set(said);
  }

  private Span errorSpan() {
    if (!(message.get() instanceof Message.Problem(var error, String source, _))
        || !source.equals(text.get())
        || !error.span().isKnown()) {
      return Span.NONE;
    }
    // An error at the end of the input has no characters of its own, so it borrows the last one.
    int end = Math.min(error.span().end(), source.length());
    return new Span(Math.max(0, Math.min(error.span().start(), end - 1)), end);
  }
}
