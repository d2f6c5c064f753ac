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

  @Test
  void findsALineThroughTextUnlessABoxHidesIt() {
    Sketch sketch = new Sketch(300, 200);
    sketch.add("rule", Line.through(Ink.LINE, new Point(0, 20), new Point(300, 20)));
    sketch.add("curve", Line.across(Ink.LINE, new Point(0, 50), new Point(300, 190)));
    sketch.text("struck", new Point(10, 20), "a", TextStyle.BODY, Ink.TEXT, Align.LEFT);
    sketch.chip("covered", new Rect(100, 10, 40, 20), "b", TextStyle.BODY, Tone.BUILD, false);
    sketch.text("on", new Point(150, 120), "c", TextStyle.BODY, Ink.TEXT, Align.CENTER);
    sketch.text("beside", new Point(250, 70), "d", TextStyle.BODY, Ink.TEXT, Align.CENTER);

    assertThat(Legibility.problems(sketch.scene()))
        .containsExactly("struck \"a\" is crossed by rule", "on \"c\" is crossed by curve");
  }

  @Test
  void findsTextThatIsHiddenOrTooFaintForItsGround() {
    Sketch sketch = new Sketch(300, 200);
    sketch.text("under", new Point(10, 20), "a", TextStyle.BODY, Ink.TEXT, Align.LEFT);
    sketch.add("lid", Box.of(new Rect(0, 0, 50, 40), Ink.BUILD, Ink.NONE));
    sketch.text("dim", new Point(30, 20), "b", TextStyle.BODY, Ink.TEXT, Align.LEFT);
    sketch.faded(0.2).add("tint", Box.of(new Rect(0, 50, 50, 40), Ink.BUILD, Ink.NONE));
    sketch.text("clear", new Point(30, 70), "c", TextStyle.BODY, Ink.TEXT, Align.LEFT);

    assertThat(Legibility.problems(sketch.scene()))
        .containsExactly(
            "under \"a\" is hidden by lid", "dim \"b\" is too faint: TEXT on BUILD in LIGHT");
  }
}
