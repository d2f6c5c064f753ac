package planwalk.app.window.look;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.state.Appearance;
import planwalk.visualizer.scene.Theme;

/** How the user likes the window to look and move, and what the platform says of that. */
public final class Preferences {
  private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
  private final DoubleProperty sideShare = new SimpleDoubleProperty(Appearance.FRESH.sideShare());
  private final DoubleProperty queryShare = new SimpleDoubleProperty(Appearance.FRESH.queryShare());
  private final DoubleProperty zoom = new SimpleDoubleProperty(1);
  private final BooleanProperty platformReducesMotion = new SimpleBooleanProperty();
  private final BooleanProperty screenReader = new SimpleBooleanProperty();
  private final ObjectProperty<Optional<Boolean>> chosenMotion =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObservableValue<Boolean> reducedMotion =
      chosenMotion.flatMap(chosen -> platformReducesMotion.map(chosen::orElse));

  public ObjectProperty<Theme> theme() {
    return theme;
  }

  public void switchTheme() {
    theme.set(theme.get() == Theme.LIGHT ? Theme.DARK : Theme.LIGHT);
  }

  /** Of the width, for the query and the plan. */
  public DoubleProperty sideShare() {
    return sideShare;
  }

  /** Of the side's height, for the query. */
  public DoubleProperty queryShare() {
    return queryShare;
  }

  /** That of the moment's picture. */
  public DoubleProperty zoom() {
    return zoom;
  }

  /** Whether pictures change at once, and do not glide. */
  public ObservableValue<Boolean> reducedMotion() {
    return reducedMotion;
  }

  /** Switching back to what the platform prefers follows the platform again. */
  public void switchMotion() {
    boolean wanted = !reducedMotion.getValue();
    chosenMotion.set(Optional.of(wanted).filter(it -> it != platformReducesMotion.get()));
  }

  /** Nothing while the platform decides. */
  public ObjectProperty<Optional<Boolean>> chosenMotion() {
    return chosenMotion;
  }

  public BooleanProperty platformReducesMotion() {
    return platformReducesMotion;
  }

  /** Whether a screen reader is listening. */
  public BooleanProperty screenReader() {
    return screenReader;
  }
}
