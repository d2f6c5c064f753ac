package planwalk.planner.rewrite.unnest;

import java.util.Optional;
import planwalk.planner.logical.Plan;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, Window(partition, r))} becomes {@code Window(D + partition,
 * DependentJoin(D, r))}.
 *
 * <p>A window function sees only its own partition, so rows computed for different values of D
 * never meet.
 */
public final class PastWindow implements Rule {
  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(PastWindow::push);
  }

  private static Optional<Rewrite> push(DomainJoin join) {
    if (!(join.right() instanceof Plan.Window window)) {
      return Optional.empty();
    }
    return join.pushed(
        PerValue.window(window, join.over(window.input()), join.columns()),
        DomainJoin.past("window"),
        window.span(),
        () ->
            "The window now runs **once**. Partitioning by each %s keeps their rows apart."
                .formatted(join.values()));
  }
}
