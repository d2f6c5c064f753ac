package planwalk.visualizer.scene;

/**
 * Every colour, named once by its role, with its light and its dark value.
 *
 * <p>Blue is for build, orange for probe, purple for NULL and green for a match. No other role may
 * look like one of them.
 */
public enum Ink implements Colour {
  /** No paint at all. */
  NONE(0, 0),
  /** Behind the cards. */
  BACKDROP(0xF3F5F7, 0x0F1318),
  /** A card, and the ground of every scene. */
  SURFACE(0xFFFFFF, 0x181D25),
  /** A region within a scene, such as memory or disk. */
  PANEL(0xF9FAFC, 0x1D232D),
  /** A quiet fill: a chosen row, a folded part. */
  SHADE(0xEDF0F3, 0x2A323E),
  BORDER(0xD0D7E0, 0x3E4959),
  /** Edges of a tree, and bars. */
  LINE(0xA7B0BC, 0x647185),
  MUTED(0x5F6B7A, 0xA0ABBA),
  TEXT(0x1B2330, 0xE9EDF3),
  /** Behind whatever the moment is about, in the picture and in the SQL alike. */
  HIGHLIGHT(0xFFF1B8, 0x3D3717),
  HIGHLIGHT_BORDER(0xC9A400, 0xD9BC3F),
  BUILD(0x0B64C5, 0x6DB3FF),
  BUILD_SOFT(0xE2EFFD, 0x16304E),
  PROBE(0xB05008, 0xFFA75E),
  PROBE_SOFT(0xFEEEDD, 0x422A16),
  NULL(0x7A3CC0, 0xC7A0FF),
  NULL_SOFT(0xF0E7FB, 0x34254F),
  MATCH(0x11773C, 0x5FD68C),
  MATCH_SOFT(0xDFF4E6, 0x163826),
  /** Whatever depends on an outer row. */
  CORRELATED(0xB81D6B, 0xFF8AC2),
  CORRELATED_SOFT(0xFDE9F2, 0x451E33),
  ERROR(0xC22525, 0xFF8A80),
  ERROR_SOFT(0xFDE8E6, 0x48201F);

  final int light;
  final int dark;

  Ink(int light, int dark) {
    this.light = light;
    this.dark = dark;
  }
}
