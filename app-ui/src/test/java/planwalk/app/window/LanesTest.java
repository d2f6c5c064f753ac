package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import planwalk.visualizer.timeline.Moment;

class LanesTest extends WindowDriver {
  @Test
  void aLaneIsOpenedByClickOrKeyAndLeftWhereItWasEntered() throws Exception {
    type(KeyCode.DIGIT3);
    assertThat(shows("#next_lane")).isFalse();
    paste("SET workers = 3; SELECT s.name FROM student s JOIN enrolled e ON e.student_id = s.id");
    walk();
    type(KeyCode.DIGIT3, KeyCode.RIGHT);
    assertThat(shown("#settings")).isEqualTo("W = 3");
    Moment entered = place().moment();

    clickOnText("#picture", "Worker 1");
    settle();
    assertThat(shown("#title")).startsWith("Worker 1 · ");
    type(KeyCode.O);
    settle();
    assertThat(shown("#title")).startsWith("Worker 2 · ");
    type(KeyCode.END, KeyCode.ESCAPE);
    assertThat(place().moment()).isEqualTo(entered);
    assertThat(shows("#all-workers")).isFalse();

    type(KeyCode.O);
    settle();
    type(KeyCode.DIGIT2, KeyCode.DIGIT3);
    assertThat(picture("#picture")).contains("Worker 0", "Coordinator");
  }

  @Test
  void theBarHasRoomForTheWorkersBesideAPinnedAlgorithm() throws Exception {
    paste("SET workers = 16; SET join_strategy = block_nested_loop; SELECT 1");
    walk();
    Node last = lookup("#theme").query();
    assertThat(read(() -> last.localToScene(last.getLayoutBounds()).getMaxX())).isLessThan(1270);
  }

  @Test
  void aRefusedStrategyGivesItsWholeReason() throws Exception {
    String query =
        "SELECT /*+ joinOptions(join_strategy='%s') */ 1 FROM student s FULL JOIN enrolled e ON e.student_id = s.id";
    paste("SET workers = 3; " + query.formatted("broadcast_right"));
    walk();
    assertThat(shown("#message"))
        .contains("a full join cannot broadcast enrolled", "Drop the hint.");
    paste(query.formatted("colocated"));
    walk();
    assertThat(shown("#message")).contains("but the join matches s.id with e.student_id");
  }
}
