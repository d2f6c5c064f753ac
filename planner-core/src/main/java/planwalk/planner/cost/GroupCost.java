package planwalk.planner.cost;

/**
 * Hash aggregation. Until the groups of a partition fit in B − 2 frames, each pass splits the rows
 * B − 1 ways, writes them and reads them back.
 */
public record GroupCost(Input input, double groupPages) implements OperatorCost {
  @Override
  public Formula pageIo(Memory memory) {
    Formula pages = Formula.named("N", input.pages());
    int passes = passes(memory);
    return Input.withFiltered(passes == 0 ? pages : Formula.of(2 * passes + 1).times(pages), input);
  }

  public int passes(Memory memory) {
    return memory.passesToShrink(groupPages, memory.room());
  }

  @Override
  public String assumes() {
    return "no rows are combined before they spill, and every page of a partition is full";
  }
}
