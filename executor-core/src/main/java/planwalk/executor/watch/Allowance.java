package planwalk.executor.watch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Phase;
import planwalk.executor.trace.Standing;

/**
 * Follows a node through its phases, and says which events a first run keeps. Two allowances,
 * counted in rows shown, keep the recording of any run small: one for each kind of {@link Phase},
 * and one for each single phase or part of one.
 */
final class Allowance {
  private static final int ROWS_PER_PART = 400;

  /** How many times over each row counts against its kind of phase. */
  private final int weight;

  private final Map<Phase, Account> accounts = new HashMap<>();
  private Phase phase = Standing.START.phase();
  private Account account = accountOf(phase);
  private List<Integer> pair = List.of();
  private Side build = Side.LEFT;
  private long runs;
  private int leftInPart = ROWS_PER_PART;
  private boolean exhausted;
  private @Nullable Side splitSide;
  private @Nullable Gap gap;

  Allowance(int weight) {
    this.weight = weight;
  }

  private Account accountOf(Phase kind) {
    return accounts.computeIfAbsent(kind, _ -> new Account());
  }

  Standing standing() {
    return new Standing(phase, account.run == runs ? account.begun : 0, pair, build);
  }

  void begin(Phase next) {
    turnTo(next);
    if (next.kind() == Phase.Kind.PLAIN) {
      // What follows an unrecorded start would be taken for part of the run before.
      exhausted |= !hasRoom();
      pair = List.of();
      runs++;
    } else {
      account.begun = account.run == runs ? account.begun + 1 : 1;
      account.run = runs;
    }
  }

  /** Follows the event that began a phase. */
  void began() {
    if (gap != null) {
      gap.phases.merge(phase, 1L, Long::sum);
    }
  }

  void beginPart() {
    leftInPart = ROWS_PER_PART;
  }

  void splitting(Side side) {
    if (side != splitSide) {
      splitSide = side;
      beginPart();
      if (phase.kind() == Phase.Kind.SPLIT) {
        turnTo(new Phase(Phase.Kind.SPLIT, side, 0));
      }
    }
  }

  void turnTo(Phase next) {
    phase = next;
    account = accountOf(next);
  }

  void turnToPair(List<Integer> path, Side builds) {
    build = builds;
    pair = path;
  }

  private boolean hasRoom() {
    return !exhausted && account.spent < rowsKeptOf(phase.kind());
  }

  private static int rowsKeptOf(Phase.Kind kind) {
    return switch (kind) {
      case PLAIN, RUN, PAIR, BLOCK -> 4000;
      case HOT_PAIR, STRETCH -> 2400;
      case SPLIT, LAST_BLOCK -> 1200;
      case MERGE -> 800;
    };
  }

  boolean wouldKeep() {
    return leftInPart > 0 && hasRoom();
  }

  /** Whether an event about this many rows is kept. */
  boolean spend(int rows) {
    if (!wouldKeep()) {
      return false;
    }
    int cost = Math.max(1, Sampler.shownOf(rows));
    leftInPart -= cost;
    account.spent += cost * weight;
    gap = null;
    return true;
  }

  /** Counts an event that is not kept. It returns the gap if this event opens it. */
  @Nullable Gap skip() {
    if (gap != null) {
      gap.events++;
      return null;
    }
    gap = new Gap();
    return gap;
  }

  void produced(int rows) {
    if (gap != null) {
      gap.rowsProduced += rows;
    }
  }

  private static final class Account {
    int spent;

    /** How many phases of this kind have begun, and in which run of the node. */
    long begun;

    long run;
  }

  /** A stretch of events that were not kept. */
  static final class Gap {
    private final Map<Phase, Long> phases = new HashMap<>();
    private long events = 1;
    private long rowsProduced;

    Event describe(int node) {
      return new Event.Skipped(node, events, rowsProduced, Map.copyOf(phases));
    }
  }
}
