package planwalk.executor.join;

import java.util.function.Supplier;

/**
 * What one worker's join shares with the same join on the other workers.
 *
 * @param facts those about the right rows of all the workers
 */
public record Peers(KeyErrors keyErrors, Supplier<BuildFacts> facts) {}
