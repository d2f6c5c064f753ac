package planwalk.visualizer.run.picture;

import java.util.List;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.RowStrip;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Bit;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/** The match bits of a block loop's inner rows, in a strip along the foot of its memory. */
final class BitsPicture {
  private static final double HEIGHT = 40;
  private static final double NAME_WIDTH = 70;
  private static final double NOTE_WIDTH = 30;

  private BitsPicture() {}

  /** Draws the strip if there are bits, and gives the room that is left above it. */
  static Rect draw(Sheet sheet, Rect body, JoinSnapshot join) {
    List<Bit> bits = join.bits();
    if (bits.isEmpty()) {
      return body;
    }
    Rect strip = body.row(body.height() - HEIGHT + 6, HEIGHT);
    Rect keys = strip.row(0, 16);
    Rect values = strip.row(17, 20);
    sheet.text(
        "run/bits/keys",
        keys.column(0, NAME_WIDTH),
        "Inner row",
        Styles.CAPTION,
        Ink.MUTED,
        Align.LEFT);
    sheet
        .explaining("Match bit")
        .text(
            "run/bits",
            values.column(0, NAME_WIDTH),
            "Match bit",
            Styles.CAPTION,
            Ink.MUTED,
            Align.LEFT);
    List<Chip> rows = bits.stream().map(Bit::row).toList();
    double pitch = Math.min(72, RowStrip.keyWidth(List.of(Chips.of(rows))) - 2);
    Focus focus = join.focus();
    int now = focus == null ? -1 : rows.indexOf(focus.row());
    int room = Excerpt.fit(strip.width() - NAME_WIDTH - NOTE_WIDTH, pitch);
    int start = Excerpt.start(bits.size(), room, now);
    int count = Math.min(room, bits.size());
    for (int i = 0; i < count; i++) {
      Bit bit = bits.get(start + i);
      String key = "run/bit/" + (start + i);
      double x = NAME_WIDTH + i * pitch;
      Ink ink = Look.of(bit.row()).ink();
      sheet.text(
          key + "/row",
          keys.column(x, pitch - 2),
          bit.row().key(),
          Styles.SMALL_CODE,
          ink,
          Align.CENTER);
      Look look = bit.set() ? Look.MATCH : bit.padded() ? Look.NULL : Look.NO;
      Look state = start + i == now ? look.solid() : look;
      sheet.tag(key, values.column(x, pitch - 2), bit.set() ? "1" : "0", Styles.CODE, state);
    }
    if (count < bits.size()) {
      Rect rest = values.after(NAME_WIDTH + count * pitch);
      sheet.text("run/bits/rest", rest, "…", Styles.NOTE, Ink.MUTED, Align.CENTER);
    }
    return body.row(0, body.height() - HEIGHT);
  }
}
