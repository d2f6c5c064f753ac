package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import planwalk.app.window.parts.Track;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

class PlaybackTest extends WorkbenchDriver {
  private Timeline timeline;

  @BeforeEach
  void takeTheFirstWalk() {
    timeline = place().timeline();
  }

  @Test
  void playingVisitsEveryMomentAndStopsAtTheEnd() {
    List<Moment> played = new ArrayList<>(List.of(moment()));
    playback.togglePlay();
    played.add(moment());
    while (playback.playing().getValue()) {
      playback.advance();
      played.add(moment());
    }
    assertThat(played)
        .doesNotHaveDuplicates()
        .hasSize(
            timeline.length(Stage.REWRITE)
                + timeline.length(Stage.CHOOSE)
                + timeline.length(Stage.RUN));

    for (Moment earlier : played.reversed()) {
      assertThat(moment()).isEqualTo(earlier);
      playback.back();
    }
  }

  @Test
  void aCoarserGrainStopsAtFewerOfTheSameMoments() {
    List<Moment> rows = stops(Grain.ROW);
    List<Moment> pages = stops(Grain.PAGE);
    List<Moment> phases = stops(Grain.PHASE);
    assertThat(rows).containsSubsequence(pages).hasSizeGreaterThan(pages.size());
    assertThat(pages).containsSubsequence(phases).hasSizeGreaterThan(phases.size());
    playback.back();
    assertThat(moment()).isEqualTo(phases.get(phases.size() - 2));
  }

  @Test
  void steppingByHandPauses() {
    playback.togglePlay();
    playback.back();
    assertThat(playback.playing().getValue()).isFalse();
  }

  @Test
  void chapterJumpsCrossStagesBothWays() {
    List<Moment> starts = new ArrayList<>();
    for (Stage stage : Stage.values()) {
      timeline.chapters(stage).forEach(chapter -> starts.add(new Moment(stage, chapter.first())));
    }
    for (Moment start : starts) {
      assertThat(moment()).isEqualTo(start);
      playback.nextChapter();
    }
    assertThat(moment()).isEqualTo(timeline.last());
    playback.seek(starts.getLast().step());
    for (Moment start : starts.reversed()) {
      assertThat(moment()).isEqualTo(start);
      playback.previousChapter();
    }
  }

  @Test
  void aFasterSpeedDwellsLess() {
    double dwell = playback.dwell().toMillis();
    playback.faster();
    assertThat(playback.dwell().toMillis()).isEqualTo(dwell / 2);
  }

  @Test
  void theScrubberFindsEachStepUnderItsOwnPlayhead() {
    List<Chapter> chapters = timeline.chapters(Stage.RUN);
    for (double width : List.of(300.0, 2000.0)) {
      Track track = Track.of(chapters, Collections.nCopies(chapters.size(), 80.0), width, 2);
      assertThat(track.widthOf(2)).as("room for the centre's label").isGreaterThan(79);
      for (int step = 0; step < timeline.length(Stage.RUN); step++) {
        assertThat(track.xOf(step)).isBetween(0.0, width);
        assertThat(track.stepAt(track.xOf(step))).isEqualTo(step);
      }
    }
  }

  @Test
  void chaptersAreCutShortBeforeAnyIsAStub() {
    List<Chapter> chapters = timeline.chapters(Stage.RUN);
    Track track =
        Track.of(chapters, Collections.nCopies(chapters.size(), 120.0), 90.0 * chapters.size(), 0);
    for (int chapter = 0; chapter < chapters.size(); chapter++) {
      assertThat(track.widthOf(chapter)).isGreaterThan(60);
    }
  }

  private List<Moment> stops(Grain grain) {
    playback.grain().set(grain);
    playback.enter(Stage.RUN);
    List<Moment> stops = new ArrayList<>();
    while (!moment().equals(timeline.last())) {
      playback.forward();
      stops.add(moment());
    }
    return stops;
  }

  private Moment moment() {
    return place().moment();
  }
}
