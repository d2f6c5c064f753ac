package planwalk.app.window.model;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What the side panel shows, and what has taken the picture's place. */
public final class Panels {
  /** The side panel's tabs. */
  public enum Tab {
    LESSON,
    PLAN,
    RESULT,
    TABLES,
    FINDINGS
  }

  private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.PLAN);
  private final ObjectProperty<Sheet> result = new SimpleObjectProperty<>(Sheet.EMPTY);
  private final ObjectProperty<Optional<Aside>> aside =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<Sheet>> peek = new SimpleObjectProperty<>(Optional.empty());

  private final BooleanProperty sealed = new SimpleBooleanProperty();

  /** Fills the panels. What it has yet to deliver is dropped when they turn to something else. */
  private final Worker worker;

  /** Whether the result took the picture's place by itself, and so will not stay there. */
  private boolean isLargeUnasked;

  Panels(Worker worker) {
    this.worker = worker;
  }

  public ObservableValue<Tab> tab() {
    return tab;
  }

  public ObservableValue<Sheet> result() {
    return result;
  }

  public ObservableValue<Optional<Aside>> aside() {
    return aside;
  }

  /** The aside, while it is of this kind. */
  public <A extends Aside> ObservableValue<Optional<A>> aside(Class<A> kind) {
    return aside.map(now -> now.filter(kind::isInstance).map(kind::cast));
  }

  /** A node's rows. They cover the side panel, so that the tree stays in view. */
  public ObservableValue<Optional<Sheet>> peek() {
    return peek;
  }

  /** Whether a question is waiting, so that the result and the asides may not be seen. */
  public ObservableValue<Boolean> sealed() {
    return sealed;
  }

  public void seal(boolean isSealed) {
    sealed.set(isSealed);
    if (isSealed) {
      closeAll();
      tab.set(Tab.LESSON);
    }
  }

  public ObservableValue<Boolean> isBarred(Tab wanted) {
    return sealed.map(is -> is && (wanted == Tab.RESULT || wanted == Tab.FINDINGS));
  }

  public void turnTo(Tab wanted) {
    if (!isBarred(wanted).getValue()) {
      closePeek();
      tab.set(wanted);
    }
  }

  /** Puts the side panel's rows in the picture's place, or takes them out of it. */
  public void toggleLarge() {
    if (shows(Aside.Source.RESULT) || shows(Aside.Source.NODE)) {
      closeAside();
    } else {
      open(
          peek.get()
              .map(rows -> new Aside.Rows(rows, Aside.Source.NODE))
              .orElse(new Aside.Rows(result.get(), Aside.Source.RESULT)));
    }
  }

  public void openExerciseForm() {
    open(new Aside.Form());
  }

  public void closeAside() {
    worker.drop();
    aside.set(Optional.empty());
  }

  public void closePeek() {
    peek.set(Optional.empty());
  }

  void closeAll() {
    closeAside();
    closePeek();
  }

  /** Closes what was opened last, and says whether there was anything to close. */
  boolean back() {
    if (worker.isBusy()) {
      worker.drop();
    } else if (aside.get().isPresent()) {
      closeAside();
    } else if (peek.get().isPresent()) {
      closePeek();
    } else {
      return false;
    }
    return true;
  }

  void open(Aside wanted) {
    boolean isAboutTables =
        wanted instanceof Aside.Schema
            || (wanted instanceof Aside.Rows rows && rows.source() == Aside.Source.TABLE);
    if (sealed.get() && !isAboutTables) {
      return;
    }
    isLargeUnasked = false;
    worker.drop();
    aside.set(Optional.of(wanted));
  }

  void peekAt(Sheet rows) {
    peek.set(Optional.of(rows).filter(_ -> !sealed.get()));
  }

  /** A large result stays, so that one query's rows can be followed by the next one's. */
  void leaveWalk() {
    worker.drop();
    closePeek();
    if (!shows(Aside.Source.RESULT)) {
      closeAside();
    }
  }

  void setResult(Sheet rows) {
    setResult(rows, false);
  }

  /** The text of EXPLAIN is what was asked for, and is too wide for the side panel. */
  void setResult(Sheet rows, boolean isPlanText) {
    result.set(rows);
    boolean wasAsked = shows(Aside.Source.RESULT) && !isLargeUnasked;
    if (wasAsked || isPlanText) {
      open(new Aside.Rows(rows, Aside.Source.RESULT));
      isLargeUnasked = !wasAsked;
    } else if (shows(Aside.Source.RESULT)) {
      closeAside();
    }
  }

  /** The rows in the picture's place, if they come from there. */
  Optional<Sheet> large(Aside.Source source) {
    return aside(Aside.Rows.class)
        .getValue()
        .filter(rows -> rows.source() == source)
        .map(Aside.Rows::sheet);
  }

  private boolean shows(Aside.Source source) {
    return large(source).isPresent();
  }
}
