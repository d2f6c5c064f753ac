package planwalk.visualizer.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LegibilityTest {
  @Test
  void findsEachKindOfBreach() {
    Sketch sketch = new Sketch(300, 200);
    sketch.text("a", new Point(10, 20), "first", TextStyle.BODY, Ink.TEXT, Align.LEFT);
    sketch.text("b", new Point(20, 24), "second", TextStyle.BODY, Ink.TEXT, Align.LEFT);
    sketch.text("tiny", new Point(10, 60), "x", TextStyle.BODY.sized(10), Ink.TEXT, Align.LEFT);
    sketch.text("out", new Point(290, 60), "clipped", TextStyle.BODY, Ink.TEXT, Align.LEFT);
    sketch.add("box", Box.of(new Rect(0, 100, 20, 30), Ink.PANEL, Ink.BORDER));
    sketch.text("long", new Point(5, 115), "spills", TextStyle.BODY, Ink.TEXT, Align.LEFT);

    assertThat(Legibility.problems(sketch.scene()))
        .satisfiesExactly(
            problem -> assertThat(problem).startsWith("a \"first\" overlaps b"),
            problem -> assertThat(problem).endsWith("is 10.0 px"),
            problem -> assertThat(problem).contains("leaves the scene"),
            problem -> assertThat(problem).endsWith("crosses the edge of box"));
  }
}
