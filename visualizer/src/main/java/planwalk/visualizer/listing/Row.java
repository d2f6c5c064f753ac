package planwalk.visualizer.listing;

import java.util.List;

/**
 * One line of a listing as it is drawn: all of a printed line, or a wrapped part of one.
 *
 * @param indent in pixels
 * @param continues whether it goes on from the row above
 */
record Row(double indent, List<Cell> cells, boolean continues) {
  boolean shows(int node) {
    return cells.stream().anyMatch(cell -> cell.node() == node && cell.isContent());
  }
}
