package planwalk.visualizer.run.parts;

import planwalk.visualizer.run.snapshot.Part.Added;

/** How a mark or a padding looks. Its sign says what its colour says. */
public final class Marks {
  private Marks() {}

  public static String text(Added added) {
    return switch (added) {
      case MARK_TRUE -> "✓ TRUE";
      case MARK_FALSE -> "× FALSE";
      case MARK_NULL -> "? NULL";
      case PADDING -> "NULLs";
    };
  }

  public static Look look(Added added) {
    return switch (added) {
      case MARK_TRUE -> Look.MATCH;
      case MARK_FALSE -> Look.NO;
      case MARK_NULL, PADDING -> Look.NULL;
    };
  }
}
