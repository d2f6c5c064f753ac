package planwalk.app.window.model;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import planwalk.visualizer.story.Chapter;

/** What the bottom bar and its keys move through: a walk, or something in its place. */
public interface Player {
  /** What the scrubber shows. */
  record Position(List<Chapter> chapters, int step) {}

  /** Empty while there is nothing to play. */
  ObservableValue<Optional<Position>> position();

  ObservableValue<Boolean> playing();

  /** How long playing stays on this moment. */
  Duration dwell();

  void forward();

  void back();

  void seek(int step);

  void first();

  void last();

  void nextChapter();

  void previousChapter();

  void togglePlay();

  /** Takes the next step of playing, once the dwell is over. */
  void advance();
}
