package planwalk.app.window.debugger;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Player;
import planwalk.planner.debug.Hit;
import planwalk.planner.debug.Hits;
import planwalk.planner.debug.Spot;

/** Runs to breakpoints, and stops Play at them. */
public final class Stops {
  private final Navigator navigator;
  private final Breakpoints breakpoints;
  private final ObservableValue<Player> player;
  private final ObservableValue<Boolean> playing;
  private final Executor windowThread;
  private final Consumer<String> say;
  private final ObjectProperty<Optional<Hit>> current =
      new SimpleObjectProperty<>(Optional.empty());

  /** The hit that was last gone to, and what shows it. Several hits may share one picture. */
  private record Stop(Hit hit, Site site, boolean hasArrived) {}

  /** What Play has been through since it was last checked for hits. */
  private record Played(Spot from, Spot to) {}

  private @Nullable Stop stop;
  private @Nullable Played played;

  /** A run to a breakpoint that waits for the search. */
  private @Nullable Direction wanted;

  Stops(
      Navigator navigator,
      Breakpoints breakpoints,
      ObservableValue<Player> player,
      Executor windowThread,
      Consumer<String> say) {
    this.navigator = navigator;
    this.breakpoints = breakpoints;
    this.player = player;
    this.playing = player.flatMap(Player::playing);
    this.windowThread = windowThread;
    this.say = say;
    navigator.site().subscribe((before, now) -> now.ifPresent(it -> moved(before, it)));
    breakpoints.all().subscribe(_ -> current.set(Optional.empty()));
    breakpoints.hits().subscribe((_, _) -> windowThread.execute(this::resume));
  }

  /** The hit on show. */
  public ObservableValue<Optional<Hit>> current() {
    return current;
  }

  public void runToBreakpoint(Direction direction) {
    Site here = navigator.site().getValue().orElse(null);
    played = null;
    if (here == null || !breakpoints.anyIsOn()) {
      wanted = null;
      say.accept("No breakpoint is on. B sets one on the selected operator.");
      return;
    }
    Spot from = spotOf(here);
    Hits hits = breakpoints.hitsCovering(from).orElse(null);
    wanted = hits == null ? direction : null;
    if (hits == null) {
      say.accept("Searching the run…  (Esc cancels)");
      return;
    }
    next(hits, here, direction)
        .ifPresentOrElse(
            hit -> goTo(hit, here),
            () -> say.accept("No breakpoint is hit " + direction.fromHere() + "."));
  }

  private Optional<Hit> next(Hits hits, Site here, Direction direction) {
    boolean forwards = direction == Direction.FORWARDS;
    Spot from = spotOf(here);
    Optional<Hit> inEngineOrder = forwards ? hits.after(from) : hits.before(from);
    if (!here.isInRun() || here.zoom().isPresent() || !from.equals(here.start())) {
      return inEngineOrder;
    }
    return (forwards ? hits.nearby() : hits.nearby().reversed())
        .stream()
            .takeWhile(hit -> !inEngineOrder.equals(Optional.of(hit)))
            .filter(hit -> here.map().tellsOf(hit.node(), here.moment().step(), direction))
            .findFirst()
            .or(() -> inEngineOrder);
  }

  /** Play takes its first step before it says that it is playing, and that step may pass a hit. */
  public void togglePlay() {
    Optional<Site> before = navigator.site().getValue();
    Optional<Spot> from = before.map(this::spotOf);
    boolean starts = !playing.getValue();
    player.getValue().togglePlay();
    if (starts && from.isPresent() && player.getValue() instanceof Playback) {
      navigator.site().getValue().ifPresent(now -> play(from.get(), now));
    }
  }

  /** Gives up waiting for the search, and says whether it was. */
  boolean cancel() {
    boolean waits = wanted != null;
    if (waits) {
      wanted = null;
      breakpoints.stop();
    }
    return waits;
  }

  private Spot spotOf(Site site) {
    Stop last = stop;
    return last != null && last.site.isSamePlaceAs(site) ? last.hit.spot() : site.start();
  }

  private void moved(Optional<Site> before, Site now) {
    wanted = null;
    if (playing.getValue() && before.filter(it -> it.map().equals(now.map())).isPresent()) {
      play(played == null ? spotOf(before.orElseThrow()) : played.from, now);
    } else {
      played = null;
    }
    Stop last = stop;
    if (last != null
        && !last.hasArrived
        && last.site.map().equals(now.map())
        && now.zoom().isPresent()
        && now.tick() == last.site.tick()) {
      stop = new Stop(last.hit, now, true);
      current.set(Optional.of(last.hit));
    } else if (last != null && !last.site.isSamePlaceAs(now)) {
      stop = last.hasArrived ? null : last;
      current.set(Optional.empty());
    }
  }

  private void play(Spot from, Site now) {
    played = new Played(now.isInRun() ? from : Spot.BEFORE_THE_RUN, now.end());
    // The player is in the middle of its move.
    windowThread.execute(this::resume);
  }

  /** If the search was slower than Play, this goes back to the hit that Play went past. */
  private void resume() {
    Played stretch = played;
    Site here = navigator.site().getValue().orElse(null);
    if (wanted != null) {
      runToBreakpoint(wanted);
    } else if (stretch != null && here != null) {
      breakpoints
          .hitsCovering(stretch.from)
          .ifPresent(
              hits -> {
                played = null;
                hits.after(stretch.from)
                    .filter(hit -> hit.spot().compareTo(stretch.to) <= 0)
                    .ifPresentOrElse(
                        hit -> goTo(hit, here),
                        () ->
                            played =
                                playing.getValue() ? new Played(later(stretch), stretch.to) : null);
              });
    }
  }

  private static Spot later(Played stretch) {
    return Collections.max(List.of(stretch.from, stretch.to));
  }

  private void goTo(Hit hit, Site from) {
    // A close-up that only the last hit asked for is not kept for this one.
    boolean isAtStop = stop != null && stop.site.isSamePlaceAs(from);
    stop = null;
    say.accept("");
    OptionalInt row = hit.isAboutARow() ? OptionalInt.of(hit.spot().row()) : OptionalInt.empty();
    Site target =
        navigator.goToEvent(
            isAtStop ? from.at(from.moment().step()) : from, hit.spot().tick(), row);
    boolean hasArrived = navigator.site().getValue().filter(target::isSamePlaceAs).isPresent();
    stop = new Stop(hit, target, hasArrived);
    current.set(Optional.of(hit).filter(_ -> hasArrived));
  }
}
