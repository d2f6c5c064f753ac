package planwalk.app.window.help;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import planwalk.app.window.parts.Controls;

/** A line across the window. It takes room of its own, so it hides nothing and waits for nobody. */
public final class Banner extends HBox {
  private static final PseudoClass TOURED = PseudoClass.getPseudoClass("toured");

  /** What the tour says at a stop, and the part that it outlines. */
  public record Sight(String sentence, Node part) {}

  private Banner(String id, String heading, ObservableValue<String> text, Runnable onClose) {
    setId(id);
    getStyleClass().add("banner");
    Label sentence = Controls.label(text);
    sentence.setWrapText(true);
    sentence.setMaxWidth(Double.MAX_VALUE);
    sentence.setMinWidth(0);
    setHgrow(sentence, Priority.ALWAYS);
    Button close = Controls.button("close-" + id, Feather.X, "Close this line", onClose);

    close.accessibleHelpProperty().bind(text);
    getChildren().addAll(Controls.rigid(Controls.label(heading, "name")), sentence, close);
    Controls.shownWhen(text.map(it -> !it.isEmpty()), this);
  }

  /** A remark that stays until it is closed. */
  public static Banner of(StringProperty remark) {
    return new Banner("remark", "Saved work", remark, () -> remark.set(""));
  }

  /** {@code next} goes on with the tour. */
  public static Banner of(Tour tour, Function<Tour.Stop, Sight> sights, Button next) {
    ObservableValue<Optional<Sight>> sight = tour.stop().map(now -> now.map(sights));
    ObservableValue<String> sentence = sight.map(now -> now.map(Sight::sentence).orElse(""));
    Banner banner = new Banner("tour-line", "Tour", sentence, tour::end);
    next.textProperty()
        .bind(tour.stop().map(now -> now.filter(Tour::isLast).isPresent() ? "Done" : "Next"));
    next.accessibleHelpProperty().bind(sentence);
    Label progress =
        Controls.label(tour.stop().map(now -> now.map(Tour::progress).orElse("")), "muted");
    banner.getChildren().addAll(2, List.of(Controls.rigid(progress), next));
    sight.getValue().ifPresent(it -> it.part.pseudoClassStateChanged(TOURED, true));
    sight.subscribe(
        (before, now) -> {
          before.ifPresent(it -> it.part.pseudoClassStateChanged(TOURED, false));
          now.ifPresent(it -> it.part.pseudoClassStateChanged(TOURED, true));
        });
    return banner;
  }
}
