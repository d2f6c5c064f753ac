package planwalk.app.window.presenter;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

/** Whether the window is being shown to a room, and whether its screen is blanked. */
public final class Presenter {
  private final BooleanProperty presenting = new SimpleBooleanProperty();
  private final BooleanProperty blank = new SimpleBooleanProperty();

  public ObservableValue<Boolean> presenting() {
    return presenting;
  }

  public ObservableValue<Boolean> blank() {
    return blank;
  }

  public void toggle() {
    blank.set(false);
    presenting.set(!presenting.get());
  }

  public void toggleBlank() {
    blank.set(presenting.get() && !blank.get());
  }
}
