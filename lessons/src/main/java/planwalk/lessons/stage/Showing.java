package planwalk.lessons.stage;

/** A walk, turned to a place in it. */
public record Showing(Staged staged, Spot spot) {}
