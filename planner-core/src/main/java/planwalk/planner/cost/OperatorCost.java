package planwalk.planner.cost;

/**
 * The pages that an operator should read and write. As in the textbook, each input counts as read
 * once, and writing the result does not count.
 */
public interface OperatorCost {
  Formula pageIo(Memory memory);

  /** What must hold, beside the sizes, for the engine to count just that. A clause. */
  String assumes();
}
