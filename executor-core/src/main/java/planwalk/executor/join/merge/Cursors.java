package planwalk.executor.join.merge;

import planwalk.executor.join.CandidateFinder;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.Probe;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;

/** Finds equal keys in two sorted lists, with a cursor in each that only ever moves forwards. */
record Cursors(KeyedRows held) implements CandidateFinder {
  @Override
  public void findCandidates(Probe probe) {
    Page streamedKeys = probe.rows().keys();
    int groupStart = 0;
    int groupEnd = 0;
    for (int streamed = 0; streamed < streamedKeys.size(); streamed++) {
      while (groupStart < held.size()
          && compare(held.keys(), groupStart, streamedKeys, streamed) < 0) {
        groupStart++;
      }
      groupEnd = Math.max(groupEnd, groupStart);
      while (groupEnd < held.size()
          && compare(held.keys(), groupEnd, streamedKeys, streamed) == 0) {
        groupEnd++;
      }
      int end = probe.oneEqualKeyDecides() ? Math.min(groupStart + 1, groupEnd) : groupEnd;
      for (int row = groupStart; row < end && !probe.isDecided(streamed); row++) {
        probe.offer(streamed, row);
      }
    }
  }

  /** Orders two keys as the sort does, and gives -1, 0 or 1. Only null-safe keys hold a NULL. */
  static int compare(Page a, int aRow, Page b, int bRow) {
    for (int i = 0; i < a.width(); i++) {
      Vector x = a.column(i);
      Vector y = b.column(i);
      int order =
          (x.isNull(aRow) || y.isNull(bRow))
              ? Boolean.compare(x.isNull(aRow), y.isNull(bRow))
              : Vectors.compare(x, aRow, y, bRow);
      if (order != 0) {
        return Integer.signum(order);
      }
    }
    return 0;
  }
}
