package planwalk.visualizer.run.gauge;

/**
 * An operator's formula beside its page count, on the formula's terms: each input counts as the
 * pages that it fills, whether or not it is a table.
 *
 * @param symbols such as "3 × (M + N)"
 * @param arithmetic the same with the numbers in
 * @param counted the pages so far
 */
public record Tally(int nodeId, String symbols, String arithmetic, long predicted, long counted) {}
