package planwalk.visualizer.story;

/**
 * The words of a moment.
 *
 * @param note a formula or fact for the end of the title's line, such as "slot = key mod 4", or ""
 * @param nodeId the plan node that the moment is about, or {@code Shape.NO_NODE}
 */
public record Caption(String title, String note, Narration narration, int nodeId) {}
