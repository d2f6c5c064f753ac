package planwalk.visualizer.scene;

/** A colour that a {@link Theme} has yet to give a value: a role, or a blend of two in a tween. */
public sealed interface Colour permits Ink, Colour.Blend {
  /** The colour that lies {@code fraction} of the way between two others. */
  record Blend(Colour from, Colour to, double fraction) implements Colour {}
}
