package planwalk.visualizer.run.snapshot;

/**
 * A row inside a join.
 *
 * @param key its join key, or its first value in a join without keys
 * @param label the key and then its other values, for where there is room
 */
public record Chip(long id, Role role, String key, String label, boolean nullKey) implements Part {}
