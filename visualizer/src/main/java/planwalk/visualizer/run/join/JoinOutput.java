package planwalk.visualizer.run.join;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.trace.Fate;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot.OutputFrame;
import planwalk.visualizer.run.snapshot.JoinSnapshot.OutputRow;
import planwalk.visualizer.run.snapshot.Part;
import planwalk.visualizer.run.snapshot.Part.Added;

/** A join's output frame: the rows that it has made since it last handed on a page. */
final class JoinOutput {
  private final int rowsPerPage;
  private final List<OutputRow> rows = new ArrayList<>();
  private long made;
  private int fresh;
  private long hidden;

  JoinOutput(int rowsPerPage) {
    this.rowsPerPage = rowsPerPage;
  }

  /** Adds what went out for one row, with the left side's part first. */
  void emit(Fate.Emission emission, Chip row, boolean left, Chips matches) {
    List<List<Part>> emitted =
        switch (emission) {
          case NOTHING -> List.of();
          case PAIRS -> matches.shown().stream().map(match -> pair(row, match, left)).toList();
          case ROW -> List.of(List.of(row));
          case PADDED -> List.of(pair(row, Added.PADDING, left));
          case MARK_TRUE -> List.of(List.of(row, Added.MARK_TRUE));
          case MARK_FALSE -> List.of(List.of(row, Added.MARK_FALSE));
          case MARK_NULL -> List.of(List.of(row, Added.MARK_NULL));
        };
    emitted.forEach(parts -> rows.add(new OutputRow(made++, parts)));
    fresh = emitted.size();
    hidden = emission == Fate.Emission.PAIRS ? matches.hidden() : 0;
    // The frame holds one page, so the oldest rows make way.
    keepLast(Math.max(rowsPerPage, fresh));
  }

  private static List<Part> pair(Part own, Part other, boolean ownIsLeft) {
    return ownIsLeft ? List.of(own, other) : List.of(other, own);
  }

  void clear() {
    rows.clear();
  }

  private void keepLast(int count) {
    rows.subList(0, Math.max(0, rows.size() - count)).clear();
  }

  /** The frame as it is now. New rows are pointed out in one snapshot only. */
  OutputFrame snapshot() {
    var frame = new OutputFrame(List.copyOf(rows), fresh, hidden);
    moveOn();
    return frame;
  }

  void moveOn() {
    fresh = 0;
    hidden = 0;
  }
}
