package planwalk.planner.hint;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.planner.settings.JoinDistribution;

/**
 * One hint. Rewriting makes, moves and drops joins, but keeps the leaves of a plan. So a hint is
 * never tied to a join: it names leaves, by their ids, and the join is found from those.
 */
public sealed interface Hint {
  /** The hint's text, or the name of the view that has it. */
  Span span();

  /** The same hint, shown at another place. */
  default Hint at(Span place) {
    return switch (this) {
      case AllJoins it -> new AllJoins(place, it.leaves, it.isSubquery, it.options);
      case OneJoin it -> new OneJoin(place, it.tables, it.held, it.options);
      case Order it -> new Order(place, it.tree);
    };
  }

  /** What {@code joinOptions} asks for. */
  record Options(Optional<JoinAlgorithm> algorithm, Optional<JoinDistribution> distribution) {}

  /**
   * About every join of one SELECT.
   *
   * @param leaves all that the SELECT reads, through subqueries, views and WITH queries too
   * @param isSubquery whether the SELECT is in an expression, and so itself becomes a join
   */
  record AllJoins(Span span, Set<Integer> leaves, boolean isSubquery, Options options)
      implements Hint {}

  /**
   * About the join at which some tables meet.
   *
   * @param held the one of them whose side is the outer or build side
   */
  record OneJoin(Span span, List<HintTable> tables, Optional<HintTable> held, Options options)
      implements Hint {}

  /** Fixes the order in which some tables are joined. */
  record Order(Span span, Pair tree) implements Hint {}

  /** An order of joins. */
  sealed interface Tree {
    List<HintTable> tables();
  }

  /** One table of an order. */
  record Single(HintTable table) implements Tree {
    @Override
    public List<HintTable> tables() {
      return List.of(table);
    }
  }

  /** Two parts that are joined with each other before either is joined with anything else. */
  record Pair(Tree first, Tree second) implements Tree {
    @Override
    public List<HintTable> tables() {
      return Stream.concat(first.tables().stream(), second.tables().stream()).toList();
    }
  }
}
