package planwalk.executor.joinfilter;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import planwalk.executor.joinfilter.Routes.Target;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.table.Table;
import planwalk.executor.type.Type;
import planwalk.executor.watch.Meters;

/**
 * The join filters in force in one task. Once a hash join has built, it knows which keys can match.
 * It tells the scans that feed its probe, and they drop the other rows before anything is copied,
 * joined or grouped.
 */
public final class JoinFilters {
  /** A smaller table is read in less time than a filter takes to make and try. */
  private static final int FEWEST_ROWS = 8192;

  /** The keys of a whole table of more rows than this are not worth a look: few will be missing. */
  private static final int MOST_UNFILTERED_KEYS = 4096;

  private final IdentityHashMap<PhysicalPlan.Scan, List<Sieve.Test>> byScan =
      new IdentityHashMap<>();

  /** One join's filters, which are in force until this is closed. */
  public final class Sent implements AutoCloseable {
    private final Reservation memory;
    private final List<Sieve.Test> tests = new ArrayList<>();

    private Sent(Reservation memory) {
      this.memory = memory;
    }

    private void add(PhysicalPlan.Scan scan, Sieve.Test test) {
      tests.add(test);
      synchronized (byScan) {
        byScan.computeIfAbsent(scan, _ -> new ArrayList<>()).add(test);
      }
    }

    @Override
    public void close() {
      synchronized (byScan) {
        byScan.values().forEach(inForce -> inForce.removeAll(tests));
      }
      memory.close();
    }
  }

  /** No filter, for a join that may send none. */
  public Sent none(Reservation memory) {
    return new Sent(memory);
  }

  /** Sends a filter on each key column, given the keys of the <em>whole</em> held side. */
  public Sent send(PhysicalPlan.Join join, Page heldKeys, Reservation memory) {
    Sent sent = new Sent(memory);
    Side streamed = join.held().other();
    List<JoinSpec.Key> keys = join.spec().keys();
    if (join.spec().kind().keepsUnmatched(streamed)
        || !Routes.areSafe(keys.stream().map(key -> key.of(streamed)))
        || isWholeTable(join.input(join.held()), heldKeys.size())) {
      return sent;
    }
    for (int i = 0; i < keys.size(); i++) {
      List<Target> targets = Routes.of(join.input(streamed), keys.get(i).of(streamed));
      targets.removeIf(target -> !pays(target, heldKeys.size()));
      KeyFilter filter =
          targets.isEmpty()
              ? null
              : KeyFilter.of(heldKeys.column(i), keys.get(i).nullSafe(), memory);
      if (filter != null) {
        targets.forEach(it -> sent.add(it.scan(), new Sieve.Test(join.id(), filter, it.column())));
      }
    }
    return sent;
  }

  /** The filters that a scan should apply as it now reads these rows of its table. */
  public Sieve sieveFor(PhysicalPlan.Scan scan, Table rows, Meters meters) {
    List<Sieve.Test> offered;
    synchronized (byScan) {
      offered = List.copyOf(byScan.getOrDefault(scan, List.of()));
    }
    return new Sieve(scan.id(), offered, rows, Positions.of(scan.columns()), meters);
  }

  private static boolean isWholeTable(PhysicalPlan held, int rows) {
    return rows > MOST_UNFILTERED_KEYS
        && held.source() instanceof PhysicalPlan.Scan scan
        && scan.table().rowCount() == rows;
  }

  /** Text is hashed to be tested, which is most of what the join itself would do with it. */
  private static boolean pays(Target target, int heldRows) {
    Type type = target.scan().types().get(target.column());
    return target.scan().table().rowCount() >= Math.max(FEWEST_ROWS, 2L * heldRows)
        && (type.storage() == Type.Storage.LONG || target.sparesWork());
  }
}
