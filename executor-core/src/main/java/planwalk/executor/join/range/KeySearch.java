package planwalk.executor.join.range;

import planwalk.executor.join.CandidateFinder;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.Pairs;

/** A finder that offers each streamed row all the held rows of its key, which may be no columns. */
public interface KeySearch extends CandidateFinder {
  /** Each streamed row whose key is held, with the first held row of that key. */
  Pairs firstRows(KeyedRows streamed);

  /** For each held row, the row that {@link #firstRows} would give for it. */
  long[] firstRowsOfHeld();

  /** The held rows for each key, on average. */
  int rowsPerKey();
}
