package planwalk.executor.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Dice;
import planwalk.executor.trace.Profile;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Standing;

/**
 * What all the tasks of a watched run write to. A first run keeps what its tracers' allowances let
 * in, and a profile. A replay keeps what its listener asks for. Either has only one thread.
 */
public final class Journal {
  /** The nodes of a larger plan share the allowances of this many, so the recording stays small. */
  private static final int FULLY_RECORDED_NODES = 60;

  final Dice dice;
  final int weight;
  final @Nullable Profiler profiler;
  final @Nullable Listener listener;

  /** Whether all rows get ids, and not only those of the pages that are kept as they set out. */
  final boolean followsEveryRow;

  final List<Supplier<Optional<Recording.Entry>>> entries = new ArrayList<>();
  final List<Standing> standings = new ArrayList<>();
  long ticks;
  long nextRowId;

  /** Events that have their place, but are not yet complete. */
  int unfinished;

  private boolean stopped;
  private @Nullable RuntimeException listenersFault;

  private Journal(
      long seed,
      @Nullable Profiler profiler,
      @Nullable Listener listener,
      boolean followsEveryRow,
      int weight) {
    this.weight = weight;
    this.followsEveryRow = followsEveryRow;
    this.dice = new Dice(seed);
    this.profiler = profiler;
    this.listener = listener;
  }

  public static Journal ofFirstRun(long seed, Meters meters, boolean followsEveryRow, int nodes) {
    int weight = Math.ceilDiv(nodes, FULLY_RECORDED_NODES);
    return new Journal(seed, new Profiler(meters), null, followsEveryRow, weight);
  }

  public static Journal ofReplay(long seed, Listener listener) {
    return new Journal(seed, null, listener, false, 1);
  }

  /** A fault waits for the run to unwind, as operators expect none where they report. */
  Listener.Answer ask(Listener asked, Point point) {
    Listener.Answer answer = Listener.Answer.STOP;
    try {
      answer = stopped ? answer : asked.at(point);
    } catch (RuntimeException fault) {
      listenersFault = fault;
    }
    stopped = answer == Listener.Answer.STOP;
    return answer;
  }

  /** Whether the listener has all that it wants. */
  public boolean isComplete() {
    return stopped && unfinished == 0;
  }

  /** The events that were kept, once the run has ended. It raises what the listener raised. */
  public Recording recording() {
    if (listenersFault != null) {
      throw listenersFault;
    }
    return new Recording(entries.stream().flatMap(entry -> entry.get().stream()).toList());
  }

  /** Where its node stood at each event that a replay kept. */
  public List<Standing> standings() {
    return List.copyOf(standings);
  }

  public Optional<Profile> profile() {
    return Optional.ofNullable(profiler).map(it -> it.finish(ticks));
  }
}
