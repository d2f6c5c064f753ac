package planwalk.datasets.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import planwalk.datasets.input.Input;
import planwalk.datasets.typing.Block;
import planwalk.executor.page.TextHeap;

/** Rows as the parser left them: in characters, where a table holds UTF-8. */
record RawBlock(String text, int[] offsets, boolean[] nulls, long[] lines) {
  Block encode(Input input, int width) {
    int bad = text.indexOf(Input.BAD_BYTE);
    if (bad >= 0) {
      int cell = 0;
      while (offsets[cell + 1] <= bad) {
        cell++;
      }
      throw input.notUtf8(lines[cell / width]);
    }
    byte[] bytes = text.getBytes(UTF_8);
    int[] starts = bytes.length == text.length() ? offsets : offsetsInBytes();
    return new Block(new TextHeap(bytes, starts, nulls.length), nulls, width, lines);
  }

  private int[] offsetsInBytes() {
    int[] inBytes = new int[offsets.length];
    for (int cell = 0, size = 0; cell < nulls.length; cell++) {
      for (int at = offsets[cell]; at < offsets[cell + 1]; at++) {
        char unit = text.charAt(at);
        size += unit < 0x80 ? 1 : unit < 0x800 || Character.isSurrogate(unit) ? 2 : 3;
      }
      inBytes[cell + 1] = size;
    }
    return inBytes;
  }
}
