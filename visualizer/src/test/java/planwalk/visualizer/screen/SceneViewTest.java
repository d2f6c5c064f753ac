package planwalk.visualizer.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Face;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.scene.TextStyle;

class SceneViewTest extends ApplicationTest {
  private SceneView view;

  @Override
  public void start(Stage stage) {
    view = new SceneView();
    stage.setScene(new javafx.scene.Scene(view, 400, 300));
    stage.show();
  }

  @Test
  void aKeyKeepsItsNodeAndAClickNamesThePlanNode() {
    List<Integer> clicked = new ArrayList<>();
    List<Target> asked = new ArrayList<>();
    view.setOnNodeClicked(clicked::add);
    view.setOnTargetClicked(asked::add);
    interact(() -> view.show(boxAt(10), Duration.ZERO));
    Node first = nodeOfBox();

    interact(() -> view.show(boxAt(200), Duration.ZERO));
    clickOn(nodeOfBox());

    assertThat(nodeOfBox()).isSameAs(first);
    assertThat(first.getLayoutBounds().getCenterX()).isCloseTo(225, within(0.01));
    assertThat(clicked).containsExactly(7);
    assertThat(asked).containsExactly(new Target.Node(2, 7));
  }

  @Test
  void showAllGivesASummarisedPictureTheRoomThatItWants() {
    interact(() -> view.show(boxAt(10), Duration.ZERO));
    assertThat(view.shown().height()).isEqualTo(300);

    clickOn("Show all");
    assertThat(view.shown().height()).isEqualTo(900);

    clickOn("Fit");
    assertThat(view.shown().height()).isEqualTo(300);
  }

  @Test
  void zoomingOutGivesThePictureMoreRoom() {
    interact(() -> view.show(boxAt(10), Duration.ZERO));
    interact(() -> view.setZoom(0.5));

    assertThat(view.shown().width()).isEqualTo(800);
  }

  @Test
  void textIsAsWideOnTheScreenAsScenesMeasureIt() {
    String sample = "AVA To fit: s.id <= 21 -> ≈17 × ⌈6 / 3⌉ ✓ · ≡ ≠ … ⋈";
    for (Face face : Face.values()) {
      TextStyle style = new TextStyle(face, 13);
      javafx.scene.text.Text text = new javafx.scene.text.Text(sample);
      interact(() -> text.setFont(ScreenFonts.of(style)));

      assertThat(text.getLayoutBounds().getWidth())
          .as("%s", face)
          .isCloseTo(style.width(sample), within(4.0));
    }
  }

  private Node nodeOfBox() {
    return lookup((Node node) -> ScreenPainter.shapeOf(node) != null).query();
  }

  private static Picture boxAt(double x) {
    return (width, height) -> {
      Sketch sketch = new Sketch(width, height);
      sketch
          .node(7)
          .target(new Target.Node(2, 7))
          .add("box", Box.of(new Rect(x, 100, 50, 30), Ink.SURFACE, Ink.BORDER));
      sketch.wants(width, 900);
      return sketch.scene();
    };
  }
}
