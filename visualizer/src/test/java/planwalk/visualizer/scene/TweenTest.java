package planwalk.visualizer.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TweenTest {
  @Test
  void aShapeInBothScenesMovesAndChangesColour() {
    Scene from = scene(sketch -> sketch.add("row", box(0, Ink.BUILD)));
    Scene to = scene(sketch -> sketch.add("row", box(100, Ink.PROBE)));
    Tween tween = new Tween(from, to);

    Box quarter = (Box) tween.at(0.25).shape("row").orElseThrow().figure();

    assertThat(quarter.bounds()).isEqualTo(new Rect(25, 0, 10, 10));
    assertThat(quarter.fill()).isEqualTo(new Colour.Blend(Ink.BUILD, Ink.PROBE, 0.25));
    assertThat(tween.at(0)).isEqualTo(from);
    assertThat(tween.at(1)).isEqualTo(to);
  }

  @Test
  void otherShapesFadeWhereTheyAreAndNoPanelHidesOneThatLeaves() {
    Scene from =
        scene(
            sketch -> {
              sketch.add("panel", box(0, Ink.PANEL));
              sketch.add("old", box(0, Ink.BUILD));
            });
    Scene to =
        scene(
            sketch -> {
              sketch.add("panel", box(0, Ink.PANEL));
              sketch.add("new", box(50, Ink.BUILD));
            });

    Scene middle = new Tween(from, to).at(0.5);

    assertThat(middle.shapes()).extracting(Shape::key).containsExactly("panel", "old", "new");
    assertThat(middle.shapes()).extracting(Shape::opacity).containsExactly(1.0, 0.25, 0.25);
    assertThat(middle.shape("new").orElseThrow().figure()).isEqualTo(box(50, Ink.BUILD));
  }

  @Test
  void aCopyTravelsFromItsOriginAndBackButFadesOnceTheOriginIsGone() {
    Scene alone = scene(sketch -> sketch.add("row", box(0, Ink.PROBE)));
    Scene copied =
        scene(
            sketch -> {
              sketch.add("row", box(0, Ink.PROBE));
              sketch.from("row").add("copy", box(100, Ink.PROBE));
            });

    assertThat(copyX(new Tween(alone, copied).at(0.25))).isEqualTo(25);
    assertThat(copyX(new Tween(copied, alone).at(0.25))).isEqualTo(75);
    assertThat(copyX(new Tween(copied, Scene.EMPTY).at(0.25))).isEqualTo(100);
  }

  @Test
  void aFadeFromNoPaintKeepsItsHue() {
    int half = Theme.LIGHT.argb(new Colour.Blend(Ink.NONE, Ink.HIGHLIGHT, 0.5));

    assertThat(half & 0xFFFFFF).isEqualTo(Theme.LIGHT.argb(Ink.HIGHLIGHT) & 0xFFFFFF);
    assertThat(half >>> 24).isEqualTo(128);
  }

  private static double copyX(Scene scene) {
    return scene.shape("copy").orElseThrow().figure().bounds().x();
  }

  private static Box box(double x, Ink fill) {
    return Box.of(new Rect(x, 0, 10, 10), fill, Ink.NONE);
  }

  private static Scene scene(Consumer<Sketch> drawing) {
    Sketch sketch = new Sketch(200, 100);
    drawing.accept(sketch);
    return sketch.scene();
  }
}
