package planwalk.planner.distribute;

import java.util.List;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;

/** Rows that are put aside where they are, to be read more than once. */
record Kept(int id, String name, Placed rows) {
  /** The rows again, under their own columns. */
  Placed read(Mover mover) {
    Plan source = rows.plan();
    List<Column> columns = source.columns();
    Plan scan = new Plan.SharedScan(mover.ids.node(), source.span(), id, name, columns, columns);
    return mover.inPlaceOf(source, scan, rows.spread());
  }

  /** The node that keeps them for as long as this body runs. */
  Placed around(Placed body, Mover mover) {
    Plan with = new Plan.With(id, rows.plan().span(), name, rows.plan(), body.plan());
    return mover.inPlaceOf(body.plan(), with, Distributor.around(body));
  }
}
