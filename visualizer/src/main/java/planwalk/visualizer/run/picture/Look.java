package planwalk.visualizer.run.picture;

import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Tone;

/** The colours of a labelled box. */
record Look(Ink fill, Ink border, Ink ink, double opacity) {
  static final Look PLAIN = new Look(Ink.SURFACE, Ink.BORDER, Ink.MUTED, 1);
  static final Look OUTLINED = new Look(Ink.SURFACE, Ink.MUTED, Ink.TEXT, 1);

  /** A row that is in no join, and so has no side. */
  static final Look ROW = new Look(Ink.SHADE, Ink.NONE, Ink.TEXT, 1);

  static final Look NO = new Look(Ink.SHADE, Ink.LINE, Ink.MUTED, 1);
  static final Look BUILD = of(Tone.BUILD);
  static final Look PROBE = of(Tone.PROBE);
  static final Look NULL = of(Tone.NULL);
  static final Look MATCH = of(Tone.MATCH);
  static final Look CORRELATED = of(Tone.CORRELATED);
  static final Look ERROR = of(Tone.ERROR);

  private static Look of(Tone tone) {
    return new Look(tone.soft(), tone.outline(), tone.strong(), 1);
  }

  static Look of(Role role) {
    return role == Role.HELD ? BUILD : PROBE;
  }

  static Look of(Chip chip) {
    return chip.nullKey() ? NULL : of(chip.role());
  }

  /** For the one thing that a moment is about. */
  Look solid() {
    return new Look(ink, ink, Ink.SURFACE, opacity);
  }

  /** For what has been dealt with. */
  Look faded() {
    return new Look(fill, border, ink, 0.5);
  }
}
