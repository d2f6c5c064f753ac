package planwalk.datasets.typing;

import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.type.Type;

/**
 * Some rows of a file, as text. The cells lie in one heap, row after row, so that reading a file
 * makes no object for a cell.
 *
 * @param nulls the cells that are NULL whatever their column's type
 * @param lines the line on which each row starts
 */
public record Block(TextHeap cells, boolean[] nulls, int width, long[] lines) {
  public int rows() {
    return lines.length;
  }

  public TextVector text(int column) {
    int[] ids = new int[rows()];
    boolean[] flags = new boolean[rows()];
    boolean anyNull = false;
    for (int row = 0; row < ids.length; row++) {
      ids[row] = id(row, column);
      flags[row] = nulls[ids[row]];
      anyNull |= flags[row];
    }
    return new TextVector(Type.TEXT, cells, ids, anyNull ? flags : null);
  }

  int id(int row, int column) {
    return row * width + column;
  }

  public Cell cell(int row, int column) {
    return new Cell(cells.get(id(row, column)), lines[row]);
  }
}
