package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.app.window.explore.Explorer;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Lens.Spot;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.timeline.Stage;

class ExplorerTest extends WorkbenchDriver {
  private static final String JOINS =
      """
      SELECT s.name FROM student s JOIN enrolled e ON e.student_id = s.id
      JOIN course c ON c.id = e.course_id WHERE c.credits > 2""";

  private final Explorer explorer = workbench.viewer().explorer();

  @BeforeEach
  void walkSomeJoins() {
    run(JOINS);
    playback.enter(Stage.RUN);
    workbench.viewer().find();
  }

  @ParameterizedTest
  @CsvSource({
    "SCAN, 1 of 3",
    "scan course, 1 of 1",
    "credits, 1 of 2",
    "nowhere, No match",
    "' ', ''"
  })
  void findsTablesColumnsAndOperators(String words, String tally) {
    explorer.words().set(words);

    assertThat(explorer.tally().getValue()).isEqualTo(tally);
  }

  @Test
  void goesRoundTheHitsBothWaysAndSelectsEach() {
    explorer.words().set("scan");
    int first = place().selectedNode();

    explorer.moveToHit(-1);
    assertThat(explorer.tally().getValue()).isEqualTo("3 of 3");
    assertThat(place().selectedNode()).isEqualTo(lens().centreId()).isNotEqualTo(first);

    explorer.moveToHit(1);
    assertThat(place().selectedNode()).isEqualTo(first);
  }

  @Test
  void aHitUnfoldsWhatHidesIt() {
    workbench.viewer().clicked(new Target.Fold(root()));
    assertThat(lens().folded()).containsExactly(root());

    explorer.words().set("scan course");

    assertThat(lens().folded()).isEmpty();
  }

  @Test
  void foldsLastThroughTheStepsButNotIntoAnotherWalk() {
    playback.toggleNode(root().nodeId());
    explorer.toggleFold();
    playback.forward();
    assertThat(lens().folded()).containsExactly(root());
    assertThat(lens().centre()).isEmpty();

    run(JOINS);
    assertThat(lens().folded()).isEmpty();
  }

  @Test
  void aSearchCoversBothPlansOfAComparisonAndClosesBeforeIt() {
    draft.text().set(JOINS + ";" + JOINS);
    workbench.compareLastTwo();
    settle();

    explorer.words().set("scan course");
    assertThat(lens().found()).extracting(Spot::plan).containsExactlyInAnyOrder(0, 1);

    workbench.escape();
    assertThat(lens().found()).isEmpty();
    assertThat(workbench.viewer().comparer().comparison().getValue()).isPresent();
  }

  private Lens lens() {
    return explorer.lens().getValue();
  }

  private Spot root() {
    return new Spot(0, place().timeline().outline(place().moment()).id());
  }
}
