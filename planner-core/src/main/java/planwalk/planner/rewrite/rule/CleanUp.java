package planwalk.planner.rewrite.rule;

import java.util.Optional;
import planwalk.planner.logical.Plan;

/** A routine rewrite of the whole plan. Those that follow one another are shown as one step. */
public interface CleanUp {
  Optional<Rewrite> cleanUp(Plan root, Context context);
}
