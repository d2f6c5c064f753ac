package planwalk.app.window.view;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import planwalk.app.window.model.Player;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.parts.Track;
import planwalk.visualizer.story.Chapter;

/** The stage's chapters side by side, with a playhead to drag. */
final class Scrubber extends Region {
  private static final PseudoClass REACHED = PseudoClass.getPseudoClass("reached");
  private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");
  private static final double CHAPTER_TOP = 11;
  private static final double CHAPTER_HEIGHT = 30;
  private static final double GAP = 3;
  private static final int DOT_TOP = 42;

  /** Around a label's text, when it is not narrow. */
  private static final double PADDING = 14;

  private final ObservableValue<Player> player;
  private final SVGPath playhead = Controls.styled(new SVGPath(), "playhead");
  private final ObservableValue<Set<Integer>> hits;
  private final SVGPath dots = Controls.styled(new SVGPath(), "hits");
  private List<Chapter> chapters = List.of();
  private List<Label> labels = List.of();
  private Track track = Track.EMPTY;
  private int step;
  private int centre;

  Scrubber(ObservableValue<Player> player, ObservableValue<Set<Integer>> hits) {
    this.player = player;
    this.hits = hits;
    hits.subscribe(_ -> requestLayout());
    dots.setMouseTransparent(true);
    dots.setManaged(false);
    getStyleClass().add("scrubber");
    setPrefWidth(0);
    playhead.setContent("M0 0a5 5 0 1 1 -0.01 0z M-1.5 8h3v38h-3z");
    playhead.setMouseTransparent(true);
    setOnMousePressed(this::seek);
    setOnMouseDragged(this::seek);
    setOnMouseReleased(
        event -> {
          seek(event);
          requestLayout();
        });
    player.flatMap(Player::position).subscribe(this::show);
  }

  private void show(Optional<Player.Position> place) {
    List<Chapter> now = place.map(Player.Position::chapters).orElse(List.of());
    if (!now.equals(chapters)) {
      chapters = now;
      centre = 0;
      track = Track.EMPTY;
      labels = chapters.stream().map(Scrubber::label).toList();
      getChildren().setAll(labels);
      getChildren().addAll(dots, playhead);
    }
    step = place.map(Player.Position::step).orElse(0);
    for (int i = 0; i < labels.size(); i++) {
      labels.get(i).pseudoClassStateChanged(REACHED, chapters.get(i).first() <= step);
    }
    playhead.setVisible(place.isPresent());
    requestLayout();
  }

  private static Label label(Chapter chapter) {
    Label label = Controls.label(chapter.label(), "chapter");
    label.setEllipsisString("…");
    Controls.explainOnHover(
        label,
        String.join(
            "\n", chapter.label(), Command.PREVIOUS_CHAPTER.help(), Command.NEXT_CHAPTER.help()));
    return label;
  }

  private static double wantedWidth(Label label) {
    double text = label.prefWidth(-1) - label.snappedLeftInset() - label.snappedRightInset();
    return text + PADDING + 2 * GAP;
  }

  @Override
  protected void layoutChildren() {
    if (chapters.isEmpty()) {
      return;
    }
    List<Double> wanted = labels.stream().map(Scrubber::wantedWidth).toList();
    track = Track.of(chapters, wanted, getWidth(), centre);
    // The chapters hold still until the playhead enters one that is cut short, and while it is
    // held.
    int current = track.chapterOf(step);
    if (!isPressed() && track.widthOf(current) < wanted.get(current) - GAP) {
      centre = current;
      track = Track.of(chapters, wanted, getWidth(), centre);
    }
    for (int i = 0; i < labels.size(); i++) {
      double left = snapPositionX(track.edges().get(i));
      double room = snapPositionX(track.edges().get(i + 1)) - left;
      Label label = labels.get(i);
      label.resizeRelocate(left, CHAPTER_TOP, room > 3 * GAP ? room - GAP : room, CHAPTER_HEIGHT);
      label.pseudoClassStateChanged(NARROW, room < wanted.get(i) - GAP);
    }
    playhead.setTranslateX(Math.floor(track.xOf(step)) + 0.5);
    dots.setContent(dotsUnder(hits.getValue()));
  }

  /** A dot under each step at which a breakpoint is hit. */
  private String dotsUnder(Set<Integer> steps) {
    int length = chapters.getLast().first() + chapters.getLast().length();
    return steps.stream()
        .filter(it -> it < length)
        .map(it -> (long) track.xOf(it))
        .distinct()
        .map(x -> "M" + x + ".5 " + DOT_TOP + "a3 3 0 1 1 -0.01 0z")
        .collect(Collectors.joining());
  }

  private void seek(MouseEvent event) {
    player.getValue().seek(track.stepAt(event.getX()));
  }
}
