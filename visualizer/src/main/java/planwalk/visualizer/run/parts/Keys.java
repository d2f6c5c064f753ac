package planwalk.visualizer.run.parts;

import planwalk.visualizer.run.snapshot.Chip;

/**
 * The keys of a row's shapes. The row itself has one key in a frame, a chain or a spill file, so it
 * flies between them. Its copies have their own, and set out from what they copy.
 */
public final class Keys {
  private Keys() {}

  public static String row(Chip chip) {
    return of("row", chip);
  }

  /** The row on the page in the input frame. */
  public static String input(Chip chip) {
    return of("input", chip);
  }

  /** The row on a disk page that has been read. */
  public static String read(Chip chip) {
    return of("read", chip);
  }

  private static String of(String place, Chip chip) {
    return "run/" + place + "/" + chip.side() + "/" + chip.id();
  }
}
