package planwalk.executor.watch;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Address;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Phase;
import planwalk.executor.trace.Profile;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Standing;

/**
 * Takes one node's events, and numbers them all. It builds an event only if it will keep it, so an
 * unwatched run pays one test a page. In a first run the node's {@link Allowance} says which to
 * keep, and in a replay the {@link Listener} does.
 */
public final class Tracer {
  private final int node;
  private final Recorder recorder;
  private final boolean on;
  private final @Nullable Profiler profiler;
  private final int account;
  private final Allowance allowance;
  private long events;

  Tracer(int node, Recorder recorder) {
    this.node = node;
    this.recorder = recorder;
    this.on = recorder.isOn() && node >= 0;
    this.allowance = new Allowance(on ? recorder.journal().weight : 1);
    this.profiler = on ? recorder.journal().profiler : null;
    this.account = profiler == null ? Profiler.NOBODY : profiler.accountOf(node);
  }

  /**
   * The page of output with ids, if a picture may follow its rows. Ids are a further column to copy
   * and to spill, so a replay and the unrecorded part of a large run do without.
   */
  public Page identifyIfFollowed(Page page) {
    if (!recorder.isOn()) {
      return page;
    }
    boolean followed =
        recorder.journal().followsEveryRow || (profiler != null && allowance.wouldKeep());
    return followed ? identify(page) : page;
  }

  /** The page with a hidden id on each row, if the run is watched. */
  public Page identify(Page page) {
    boolean needsIds = recorder.isOn() && page.rowIds() == null;
    return needsIds ? page.withRowIds(recorder.freshRowIds(page.size())) : page;
  }

  /** Charges the time from now on to this node. It returns whom to {@link #handBackTo}. */
  public int takeOver() {
    return profiler == null ? Profiler.NOBODY : profiler.charge(account);
  }

  public void handBackTo(int reader) {
    if (profiler != null) {
      profiler.charge(reader);
    }
  }

  /** Reports the start or end of a run of the node, or of a step that it repeats. */
  public void phase(Supplier<Event> event) {
    phase(Standing.START.phase(), event);
  }

  /** Reports the start of a phase, which is kept if others of its kind have left room for it. */
  public void phase(Phase next, Supplier<Event> event) {
    if (on) {
      allowance.begin(next);
      part(event);
      allowance.began();
    }
  }

  /** Reports a phase that works on the spill files at this path. */
  public void pair(Phase next, List<Integer> path, Side build, Supplier<Event> event) {
    if (on) {
      if (profiler != null && path.size() == 1) {
        profiler.pairBegan(recorder.task(), node, path.getFirst(), recorder.journal().ticks);
      }
      allowance.turnToPair(path, build);
      phase(next, event);
    }
  }

  /** Reports the start of a part of the present phase, such as the probing of a pair's table. */
  public void part(Supplier<Event> event) {
    if (on) {
      allowance.beginPart();
      page(Sampler.ROWS_OF_A_LONG_PAGE, event);
    }
  }

  /** Says whose rows are being partitioned. The second side's begin a part of their own. */
  public void splitting(Side side) {
    if (on) {
      allowance.splitting(side);
    }
  }

  /** Goes on in another phase, which has no event to begin it. */
  public void turnTo(Phase next) {
    if (on) {
      allowance.turnTo(next);
    }
  }

  /** Reports something that happened to a page of this many rows. */
  public void page(int rows, Supplier<Event> event) {
    if (on) {
      report(rows, null, event);
    }
  }

  /** Reports a page of output, whose rows are still counted if the event is not kept. */
  public void output(Page page, Supplier<Event> event) {
    if (on) {
      report(page.size(), page, event);
      allowance.produced(page.size());
    }
  }

  /**
   * Reports work on a page before it is done, ahead of the events of its output.
   *
   * @param begun the event as far as it is known
   * @return where to put the event once it is known, or null if it is not wanted
   */
  public @Nullable Place reserve(int rows, Supplier<Event> begun) {
    return on ? admit(rows, null, begun) : null;
  }

  /** Notes how full the partitions of the node's whole input are. */
  public void split(int partitions, IntFunction<Profile.Partition> partition) {
    if (profiler != null) {
      profiler.split(recorder.task(), node, partitions, partition);
    }
  }

  /** Notes how long the chains of a new hash table are. */
  public void chained(Supplier<Profiler.ChainSample> sample) {
    if (profiler != null) {
      profiler.chained(node, sample);
    }
  }

  private void report(int rows, @Nullable Page output, Supplier<Event> event) {
    Place place = admit(rows, output, event);
    if (place != null) {
      place.fill(event);
    }
  }

  private @Nullable Place admit(int rows, @Nullable Page output, Supplier<Event> event) {
    Journal journal = recorder.journal();
    long tick = journal.ticks++;
    long number = events++;
    if (journal.listener != null) {
      var address = new Address(recorder.task(), node, number);
      Listener.Answer answer =
          journal.ask(journal.listener, new Point(recorder, tick, address, event, output));
      if (answer == Listener.Answer.PASS || answer == Listener.Answer.STOP) {
        return null;
      }
      journal.standings.add(allowance.standing());
      return new Place(recorder.entry(tick, number), answer == Listener.Answer.KEEP_WHOLE);
    }
    if (profiler != null) {
      profiler.reached(tick);
    }
    if (allowance.spend(rows)) {
      return new Place(recorder.entry(tick, number), false);
    }
    Allowance.Gap opened = allowance.skip();
    if (opened != null) {
      Function<Event, Recording.Entry> entry = recorder.entry(tick, number);
      journal.entries.add(() -> Optional.of(entry.apply(opened.describe(node))));
    }
    return null;
  }

  /** An event's place in the recording. */
  public final class Place {
    private final boolean whole;
    private @Nullable Event event;

    private Place(Function<Event, Recording.Entry> entry, boolean whole) {
      this.whole = whole;
      recorder.journal().unfinished++;
      recorder.journal().entries.add(() -> Optional.ofNullable(event).map(entry));
    }

    public void fill(Supplier<Event> known) {
      try {
        event = recorder.aside(whole, known);
      } finally {
        recorder.journal().unfinished--;
      }
    }
  }
}
