package planwalk.visualizer.story;

/**
 * One operator's page I/O so far, against its formula.
 *
 * @param symbols such as "M + ⌈M / (B − 2)⌉ × N"
 * @param formula the same with the numbers in, which comes to {@code predicted}
 */
public record Tally(String symbols, String formula, long predicted, long counted) {}
