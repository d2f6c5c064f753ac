package planwalk.planner.walk;

import java.util.List;
import java.util.Optional;
import planwalk.executor.error.Span;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.Side;

/** One decision of the Choose stage, with what it beat. Sentences mark emphasis as **bold**. */
public sealed interface Choice {
  /** The question, such as "How should enrolled and student be joined?". */
  String title();

  /** Such as "Pick an algorithm". */
  String shortTitle();

  String why();

  /** The node of the chosen plan that this is about. */
  int nodeId();

  Span span();

  /** How large each node's output should be, inputs before the nodes that read them. */
  record Sizes(String title, String why, int nodeId, Span span, List<SizeEstimate> estimates)
      implements Choice {
    @Override
    public String shortTitle() {
      return "Estimate sizes";
    }
  }

  /**
   * How large one node's output should be.
   *
   * @param arithmetic such as "24 × 18 / max(24, 12)"
   * @param factors the ids of the inputs whose rows it is proportional to
   */
  record SizeEstimate(
      int nodeId,
      String label,
      String arithmetic,
      long rows,
      long pages,
      List<Integer> factors,
      Grounds grounds) {}

  /**
   * One moment of the search for the order of three or more inputs.
   *
   * @param from the first of the search's levels that this moment adds to the table
   * @param to the level after the last
   */
  record JoinOrder(
      String title,
      String why,
      int nodeId,
      Span span,
      JoinSearch search,
      View view,
      int from,
      int to)
      implements Choice {
    /** What the moment shows. */
    public enum View {
      GRAPH,
      TABLE,
      PLAN
    }

    @Override
    public String shortTitle() {
      return "Order the joins";
    }
  }

  /** A step in cutting the plan into routes, when there are several workers. */
  record Routing(String title, String why, int nodeId, Span span, Routes routes) implements Choice {
    @Override
    public String shortTitle() {
      return routes.phase().title();
    }
  }

  /** How the sides of one join are brought together, when there are several workers. */
  record Distribution(String title, String why, int nodeId, Span span, Strategies strategies)
      implements Choice {
    @Override
    public String shortTitle() {
      return "Bring the sides together";
    }
  }

  /**
   * How one join is run.
   *
   * @param bufferPages B, as set or as the memory limit allows
   * @param candidates every algorithm, cheapest first and impossible ones last
   * @param winner the one that runs, which is the cheapest unless a setting pins another
   * @param pinned says that a setting decided, or could not apply, and what would have won
   */
  record Algorithm(
      String title,
      String why,
      int nodeId,
      Span span,
      Input left,
      Input right,
      int bufferPages,
      List<Candidate> candidates,
      Candidate winner,
      Optional<String> pinned,
      Outlook outlook)
      implements Choice {
    @Override
    public String shortTitle() {
      return "Pick an algorithm";
    }

    public Input input(Side side) {
      return side == Side.LEFT ? left : right;
    }
  }

  /**
   * What a sort or a grouping should cost with the memory that it has.
   *
   * @param name such as "External merge sort"
   * @param withResultWritten a sort's page I/O as most answer keys count it
   */
  record Budget(
      String title,
      String why,
      int nodeId,
      Span span,
      String name,
      Input input,
      int bufferPages,
      Cost cost,
      Optional<Long> withResultWritten,
      Outlook outlook)
      implements Choice {
    @Override
    public String shortTitle() {
      return "Check the memory";
    }
  }

  /**
   * The page I/O expected of one node. It counts each input as read once, be it a table or not, and
   * all that the node itself writes, reads back, reads again or reads of an index.
   *
   * @param inputs a join's held side first
   * @param lettered the same in the order of their letters: a join's M and then its N
   */
  record Prediction(
      String symbols,
      String formula,
      long pageIo,
      List<Input> inputs,
      List<Input> lettered,
      Optional<Long> withResultWritten,
      String assumes) {
    private static Prediction of(
        Cost cost, List<Input> inputs, List<Input> lettered, Optional<Long> written) {
      return new Prediction(
          cost.symbols, cost.formula, cost.pageIo, inputs, lettered, written, cost.assumes);
    }
  }

  /** What these choices expect of a node, if it is a join, a sort or a grouping. */
  static Optional<Prediction> prediction(List<Choice> choices, int nodeId) {
    return choices.stream()
        .filter(choice -> choice.nodeId() == nodeId)
        .flatMap(choice -> prediction(choice).stream())
        .findFirst();
  }

  private static Optional<Prediction> prediction(Choice choice) {
    return switch (choice) {
      case Sizes _, JoinOrder _, Routing _, Distribution _ -> Optional.empty();
      case Algorithm it -> {
        List<Input> inputs = List.of(it.input(it.winner.held), it.input(it.winner.held.other()));
        List<Input> lettered = it.winner.sideM == it.winner.held ? inputs : inputs.reversed();
        yield it.winner.cost.map(cost -> Prediction.of(cost, inputs, lettered, Optional.empty()));
      }
      case Budget it -> {
        List<Input> input = List.of(it.input);
        yield Optional.of(Prediction.of(it.cost, input, input, it.withResultWritten));
      }
    };
  }

  /** An operator's input. */
  record Input(int nodeId, String name, long rows, long pages) {}

  /**
   * One way to run a join.
   *
   * @param name such as "Block nested loop"
   * @param held the side that it would hold in memory
   * @param sideM the side that has M pages in its formula
   * @param cost absent if the algorithm cannot serve this join
   * @param note how it would go, or why it is not possible
   * @param remedy what would make it possible
   */
  record Candidate(
      JoinAlgorithm algorithm,
      String name,
      Side held,
      Side sideM,
      Optional<Cost> cost,
      String note,
      Optional<Remedy> remedy) {}

  /**
   * What would let an algorithm run a join.
   *
   * @param words such as "Run CREATE INDEX ON student (id)"
   * @param index the one that those words make, if an index is all that it takes
   */
  record Remedy(String words, Optional<MissingIndex> index) {}

  /** An index on one column, and the SQL that makes it. */
  record MissingIndex(String table, String column, String statement) {}

  /**
   * What an operator should cost.
   *
   * @param symbols such as "M + ⌈M / (B − 2)⌉ × N"
   * @param formula the same with the numbers in, such as "6 + ⌈6 / 3⌉ × 8"
   * @param assumes a clause that says what must hold, beside the sizes, for the run to count that
   * @param work a join's work on rows, which breaks ties
   * @param cpu the same in pages' worth; present only when it counts towards the total
   * @param byBufferPages the page I/O as memory grows; all candidates have the same values of B
   */
  record Cost(
      String symbols,
      String formula,
      long pageIo,
      String assumes,
      Optional<Work> work,
      Optional<Cpu> cpu,
      List<Point> byBufferPages) {}

  record Work(String symbols, String formula, long rows) {}

  record Cpu(String symbols, String formula, long pages) {}

  record Point(int bufferPages, long pageIo) {}
}
