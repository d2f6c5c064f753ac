package planwalk.executor.join.loop;

import planwalk.executor.join.CandidateFinder;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.Probe;

/** The two loops of a nested loop join: each streamed row meets each row of the block. */
record AllPairs(KeyedRows block) implements CandidateFinder {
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
      for (int held = 0; held < blockCodes.length && !probe.isDecided(streamed); held++) {
        if (blockCodes[held] == code && !block.hasNullKey(held)) {
          probe.offer(streamed, held);
        }
      }
    }
  }
}
