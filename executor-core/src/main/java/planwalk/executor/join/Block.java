package planwalk.executor.join;

/**
 * The rows that a join holds in memory at one time, ready for the other side to stream past.
 *
 * @param facts true of every held row up to and including this block's
 */
public record Block(KeyedRows rows, MatchBits bits, CandidateFinder finder, BuildFacts facts) {}
