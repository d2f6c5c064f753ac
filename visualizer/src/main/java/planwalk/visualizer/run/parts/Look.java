package planwalk.visualizer.run.parts;

import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Tone;

/** The colours of a labelled box. */
public record Look(Ink fill, Ink border, Ink ink, double opacity) {
  public static final Look PLAIN = new Look(Ink.SURFACE, Ink.BORDER, Ink.MUTED, 1);
  public static final Look OUTLINED = new Look(Ink.SURFACE, Ink.MUTED, Ink.TEXT, 1);

  /** A row that is in no join, and so has no side. */
  public static final Look ROW = new Look(Ink.SHADE, Ink.NONE, Ink.TEXT, 1);

  public static final Look LIT = new Look(Ink.HIGHLIGHT, Ink.HIGHLIGHT_BORDER, Ink.TEXT, 1);
  private static final Look SIDELESS = new Look(Ink.SHADE, Ink.LINE, Ink.TEXT, 1);
  public static final Look NO = new Look(Ink.SHADE, Ink.LINE, Ink.MUTED, 1);
  public static final Look BUILD = of(Tone.BUILD);
  public static final Look PROBE = of(Tone.PROBE);
  public static final Look NULL = of(Tone.NULL);
  public static final Look MATCH = of(Tone.MATCH);
  public static final Look CORRELATED = of(Tone.CORRELATED);
  public static final Look ERROR = of(Tone.ERROR);

  public static Look of(Tone tone) {
    return new Look(tone.soft(), tone.outline(), tone.strong(), 1);
  }

  public static Look of(Role role) {
    return switch (role) {
      case HELD -> BUILD;
      case STREAMED -> PROBE;
      case NONE -> SIDELESS;
    };
  }

  public static Look of(Chip chip) {
    return chip.nullKey() ? NULL : of(chip.role());
  }

  /** For the one thing that a moment is about. */
  public Look solid() {
    return new Look(ink, ink, Ink.SURFACE, opacity);
  }

  /** For what has been dealt with. */
  public Look faded() {
    return new Look(fill, border, ink, 0.5);
  }
}
