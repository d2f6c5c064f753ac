package planwalk.app.window.help;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A few sentences on the window's parts. It covers nothing and takes no key from the walk. */
public final class Tour {
  /** A part of the window. */
  public enum Stop {
    TRANSPORT,
    STAGES,
    QUERY,
    SETTINGS,
    HELP
  }

  private static final List<Stop> STOPS = List.of(Stop.values());

  private final ObjectProperty<Optional<Stop>> stop = new SimpleObjectProperty<>(Optional.empty());

  /** Empty unless the tour is under way. */
  public ObservableValue<Optional<Stop>> stop() {
    return stop;
  }

  /** Such as "2 of 5". */
  public static String progress(Stop at) {
    return (STOPS.indexOf(at) + 1) + " of " + STOPS.size();
  }

  public static boolean isLast(Stop at) {
    return at == STOPS.getLast();
  }

  public void start() {
    stop.set(Optional.of(STOPS.getFirst()));
  }

  /** Starts the tour, goes on with it or, at its last stop, ends it. */
  public void next() {
    int index = stop.get().map(STOPS::indexOf).orElse(-1) + 1;
    stop.set(STOPS.stream().skip(index).findFirst());
  }

  public void end() {
    stop.set(Optional.empty());
  }
}
