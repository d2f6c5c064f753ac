package planwalk.app.window.model;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planwalk.planner.choose.AlgorithmNames;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.choose.MeasuredCosts;
import planwalk.visualizer.rewrite.StepBars;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.trial.Measurements;
import planwalk.visualizer.trial.Trial;

/** Runs the candidates for the join on show: all of them to measure, or one to watch. */
public final class Trials {
  private final ObjectProperty<Measurements> measurements =
      new SimpleObjectProperty<>(Measurements.NONE);
  private final Playback playback;
  private final Worker background;
  private final Worker foreground;

  /** The walk that the measurements are of. */
  private @Nullable Timeline measured;

  private Trial.@Nullable Key lastWatched;

  /** Measuring holds no one up, so it has a worker of its own. */
  Trials(Playback playback, Worker background, Worker foreground) {
    this.playback = playback;
    this.background = background;
    this.foreground = foreground;
    background
        .activity()
        .subscribe(
            what -> {
              if (what.isEmpty()) {
                measurements.set(measurements.get().whileRunning(Optional.empty()));
              }
            });
    playback.place().subscribe(this::follow);
  }

  public ObservableValue<Measurements> measurements() {
    return measurements;
  }

  /** The main picture of a place, with what has been measured if it is of a join's candidates. */
  public Picture picture(Place place, boolean wantsPlan) {
    return !wantsPlan
            && isInOwnWalk()
            && place.choice().orElse(null) instanceof Choice.Algorithm join
        ? new MeasuredCosts(join, measurements.get())
        : place.mainPicture(wantsPlan);
  }

  /** "Running the sort-merge join", or nothing. */
  public ObservableValue<String> activity() {
    return background.activity();
  }

  /** The possible candidates for the join on show, cheapest first, or none at any other moment. */
  public ObservableValue<List<Trial>> candidates() {
    return playback.place().map(place -> candidates(place.filter(_ -> isInOwnWalk())));
  }

  /** Whether the join on show has a candidate that is not measured yet. */
  public ObservableValue<Boolean> incomplete() {
    return candidates().flatMap(all -> measurements.map(_ -> nextToMeasure(all).isPresent()));
  }

  /** Stops measuring, or goes on from where it stopped. */
  public void toggle() {
    if (!stop()) {
      place().ifPresent(now -> measure(now.timeline().walk(), candidates().getValue()));
    }
  }

  /** Plays the run of a candidate for the join on show. */
  public void watch(Trial.Key key) {
    Optional<Place> from = playback.origin().getValue().or(this::place);
    candidates(from).stream()
        .filter(trial -> trial.key().equals(key))
        .forEach(trial -> watch(from.orElseThrow().timeline().walk(), trial));
  }

  /** Plays the cheapest loser's run or, from there, the next one's. */
  public void watchNextLoser() {
    List<Trial.Key> losers =
        candidates(playback.origin().getValue().or(this::place)).stream()
            .filter(trial -> !trial.isOfWinner())
            .map(Trial::key)
            .toList();
    if (!losers.isEmpty()) {
      boolean goesOn = !isInOwnWalk() && lastWatched != null;
      watch(losers.get(goesOn ? (losers.indexOf(lastWatched) + 1) % losers.size() : 0));
    }
  }

  /** Says whether there was anything to stop. */
  boolean stop() {
    return background.drop();
  }

  private void watch(Walk walk, Trial trial) {
    String algorithm = AlgorithmNames.of(trial.candidate().algorithm()).label();
    String label = (trial.isOfWinner() ? "the winner: " : "a loser: ") + algorithm;
    foreground.start(
        "Running " + phrase(trial),
        cancellation -> Timeline.of(trial.run(walk, cancellation), cancellation),
        timeline -> {
          lastWatched = trial.key();
          playback.watch(timeline, label);
        });
  }

  private void follow(Optional<Place> place) {
    if (!isInOwnWalk()) {
      return;
    }
    Timeline timeline = place.map(Place::timeline).orElse(null);
    if (timeline == null || !timeline.equals(measured)) {
      stop();
      measured = timeline;
      measurements.set(Measurements.NONE);
    }
    List<Trial> all = candidates(place);
    if (timeline != null && nextToMeasure(all).isPresent() && StepBars.isQuick(timeline.walk())) {
      measure(timeline.walk(), all);
    }
  }

  private void measure(Walk walk, List<Trial> all) {
    nextToMeasure(all)
        .ifPresent(
            trial -> {
              background.start(
                  "Running " + phrase(trial),
                  cancellation -> trial.measure(walk, cancellation),
                  measurement -> {
                    measurements.set(measurements.get().with(trial.key(), measurement));
                    measure(walk, all);
                  });
              measurements.set(measurements.get().whileRunning(Optional.of(trial.key())));
            });
  }

  private Optional<Trial> nextToMeasure(List<Trial> all) {
    return all.stream().filter(it -> !measurements.get().done().containsKey(it.key())).findFirst();
  }

  private static List<Trial> candidates(Optional<Place> place) {
    if (!(place.flatMap(Place::choice).orElse(null) instanceof Choice.Algorithm join)) {
      return List.of();
    }
    return join.candidates().stream()
        .filter(candidate -> candidate.cost().isPresent())
        .map(candidate -> new Trial(join, candidate))
        .toList();
  }

  private static String phrase(Trial trial) {
    return AlgorithmNames.of(trial.candidate().algorithm()).phrase();
  }

  /** A walk that is only being watched has the same node ids, but not the same joins. */
  private boolean isInOwnWalk() {
    return playback.origin().getValue().isEmpty();
  }

  private Optional<Place> place() {
    return playback.place().getValue();
  }
}
