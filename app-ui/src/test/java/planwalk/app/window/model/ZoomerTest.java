package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;

class ZoomerTest extends WorkbenchDriver {
  private final Viewer viewer = workbench.viewer();
  private final Zoomer zoomer = viewer.zoomer();

  @BeforeEach
  void walkALongRun() {
    run(
        "SET rows_per_page = 100; SELECT count(*) FROM generate_series(1, 90000) g(i) WHERE i % 3 = 0");
    playback.enter(Stage.RUN);
  }

  private Zoom zoom() {
    return zoomer.closeup().getValue().orElseThrow().zoom();
  }

  private void goTo(Zoom zoom) {
    viewer.clicked(zoom);
    settle();
  }

  @Test
  void aFastForwardZoomsToItsPagesAndRowsAndEscapeComesBack() {
    while (!place().caption().title().equals("Fast forward")) {
      playback.forward();
    }
    Moment gap = place().moment();
    long tick = place().timeline().tick(gap).orElseThrow();
    zoomer.zoomIn();
    settle();
    assertThat(zoom()).isEqualTo(Zoom.pages(tick));
    zoomer.zoomIn();
    settle();
    viewer.player().getValue().forward();
    assertThat(zoom()).isEqualTo(Zoom.rows(tick, 1));
    zoomer.zoomOut();
    zoomer.zoomOut();
    assertThat(zoom()).isEqualTo(Zoom.overview(tick));

    workbench.escape();
    assertThat(viewer.player().getValue()).isSameAs(playback);
    assertThat(place().moment()).isEqualTo(gap);
  }

  @Test
  void steppingOffAStretchLoadsTheNextWhileTheLastPictureStays() {
    goTo(Zoom.pages(239));
    zoomer.forward();
    assertThat(workbench.activity().getValue()).isEqualTo("Replaying the run up to event 241");
    assertThat(zoom()).isEqualTo(Zoom.pages(239));
    settle();
    assertThat(zoom()).isEqualTo(Zoom.pages(240));
    zoomer.back();
    assertThat(zoom()).isEqualTo(Zoom.pages(239));
  }

  @Test
  void cancellingAReplayKeepsThePlaceAndEndsPlaying() {
    goTo(Zoom.pages(239));
    zoomer.togglePlay();
    zoomer.advance();
    workbench.escape();
    zoomer.advance();
    settle();
    assertThat(zoom()).isEqualTo(Zoom.pages(239));
    assertThat(zoomer.playing().getValue()).isFalse();
  }

  @Test
  void aNewWalkDropsAReplayOfTheOld() {
    viewer.clicked(Zoom.rows(2000, 0));
    run("SELECT 1");
    assertThat(zoomer.closeup().getValue()).isEmpty();
  }
}
