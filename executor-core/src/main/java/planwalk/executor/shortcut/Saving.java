package planwalk.executor.shortcut;

/**
 * What one shortcut saved one node, in the unit that the shortcut counts.
 *
 * @param cause the node that made it possible: the join that sent a filter, or else the node itself
 * @param done the work that was done
 * @param without the work that the same input would have taken without it
 */
public record Saving(int node, Shortcut shortcut, int cause, long done, long without) {}
