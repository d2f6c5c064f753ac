package planwalk.app.window.model;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import planwalk.planner.session.Position;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** Moves through a walk, by hand or by itself. */
public final class Playback implements Player {
  private static final List<Double> SPEEDS = List.of(0.5, 1.0, 2.0, 4.0, 8.0);
  private static final Duration TWEEN = Duration.millis(450);
  private static final Duration GLANCE = Duration.millis(900);
  private static final Duration READING_A_CHARACTER = Duration.millis(25);

  private final ObjectProperty<Optional<Place>> place =
      new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
  private final ObjectProperty<Notation> notation = new SimpleObjectProperty<>(Notation.TREE);
  private final ObjectProperty<Grain> grain = new SimpleObjectProperty<>(Grain.ROW);
  private final ObjectProperty<Optional<Place>> origin =
      new SimpleObjectProperty<>(Optional.empty());
  private final StringProperty watched = new SimpleStringProperty("");
  private final Runnable onMove;
  private Optional<Fence> fence = Optional.empty();

  /** While a lane is open: the moment of the whole run that it was opened from. */
  private Moment beforeLane = new Moment(Stage.RUN, 0);

  /** The last step that may be seen of each stage that is open, while a question is waiting. */
  public record Fence(Map<Stage, Integer> lastSteps) {
    /** A stage that is closed is passed over, if there is an open one beyond it. */
    Moment nearest(Moment from, Moment wanted) {
      NavigableMap<Stage, Integer> open = new TreeMap<>(lastSteps);
      Integer last = open.get(wanted.stage());
      if (last != null) {
        return new Moment(wanted.stage(), Math.min(wanted.step(), last));
      }
      Stage later = open.higherKey(wanted.stage());
      Map.Entry<Stage, Integer> earlier = open.lowerEntry(wanted.stage());
      if (later != null && from.stage().compareTo(wanted.stage()) < 0) {
        return new Moment(later, 0);
      }
      return earlier == null ? from : new Moment(earlier.getKey(), earlier.getValue());
    }
  }

  Playback(Runnable onMove) {
    this.onMove = onMove;
    notation.subscribe(chosen -> place.set(place.get().map(now -> now.writtenAs(chosen))));
  }

  /** Empty until there is a walk. */
  public ObservableValue<Optional<Place>> place() {
    return place;
  }

  @Override
  public ObservableValue<Optional<Position>> position() {
    return place.map(now -> now.map(it -> new Position(it.chapters(), it.moment().step())));
  }

  /** While some other run is being watched: where in the query's own walk to go back to. */
  public ObservableValue<Optional<Place>> origin() {
    return origin;
  }

  /** What is being watched, such as "step 3". */
  public ObservableValue<String> watched() {
    return watched;
  }

  public ObjectProperty<Notation> notation() {
    return notation;
  }

  /** How far a step goes in Run, by hand or playing. */
  public ObjectProperty<Grain> grain() {
    return grain;
  }

  public ObservableValue<Boolean> isIn(Stage stage) {
    return place.map(now -> now.filter(it -> it.moment().stage() == stage).isPresent());
  }

  @Override
  public ObservableValue<Boolean> playing() {
    return playing;
  }

  public ObservableValue<Double> speed() {
    return speed;
  }

  /** How long a picture takes to turn into the next. */
  public Duration tween() {
    return TWEEN.divide(speed.get());
  }

  /** How long playing stays on this moment: enough to read its sentence. */
  @Override
  public Duration dwell() {
    return place.get().map(Place::caption).map(this::timeToRead).orElse(GLANCE);
  }

  Duration timeToRead(Caption caption) {
    int characters = caption.narration().text().length();
    return GLANCE.add(READING_A_CHARACTER.multiply(characters)).divide(speed.get());
  }

  @Override
  public void forward() {
    jump(this::next);
  }

  @Override
  public void back() {
    jump((walk, now) -> walk.previous(now, grain.get()));
  }

  public void enter(Stage stage) {
    jump((_, _) -> new Moment(stage, 0));
  }

  /** Goes to a step of the current stage. */
  @Override
  public void seek(int step) {
    jump((walk, now) -> within(walk, now.stage(), step));
  }

  /** To the start of this stage or, from there, of the one before. */
  @Override
  public void first() {
    jump((walk, now) -> new Moment(walk.previous(now).stage(), 0));
  }

  /** To the end of this stage or, from there, of the next. */
  @Override
  public void last() {
    jump((walk, now) -> within(walk, walk.next(now).stage(), Integer.MAX_VALUE));
  }

  @Override
  public void nextChapter() {
    jump(
        (walk, now) -> {
          Chapter chapter = chapterOf(walk, now);
          return walk.next(new Moment(now.stage(), chapter.first() + chapter.length() - 1));
        });
  }

  /** To the start of this chapter or, from there, of the one before. */
  @Override
  public void previousChapter() {
    jump(
        (walk, now) -> {
          Moment before = walk.previous(now);
          return new Moment(before.stage(), chapterOf(walk, before).first());
        });
  }

  /** Playing from the very end starts again. */
  @Override
  public void togglePlay() {
    if (playing.get()) {
      pause();
    } else if (place.get().isPresent()) {
      Moment start = new Moment(origin.get().isPresent() ? Stage.RUN : Stage.REWRITE, 0);
      move((walk, now) -> now.equals(walk.last()) ? start : next(walk, now));
      playing.set(!atEnd());
    }
  }

  /** Takes the next step of playing, once the dwell is over. */
  @Override
  public void advance() {
    move(this::next);
    if (atEnd()) {
      pause();
    }
  }

  /** Keeps every move inside a fence, or lets them go anywhere again. */
  public void fence(Optional<Fence> wanted) {
    fence = wanted;
    place.set(place.get().map(this::fenced));
  }

  private Place fenced(Place wanted) {
    return fence
        .map(it -> it.nearest(place.get().orElse(wanted).moment(), wanted.moment()))
        .filter(allowed -> !allowed.equals(wanted.moment()))
        .map(wanted::at)
        .orElse(wanted);
  }

  public void pause() {
    playing.set(false);
  }

  /** To the nearest speed that there is. */
  public void setSpeed(double wanted) {
    speed.set(Collections.min(SPEEDS, Comparator.comparingDouble(it -> Math.abs(it - wanted))));
  }

  public void faster() {
    speed.set(SPEEDS.get(Math.min(SPEEDS.indexOf(speed.get()) + 1, SPEEDS.size() - 1)));
  }

  public void slower() {
    speed.set(SPEEDS.get(Math.max(SPEEDS.indexOf(speed.get()) - 1, 0)));
  }

  /** Faster, and round again from the slowest. */
  public void cycleSpeed() {
    speed.set(SPEEDS.get((SPEEDS.indexOf(speed.get()) + 1) % SPEEDS.size()));
  }

  /** Selects a node, or lets go of it if it is selected. */
  public void toggleNode(int node) {
    place.set(
        place.get().map(now -> now.selecting(now.selectedNode() == node ? Shape.NO_NODE : node)));
  }

  void select(int node) {
    place.set(place.get().map(now -> now.selecting(node)));
  }

  /**
   * Leaves the walk for the run of another plan. Any move back into the stage that was left
   * returns.
   */
  void watch(Timeline other, String name) {
    if (fence.isPresent()) {
      return;
    }
    onMove.run();
    watched.set(name);
    origin.set(origin.get().or(place::get));
    place.set(
        Optional.of(new Place(other, new Moment(Stage.RUN, 0), notation.get(), Shape.NO_NODE)));
    playing.set(!atEnd());
  }

  /** Goes back from a run that is being watched, and says whether there was one. */
  public boolean stopWatching() {
    Optional<Place> left = origin.get();
    left.ifPresent(it -> enter(it.moment().stage()));
    return left.isPresent();
  }

  /** Turns to a lane of the run on show, unless the user has moved on from that run. */
  void openLane(Timeline lane) {
    place
        .get()
        .filter(
            now -> now.timeline().whole().equals(lane.whole()) && now.moment().stage() == Stage.RUN)
        .ifPresent(
            now -> {
              if (now.timeline().lane().isEmpty()) {
                beforeLane = now.moment();
              }
              turnTo(lane, lane.entrance(beforeLane));
            });
  }

  /** Goes back to all the workers, and says whether a lane was open. */
  public boolean closeLane() {
    Optional<Timeline> lane = place.get().map(Place::timeline).filter(it -> it.lane().isPresent());
    lane.ifPresent(it -> turnTo(it.whole(), beforeLane));
    return lane.isPresent();
  }

  /** Goes to a moment of the query's own walk, or of one of its lanes. */
  public void turnTo(Timeline timeline, Moment moment) {
    pause();
    onMove.run();
    place.set(Optional.of(fenced(new Place(timeline, moment, notation.get(), Shape.NO_NODE))));
  }

  void selectNodeAt(int caret) {
    place.set(place.get().map(now -> now.selecting(now.innermostNodeAt(caret))));
  }

  /** Starts on a new walk. A run's steps do not correspond to another run's; the others' do. */
  void show(Timeline walk, boolean keepStage) {
    Moment moment =
        origin
            .get()
            .or(place::get)
            .filter(_ -> keepStage)
            .map(Place::moment)
            .map(old -> within(walk, old.stage(), old.stage() == Stage.RUN ? 0 : old.step()))
            .orElse(walk.first());
    pause();
    origin.set(Optional.empty());
    place.set(Optional.of(fenced(new Place(walk, moment, notation.get(), Shape.NO_NODE))));
  }

  void clear() {
    pause();
    origin.set(Optional.empty());
    place.set(Optional.empty());
  }

  private Moment next(Timeline walk, Moment now) {
    return walk.next(now, grain.get());
  }

  private void jump(BiFunction<Timeline, Moment, Moment> where) {
    pause();
    move(where);
  }

  private void move(BiFunction<Timeline, Moment, Moment> where) {
    onMove.run();
    Optional<Place> target =
        place.get().map(now -> now.at(where.apply(now.timeline(), now.moment())));
    Place left = origin.get().orElse(null);
    Stage wanted = target.map(it -> it.moment().stage()).orElse(Stage.RUN);
    if (left != null && wanted.compareTo(left.moment().stage()) <= 0) {
      Place back = wanted == left.moment().stage() ? left : left.at(new Moment(wanted, 0));
      target = Optional.of(back.writtenAs(notation.get()));
      origin.set(Optional.empty());
    }
    place.set(target.map(this::fenced));
  }

  private boolean atEnd() {
    return place
        .get()
        .map(now -> now.moment().equals(fenced(now.at(now.timeline().next(now.moment()))).moment()))
        .orElse(true);
  }

  private static Moment within(Timeline walk, Stage stage, int step) {
    return new Moment(stage, Math.clamp(step, 0, walk.length(stage) - 1));
  }

  private static Chapter chapterOf(Timeline walk, Moment moment) {
    return walk.chapters(moment.stage()).reversed().stream()
        .filter(chapter -> chapter.first() <= moment.step())
        .findFirst()
        .orElseThrow();
  }
}
