package planwalk.planner.cost;

/** The external merge sort: p passes read and write all N pages, but the last is not written. */
public record SortCost(Input input) implements OperatorCost {
  @Override
  public Formula pageIo(Memory memory) {
    Formula pages = Formula.named("N", input.pages());
    return Input.withFiltered(passes(memory) == 1 ? pages : everyPass(memory).minus(pages), input);
  }

  /** The cost as most answer keys give it. */
  public Formula withResultWritten(Memory memory) {
    return Input.withFiltered(everyPass(memory), input);
  }

  private Formula everyPass(Memory memory) {
    return Formula.named("N", input.pages()).twice().times(Formula.named("p", passes(memory)));
  }

  /** The first pass makes runs of B pages. */
  public double firstRuns(Memory memory) {
    return Math.ceil(input.pages() / memory.frames());
  }

  public int passes(Memory memory) {
    return 1 + memory.passesToShrink(firstRuns(memory), 1);
  }

  /** The runs that the last pass merges. */
  double lastRuns(Memory memory) {
    return memory.shrunk(firstRuns(memory), Math.max(0, passes(memory) - 2));
  }

  @Override
  public String assumes() {
    return "the whole result is read";
  }
}
