package planwalk.planner.rewrite.rule;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/** What lies around the node that a rule looks at. It never changes, so a step can keep it. */
public final class Context {
  /** The node is this input of a parent, which has a context of its own. */
  private record Place(Context above, Plan parent, int input) {}

  private final Ids ids;
  private final @Nullable Place place;
  private @Nullable Set<Column> needed;

  private Context(Ids ids, @Nullable Place place, @Nullable Set<Column> needed) {
    this.ids = ids;
    this.place = place;
    this.needed = needed;
  }

  /** The context of a query's root. */
  public static Context of(BoundQuery query) {
    return new Context(query.ids(), null, Set.copyOf(query.columns()));
  }

  /** The context of one input of the node that is here. */
  public Context inside(Plan node, int input) {
    return new Context(ids, new Place(this, node, input), null);
  }

  public Ids ids() {
    return ids;
  }

  /** The columns that the rest of the plan reads of the node, among others. */
  public Set<Column> needed() {
    if (needed == null) {
      Place at = requireNonNull(place);
      needed =
          at.parent instanceof Plan.With with && at.input == 0
              ? Set.copyOf(with.definition().columns())
              : Plans.neededOfInputs(at.parent, at.above.needed());
    }
    return needed;
  }

  /** The whole plan, with this node here. */
  public Plan around(Plan node) {
    Plan whole = node;
    for (Place at = place; at != null; at = at.above.place) {
      whole = Plans.withInput(at.parent, at.input, whole);
    }
    return whole;
  }

  /** The input under a new filter, or the input itself if there is nothing to test. */
  public Plan filter(Plan input, List<Expr> conjuncts) {
    return conjuncts.isEmpty() ? input : filter(ids.node(), input, conjuncts);
  }

  private static Plan filter(int id, Plan input, List<Expr> conjuncts) {
    Expr predicate = Exprs.and(conjuncts);
    Span span = predicate.span().isKnown() ? predicate.span() : input.span();
    return new Plan.Filter(id, span, input, predicate);
  }

  /** What is left of a filter, over a new input. */
  public static Plan remainder(Plan.Filter filter, Plan input, List<Expr> conjuncts) {
    return conjuncts.isEmpty() ? input : filter(filter.id(), input, conjuncts);
  }
}
