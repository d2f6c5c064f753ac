package planwalk.visualizer.scene;

/** A meaning, with its strong colour for text and outlines and its soft one for fills. */
public enum Tone {
  PLAIN(Ink.TEXT, Ink.SURFACE),
  MUTED(Ink.MUTED, Ink.SURFACE),
  BUILD(Ink.BUILD, Ink.BUILD_SOFT),
  PROBE(Ink.PROBE, Ink.PROBE_SOFT),
  NULL(Ink.NULL, Ink.NULL_SOFT),
  MATCH(Ink.MATCH, Ink.MATCH_SOFT),
  CORRELATED(Ink.CORRELATED, Ink.CORRELATED_SOFT),
  ERROR(Ink.ERROR, Ink.ERROR_SOFT);

  private final Ink strong;
  private final Ink soft;

  Tone(Ink strong, Ink soft) {
    this.strong = strong;
    this.soft = soft;
  }

  public Ink strong() {
    return strong;
  }

  public Ink soft() {
    return soft;
  }

  /** The outline of a softly filled box. */
  public Ink outline() {
    return soft == Ink.SURFACE ? Ink.LINE : strong;
  }
}
