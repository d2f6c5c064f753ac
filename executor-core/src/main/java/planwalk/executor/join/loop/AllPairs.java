package planwalk.executor.join.loop;

import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.Pairs;
import planwalk.executor.join.Probe;
import planwalk.executor.join.range.KeySearch;
import planwalk.executor.page.Positions;

/** The two loops of a nested loop join: each streamed row meets each row of the block. */
record AllPairs(KeyedRows block) implements KeySearch {
  @Override
  public void findCandidates(Probe probe) {
    KeyedRows page = probe.rows();
    long[] blockCodes = block.codes();
    for (int streamed = 0; streamed < page.size(); streamed++) {
      probe.checkRunning();
      if (page.hasNullKey(streamed)) {
        continue;
      }
      long code = page.codes()[streamed];
      int held = nextWith(code, blockCodes, 0);
      while (held < blockCodes.length && !probe.isDecided(streamed)) {
        if (!block.hasNullKey(held)) {
          probe.offer(streamed, held);
        }
        held = nextWith(code, blockCodes, held + 1);
      }
    }
  }

  /** Only a join without keys is asked this, and there every row meets the whole block. */
  @Override
  public Pairs firstRows(KeyedRows streamed) {
    return new Pairs(Positions.range(0, streamed.size()), new int[streamed.size()]);
  }

  @Override
  public long[] firstRowsOfHeld() {
    return new long[block.size()];
  }

  @Override
  public int rowsPerKey() {
    return block.size();
  }

  /** The inner loop, kept bare: a textbook exercise takes it round billions of times. */
  private static int nextWith(long code, long[] codes, int from) {
    for (int row = from; row < codes.length; row++) {
      if (codes[row] == code) {
        return row;
      }
    }
    return codes.length;
  }
}
