package planwalk.app.window.view;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import planwalk.app.window.parts.Controls;

/** Rows of words of which one is chosen. */
final class Switches {
  private Switches() {}

  /** {@code command} is the key that goes round the choices. */
  static <E extends Enum<E>> HBox of(
      Command command, List<E> choices, Function<E, String> label, ObjectProperty<E> chosen) {
    HBox row = Controls.styled(new HBox(), "switch");
    for (E choice : choices) {
      ToggleButton button =
          Controls.choice(
              label.apply(choice),
              command.help(),
              chosen.map(choice::equals),
              () -> chosen.set(choice));
      button.setId(command.id() + "-" + choice.name().toLowerCase(Locale.ROOT));
      row.getChildren().add(Controls.rigid(Controls.styled(button, "quiet")));
    }
    return Controls.rigid(row);
  }

  static <E extends Enum<E>> void turn(ObjectProperty<E> chosen) {
    List<E> choices = List.of(chosen.get().getDeclaringClass().getEnumConstants());
    chosen.set(choices.get((choices.indexOf(chosen.get()) + 1) % choices.size()));
  }
}
