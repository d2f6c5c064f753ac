package planwalk.planner.whatif;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.planner.choose.AlgorithmNames;
import planwalk.planner.hint.Hint;
import planwalk.planner.hint.HintTable;
import planwalk.planner.settings.JoinDistribution;

/** One thing that is supposed to be otherwise. */
public sealed interface Tweak {
  /** Such as "B = 8". */
  String description();

  /** Another value of {@code buffer_pages}. */
  record Frames(String value) implements Tweak {
    @Override
    public String description() {
      return "B = " + value;
    }
  }

  /** An index on one column. */
  record NewIndex(String table, String column) implements Tweak {
    @Override
    public String description() {
      return "An index on " + table + "." + column;
    }
  }

  /**
   * A way to run one join.
   *
   * @param held the table whose side is the outer or build side
   * @param replaces the query's own hints that named this join
   */
  record PinnedJoin(
      JoinName join,
      Optional<JoinAlgorithm> algorithm,
      Optional<HintTable> held,
      Optional<JoinDistribution> distribution,
      List<Hint.OneJoin> replaces)
      implements Tweak {
    @Override
    public String description() {
      List<String> asks = new ArrayList<>();
      algorithm.ifPresent(it -> asks.add(AlgorithmNames.of(it).label()));
      held.ifPresent(it -> asks.add("holding " + it.name()));
      return "%s ⋈ %s: %s"
          .formatted(join.first().name(), join.second().name(), String.join(", ", asks));
    }

    PinnedJoin by(JoinAlgorithm other) {
      return new PinnedJoin(join, Optional.of(other), held, distribution, replaces);
    }

    PinnedJoin holding(HintTable other) {
      return new PinnedJoin(join, algorithm, Optional.of(other), distribution, replaces);
    }
  }
}
