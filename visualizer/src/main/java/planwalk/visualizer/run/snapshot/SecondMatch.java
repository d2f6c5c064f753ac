package planwalk.visualizer.run.snapshot;

/** The row on which a single join fails, and the two rows that it matched. */
public record SecondMatch(Grid row, Grid matches) implements Snapshot {}
