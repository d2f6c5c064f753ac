package planwalk.visualizer.run.snapshot;

import planwalk.visualizer.scene.Tone;

/** The part that a row plays in a join, which gives it its colour. */
public enum Role {
  /** Kept in memory: the build side of a hash join, or the outer side of a loop. */
  HELD,
  /** Passed by the held rows: the probe side of a hash join, or the inner side of a loop. */
  STREAMED,
  /** In a sort or an aggregate, which has no sides. */
  NONE;

  public Tone tone() {
    return switch (this) {
      case HELD -> Tone.BUILD;
      case STREAMED -> Tone.PROBE;
      case NONE -> Tone.PLAIN;
    };
  }
}
