package planwalk.planner.settings;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.HashFunction;
import planwalk.executor.plan.RunOptions;

/** A value for every {@link Setting}. It is immutable, and every value in it has been checked. */
public final class Settings {
  public static final Settings DEFAULTS = new Settings(Map.of(), null);

  /** Pages and frames so small that a few dozen rows spill, and sums that can be done by hand. */
  public static final Settings CLASSROOM =
      DEFAULTS
          .with(Setting.ROWS_PER_PAGE, "3")
          .with(Setting.BUFFER_PAGES, "5")
          .with(Setting.THREADS, "1")
          .with(Setting.SHORTCUTS, "off")
          .with(Setting.HASH_FUNCTION, "modulo");

  /** Only the values that differ from the default. */
  private final Map<Setting, String> changed;

  private final @Nullable Circumstances pinned;

  private Settings(Map<Setting, String> changed, @Nullable Circumstances pinned) {
    this.changed = Map.copyOf(changed);
    this.pinned = pinned;
  }

  /** The same settings, under which every recorded run meets these circumstances. */
  public Settings pinnedTo(Circumstances circumstances) {
    return new Settings(changed, circumstances);
  }

  /** What a walk's settings are pinned to. A session's are pinned only if it is a saved walk's. */
  public Optional<Circumstances> circumstances() {
    return Optional.ofNullable(pinned);
  }

  /** The time that a statement sees. */
  public LocalDateTime clock() {
    return circumstances().map(Circumstances::clock).orElseGet(Circumstances::timeNow);
  }

  /** These settings with one changed. Whatever {@link #show} prints is a valid value. */
  public Settings with(Setting setting, String value) {
    Map<Setting, String> next = new EnumMap<>(Setting.class);
    next.putAll(changed);
    next.put(setting, setting.canonical(value));
    next.remove(setting, setting.defaultValue());
    return new Settings(next, pinned);
  }

  public Settings with(String name, String value) {
    return with(Setting.named(name), value);
  }

  /** These settings with each of these values, given by name. */
  public Settings with(Map<String, String> values) {
    Settings settings = this;
    for (Map.Entry<String, String> entry : values.entrySet()) {
      settings = settings.with(entry.getKey(), entry.getValue());
    }
    return settings;
  }

  public String show(Setting setting) {
    return changed.getOrDefault(setting, setting.defaultValue());
  }

  public String show(String name) {
    return show(Setting.named(name));
  }

  /** What follows SET to give a setting this value, such as {@code memory_limit = '64MB'}. */
  public String assignment(Setting setting) {
    String value = show(setting);
    return setting.sqlName() + " = " + (value.matches("\\d+") ? value : "'" + value + "'");
  }

  public int rowsPerPage() {
    return Integer.parseInt(show(Setting.ROWS_PER_PAGE));
  }

  /** B, or nothing when operators share the memory limit. */
  public OptionalInt bufferPages() {
    return countUnlessDefault(Setting.BUFFER_PAGES);
  }

  private int threads() {
    return Integer.parseInt(show(Setting.THREADS));
  }

  public boolean shortcuts() {
    return show(Setting.SHORTCUTS).equals("on");
  }

  private HashFunction hashFunction() {
    return choice(Setting.HASH_FUNCTION, HashFunction.class);
  }

  public boolean decorrelate() {
    return show(Setting.DECORRELATE).equals("on");
  }

  /** The number of steps after which rewriting stops, or nothing for all of them. */
  public OptionalInt rewriteSteps() {
    return countUnlessDefault(Setting.REWRITE_STEPS);
  }

  /** Whether IN and NOT IN are two-valued existence joins. */
  public boolean sparkSemantics() {
    return show(Setting.SEMANTICS).equals("spark");
  }

  public boolean joinOrderAsWritten() {
    return show(Setting.JOIN_ORDER).equals("as_written");
  }

  public JoinStrategy joinStrategy() {
    return choice(Setting.JOIN_STRATEGY, JoinStrategy.class);
  }

  public int workers() {
    return Integer.parseInt(show(Setting.WORKERS));
  }

  public JoinDistribution joinDistribution() {
    return choice(Setting.JOIN_DISTRIBUTION, JoinDistribution.class);
  }

  public boolean mergeRefinement() {
    return show(Setting.MERGE_REFINEMENT).equals("on");
  }

  /** As in PostgreSQL, a timeout of zero is none. */
  public Optional<Duration> timeout() {
    return Quantity.MILLISECONDS
        .amount(show(Setting.STATEMENT_TIMEOUT))
        .filter(millis -> millis > 0)
        .map(Duration::ofMillis);
  }

  /** What a run needs. Unless it is pinned, a limit left at {@code auto} is measured now. */
  public RunOptions runOptions() {
    long memoryLimit =
        bytes(Setting.MEMORY_LIMIT)
            .orElseGet(() -> pinned == null ? Circumstances.freeMemory() : pinned.memoryLimit());
    long diskLimit =
        bytes(Setting.DISK_LIMIT)
            .orElseGet(() -> pinned == null ? Circumstances.freeDisk() : pinned.diskLimit());
    RunOptions options =
        new RunOptions(
                rowsPerPage(),
                bufferPages(),
                memoryLimit,
                diskLimit,
                threads(),
                shortcuts(),
                hashFunction(),
                timeout())
            .withWorkers(workers());
    return pinned == null ? options : options.withSeed(pinned.seed());
  }

  private Optional<Long> bytes(Setting setting) {
    return Quantity.BYTES.amount(show(setting));
  }

  private OptionalInt countUnlessDefault(Setting setting) {
    String count = changed.get(setting);
    return count == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(count));
  }

  private <E extends Enum<E>> E choice(Setting setting, Class<E> choices) {
    return Enum.valueOf(choices, show(setting).toUpperCase(Locale.ROOT));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Settings settings && changed.equals(settings.changed);
  }

  @Override
  public int hashCode() {
    return changed.hashCode();
  }

  @Override
  public String toString() {
    return changed.toString();
  }
}
