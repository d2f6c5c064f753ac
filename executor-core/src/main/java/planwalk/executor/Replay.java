package planwalk.executor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Address;
import planwalk.executor.trace.Profile;
import planwalk.executor.trace.Recording;
import planwalk.executor.watch.Journal;
import planwalk.executor.watch.Listener;
import planwalk.executor.watch.Listener.Answer;
import planwalk.executor.watch.Meters;
import planwalk.executor.watch.Point;

/**
 * Runs a recorded plan again, exactly as it ran, to look at what the recording left out. Points are
 * given by their <i>tick</i>: the number of events before them. Each call is one run from the
 * start, which ends as soon as it has its answer. Any thread may call, and a cancellation is
 * raised.
 */
public final class Replay {
  private final PhysicalPlan plan;
  private final RunOptions options;
  private final Profile profile;
  private final Map<Long, Profile.Mark> marks;

  /** The options have their seed. A replay never outlasts its run, so it needs no timeout. */
  Replay(PhysicalPlan plan, RunOptions options, Profile profile) {
    this.plan = plan;
    this.options = options.withoutTimeout();
    this.profile = profile;
    this.marks =
        profile.marks().stream().collect(Collectors.toMap(Profile.Mark::tick, mark -> mark));
  }

  public Profile profile() {
    return profile;
  }

  /** How many points the run has. */
  public long ticks() {
    return profile.ticks();
  }

  /** The events from one tick up to another, with all the rows of those that are in focus. */
  public Stretch stretch(long from, long to, Predicate<Point> inFocus, Cancellation cancellation) {
    List<Boolean> whole = new ArrayList<>();
    Journal journal =
        follow(
            from,
            to,
            point -> {
              whole.add(inFocus.test(point));
              return whole.getLast() ? Answer.KEEP_WHOLE : Answer.KEEP;
            },
            cancellation);
    List<Recording.Entry> entries = journal.recording().entries();
    var standings = journal.standings();
    List<Stretch.Detail> details = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      details.add(new Stretch.Detail(entries.get(i), standings.get(i), whole.get(i)));
    }
    return new Stretch(List.copyOf(details));
  }

  /** The first point after a tick at which a test holds. To include the first point, give -1. */
  public OptionalLong next(long after, Predicate<Point> test, Cancellation cancellation) {
    return first(
            after + 1,
            point -> test.test(point) ? Optional.of(point.tick()) : Optional.empty(),
            cancellation)
        .map(OptionalLong::of)
        .orElse(OptionalLong.empty());
  }

  /** The last point before a tick at which a test holds. */
  public OptionalLong previous(long before, Predicate<Point> test, Cancellation cancellation) {
    AtomicLong last = new AtomicLong(-1);
    follow(
        0,
        before,
        point -> {
          if (test.test(point)) {
            last.set(point.tick());
          }
          return Answer.PASS;
        },
        cancellation);
    return last.get() < 0 ? OptionalLong.empty() : OptionalLong.of(last.get());
  }

  /** The first thing that a look finds, at a tick or after it. The engine waits during a look. */
  public <T> Optional<T> first(
      long from, Function<Point, Optional<T>> look, Cancellation cancellation) {
    AtomicReference<T> found = new AtomicReference<>();
    follow(
        from,
        ticks(),
        point -> {
          look.apply(point).ifPresent(found::set);
          return found.get() == null ? Answer.PASS : Answer.STOP;
        },
        cancellation);
    return Optional.ofNullable(found.get());
  }

  public Optional<Address> addressOf(long tick, Cancellation cancellation) {
    return first(tick, point -> Optional.of(point.address()), cancellation);
  }

  /** The point at an address, or its node's last if that has fewer events. None if it never ran. */
  public OptionalLong tickOf(Address address, Cancellation cancellation) {
    AtomicLong last = new AtomicLong(-1);
    follow(
        0,
        ticks(),
        point -> {
          Address here = point.address();
          if (here.node() == address.node() && here.task().equals(address.task())) {
            last.set(point.tick());
          }
          return here.equals(address) ? Answer.STOP : Answer.PASS;
        },
        cancellation);
    return last.get() < 0 ? OptionalLong.empty() : OptionalLong.of(last.get());
  }

  private Journal follow(long from, long to, Listener listener, Cancellation cancellation) {
    long end = Math.min(to, ticks());
    Meters meters = new Meters();
    AtomicLong reached = new AtomicLong(-1);
    Listener within =
        point -> {
          long tick = point.tick();
          if (tick >= end) {
            return Answer.STOP;
          }
          checkRepeats(tick, meters);
          reached.setPlain(tick);
          return tick < from ? Answer.PASS : listener.at(point);
        };
    Journal journal = Journal.ofReplay(options.seed().orElseThrow(), within);
    if (from < end) {
      Optional<SqlException> error = Engine.replay(plan, options, cancellation, journal, meters);
      cancellation.check();
      journal.recording();
      // An error after the last point is the one that ended the first run too.
      if (!journal.isComplete() && reached.get() < end - 1) {
        throw error.orElseGet(() -> strayed(reached.get()));
      }
    }
    return journal;
  }

  private void checkRepeats(long tick, Meters meters) {
    Profile.Mark mark = marks.get(tick);
    if (mark != null
        && (mark.pageReads() != meters.pageReads() || mark.pageWrites() != meters.pageWrites())) {
      throw strayed(tick);
    }
  }

  private static SqlException strayed(long tick) {
    return new SqlException(
            SqlState.INTERNAL_ERROR, "the replay differs from the run by event " + (tick + 1))
        .withHint("This is a fault in Planwalk, not in your SQL.");
  }
}
