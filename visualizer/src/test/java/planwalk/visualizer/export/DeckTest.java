package planwalk.visualizer.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

class DeckTest {
  private static final Timeline WALK = Timelines.of("university", Timelines.MARK_JOIN);

  @ParameterizedTest
  @EnumSource
  void stopsWhereTheWindowsStepsDo(Grain grain) {
    List<Moment> stops = new ArrayList<>(List.of(WALK.first()));
    while (!stops.getLast().equals(WALK.last())) {
      stops.add(WALK.next(stops.getLast(), grain));
    }

    assertThat(names(Deck.of(WALK, Notation.TREE).by(grain)))
        .isEqualTo(stops.stream().map(Moment::toString).toList());
  }

  @Test
  void aStretchEndsWithTheRunAndHasALimit() {
    Zoom last = Zoom.pages(WALK.magnifier().orElseThrow().ticks() - 1);

    assertThat(names(Deck.stretch(WALK, last, new Cancellation())))
        .containsExactly(last.toString());
    assertThatThrownBy(
            () -> Deck.stretch(WALK, Zoom.pages(0), Zoom.pages(5000), new Cancellation()))
        .hasMessageContaining("at most 2000");
  }

  @Test
  void cancelledFramesLeaveNoFile(@TempDir Path folder) {
    FrameFiles frames = new FrameFiles(Deck.of(WALK, Notation.TREE), folder.resolve("f.svg"));
    Cancellation cancellation = new Cancellation();
    cancellation.cancel();

    assertThatThrownBy(() -> frames.write(Theme.LIGHT, SlideSize.DEFAULT, cancellation))
        .hasMessageContaining("cancel");
    assertThat(folder).isEmptyDirectory();
  }

  private static List<String> names(Deck deck) {
    return deck.stops().stream().map(stop -> stop.frames().getFirst().name()).toList();
  }
}
