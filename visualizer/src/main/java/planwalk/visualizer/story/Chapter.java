package planwalk.visualizer.story;

/** A named stretch of a stage on the scrubber: {@code length} moments from step {@code first}. */
public record Chapter(String label, int first, int length) {}
