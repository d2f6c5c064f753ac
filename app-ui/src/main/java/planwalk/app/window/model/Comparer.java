package planwalk.app.window.model;

import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import planwalk.planner.session.Position;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Grain;

/** Keeps a walk, sets two walks side by side in the picture's place, and plays the comparison. */
public final class Comparer implements Player {
  private final Playback playback;
  private final Panels panels;
  private final Worker worker;
  private final ObservableValue<Optional<Aside.Compared>> shown;
  private final ObjectProperty<Optional<Walk>> kept = new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty playing = new SimpleBooleanProperty();

  Comparer(Playback playback, Panels panels, Worker worker) {
    this.playback = playback;
    this.panels = panels;
    this.worker = worker;
    this.shown = panels.aside(Aside.Compared.class);
    comparison().subscribe(_ -> playing.set(false));
  }

  /** The comparison on show, if there is one. */
  public ObservableValue<Optional<Comparison>> comparison() {
    return shown.map(now -> now.map(Aside.Compared::comparison));
  }

  public ObservableValue<Boolean> hasKept() {
    return kept.map(Optional::isPresent);
  }

  /** Whether a walk is kept, and another is on show. */
  public ObservableValue<Boolean> canCompare() {
    return Bindings.createBooleanBinding(
        () -> kept.get().isPresent() && walk().filter(walk -> !isKept(walk)).isPresent(),
        kept,
        playback.place());
  }

  /** Keeps the walk on show to be A, and says whether there was one. */
  public boolean keep() {
    walk().ifPresent(walk -> kept.set(Optional.of(walk)));
    return walk().isPresent();
  }

  public void forget() {
    kept.set(Optional.empty());
  }

  /** Compares the kept walk, as A, with the one on show, as B. */
  public void compareWithKept() {
    kept.get().ifPresent(a -> walk().ifPresent(b -> compare(a, b)));
  }

  /** Puts two walks side by side in the picture's place. */
  public void compare(Walk a, Walk b) {
    playback.pause();
    panels.closePeek();
    worker.start(
        "Comparing the two walks",
        cancellation -> Comparison.of(a, b, cancellation),
        comparison -> panels.open(new Aside.Compared(comparison, 0)));
  }

  /** Whether the comparison on show is with the kept walk, and so should follow the query. */
  boolean isAgainstKept() {
    return shown.getValue().filter(now -> isKept(now.comparison().a())).isPresent();
  }

  @Override
  public ObservableValue<Optional<Position>> position() {
    return shown.map(now -> now.map(it -> new Position(it.comparison().chapters(), it.step())));
  }

  @Override
  public ObservableValue<Boolean> playing() {
    return playing;
  }

  /** The clock runs on without a pause, except where there is something to read. */
  @Override
  public Duration dwell() {
    return shown
        .getValue()
        .filter(now -> now.comparison().grain(now.step()) == Grain.PHASE)
        .flatMap(Aside::caption)
        .map(playback::timeToRead)
        .orElse(playback.tween());
  }

  @Override
  public void forward() {
    seek(step() + 1);
  }

  @Override
  public void back() {
    seek(step() - 1);
  }

  @Override
  public void seek(int step) {
    playing.set(false);
    moveTo(step);
  }

  @Override
  public void first() {
    seek(0);
  }

  @Override
  public void last() {
    seek(Integer.MAX_VALUE);
  }

  @Override
  public void nextChapter() {
    seek(chapterStarts().filter(first -> first > step()).min().orElse(Integer.MAX_VALUE));
  }

  @Override
  public void previousChapter() {
    seek(chapterStarts().filter(first -> first < step()).max().orElse(0));
  }

  /** Playing from the end runs the race again. */
  @Override
  public void togglePlay() {
    if (!playing.get() && atEnd()) {
      shown.getValue().ifPresent(now -> moveTo(now.comparison().start()));
    }
    playing.set(!playing.get() && !atEnd());
  }

  @Override
  public void advance() {
    moveTo(step() + 1);
    playing.set(playing.get() && !atEnd());
  }

  private void moveTo(int step) {
    comparison()
        .getValue()
        .ifPresent(it -> panels.open(new Aside.Compared(it, Math.clamp(step, 0, it.length() - 1))));
  }

  private int step() {
    return shown.getValue().map(Aside.Compared::step).orElse(0);
  }

  private boolean atEnd() {
    return comparison().getValue().map(it -> step() == it.length() - 1).orElse(true);
  }

  private IntStream chapterStarts() {
    return comparison().getValue().stream()
        .flatMap(it -> it.chapters().stream())
        .mapToInt(Chapter::first);
  }

  private Optional<Walk> walk() {
    return playback.place().getValue().map(place -> place.timeline().walk());
  }

  /** Each walk has a planning of its own, which is far quicker to compare than its rows. */
  private boolean isKept(Walk walk) {
    return kept.get().filter(it -> it.planning().equals(walk.planning())).isPresent();
  }
}
