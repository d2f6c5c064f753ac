package planwalk.planner.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongFunction;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.planner.Planner;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.settings.JoinStrategy;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;

/**
 * A run that wrote to disk, and a budget under which it does not. That budget has been tried: the
 * query is planned and run under it, as the user would do.
 */
final class Spill {
  private static final long KILOBYTE = 1 << 10;

  /** The search stops when the budget that works is within this share of one that does not. */
  private static final double CLOSE_ENOUGH = 0.15;

  private final Evidence evidence;
  private final Settings settings;

  private Spill(Evidence evidence) {
    this.evidence = evidence;
    this.settings = evidence.walk.settings();
  }

  static List<Finding> find(Evidence evidence) {
    long written = evidence.walk.outcome().counters().pageWrites();
    if (written == 0) {
      return List.of();
    }
    Outline plan = evidence.walk.planning().outline();
    List<Outline> spillers =
        evidence.events().stream()
            .filter(Event.Written.class::isInstance)
            .map(Event::node)
            .distinct()
            .flatMap(id -> plan.find(id).stream())
            .toList();
    Outline first = spillers.isEmpty() ? plan : spillers.getFirst();
    String who =
        switch (spillers.size()) {
          case 0 -> "The run";
          case 1 -> "The " + first.title().toLowerCase(Locale.ROOT);
          default -> spillers.size() + " operators";
        };
    String sentence =
        "The run wrote %s to disk. %s"
            .formatted(Words.count(written, "page"), new Spill(evidence).remedy());
    return List.of(
        new Finding(Finding.Kind.SPILL, who + " spilled", sentence, first.id(), first.span()));
  }

  private String remedy() {
    Settings anyBytes =
        settings.with(Setting.MEMORY_LIMIT, Settings.DEFAULTS.show(Setting.MEMORY_LIMIT));
    Optional<Counters> unbounded = withoutSpill(anyBytes.with(Setting.BUFFER_PAGES, "auto"));
    if (unbounded.isEmpty()) {
      return settings.joinStrategy() == JoinStrategy.GRACE_HASH
          ? "No budget avoids that, as a Grace hash join always writes its partitions."
          : "It does so even with all the memory that this machine has free.";
    }
    List<String> changes = new ArrayList<>();
    Settings enough = anyBytes;
    if (settings.bufferPages().isPresent()) {
      long now = settings.bufferPages().getAsInt();
      LongFunction<Settings> frames = it -> anyBytes.with(Setting.BUFFER_PAGES, Long.toString(it));
      OptionalLong found = least(now, unbounded.get().peakPages(), frames);
      enough =
          found.isPresent()
              ? frames.apply(found.getAsLong())
              : anyBytes.with(Setting.BUFFER_PAGES, "auto");
      note(enough, Setting.BUFFER_PAGES, changes);
    }
    if (!anyBytes.equals(settings)) {
      Settings withFrames = enough;
      long now = Math.ceilDiv(settings.runOptions().memoryLimit(), KILOBYTE);
      LongFunction<Settings> bytes = it -> withFrames.with(Setting.MEMORY_LIMIT, rounded(it));
      OptionalLong found = least(now, 2 * unbounded.get().peakBytes() / KILOBYTE, bytes);
      note(
          found.isPresent() ? bytes.apply(found.getAsLong()) : withFrames,
          Setting.MEMORY_LIMIT,
          changes);
    }
    return changes.isEmpty()
        ? "A rerun wrote none, as more of this machine's memory was free."
        : "A rerun with %s wrote none.".formatted(String.join(" and ", changes));
  }

  private void note(Settings enough, Setting setting, List<String> changes) {
    if (!enough.show(setting).equals(settings.show(setting))) {
      changes.add(enough.assignment(setting));
    }
  }

  /** Doubles a guess until it is enough, and then bisects. What it gives has been seen to work. */
  private OptionalLong least(long now, long guess, LongFunction<Settings> budget) {
    if (!budget.apply(now).equals(settings) && withoutSpill(budget.apply(now)).isPresent()) {
      return OptionalLong.of(now);
    }
    long fails = now;
    long works = Math.max(guess, now + 1);
    for (int doublings = 0; withoutSpill(budget.apply(works)).isEmpty(); doublings++) {
      if (doublings == 4) {
        return OptionalLong.empty();
      }
      fails = works;
      works *= 2;
    }
    while (works - fails > 1 && (works <= 32 || works - fails > works * CLOSE_ENOUGH)) {
      long middle = (fails + works) / 2;
      if (withoutSpill(budget.apply(middle)).isPresent()) {
        works = middle;
      } else {
        fails = middle;
      }
    }
    return OptionalLong.of(works);
  }

  private static String rounded(long kilobytes) {
    return kilobytes < 4 * KILOBYTE ? kilobytes + "kB" : Math.ceilDiv(kilobytes, KILOBYTE) + "MB";
  }

  /** Tries a budget the way that the walk was run: watched on one thread, or not. */
  private Optional<Counters> withoutSpill(Settings budget) {
    // With no room on disk, a run that spills ends at its first write.
    RunOptions options = budget.with(Setting.DISK_LIMIT, "1B").runOptions();
    PhysicalPlan plan =
        Planner.plan(evidence.walk.planning().query(0), budget, evidence.cancellation).physical();
    Outcome outcome =
        evidence.walk.outcome().recording().entries().isEmpty()
            ? Engine.run(plan, options, evidence.cancellation)
            : Engine.record(plan, options, evidence.cancellation);
    evidence.cancellation.check();
    return Optional.of(outcome.counters())
        .filter(counters -> outcome.error().isEmpty() && counters.pageWrites() == 0);
  }
}
