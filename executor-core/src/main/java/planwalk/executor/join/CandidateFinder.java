package planwalk.executor.join;

/** The part of a join that is its algorithm: it finds the pairs that are worth comparing. */
sealed interface CandidateFinder permits HashTable, AllPairs {
  /** Offers the probe every pair of one of its rows and a held row that might match. */
  void findCandidates(Probe probe);
}
