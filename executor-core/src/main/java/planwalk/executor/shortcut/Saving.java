package planwalk.executor.shortcut;

/**
 * What one shortcut saved one node, in the unit that the shortcut counts.
 *
 * @param done the work that was done
 * @param without the work that the same input would have taken without it
 */
public record Saving(int node, Shortcut shortcut, long done, long without) {}
