package planwalk.executor.join;

import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.plan.HashFunction;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;

/**
 * The hash join.
 *
 * <ol>
 *   <li><b>Build.</b> Hold the build side in B − 2 frames, and chain it into a hash table.
 *   <li><b>Probe.</b> Look up each row of the other side.
 *   <li><b>Spill.</b> If the frames run out, split both sides B − 1 ways on the key, so that rows
 *       that match land in the same pair of partitions. Then join each pair in the same way.
 *   <li><b>Skew.</b> No split can part the rows of one key, so those are joined a block at a time.
 * </ol>
 *
 * <p>A NULL key is never looked up. {@link Matcher} decides what its row comes to.
 */
public final class HashJoin implements Operator {
  /** How many ways to split when memory is a budget of bytes, and there is no B. */
  private static final int AUTO_PARTITIONS = 32;

  /** Even splitting in two has used up a 64-bit key by now. */
  private static final int MAX_SPLITS = 64;

  private final JoinSteps join;
  private final Operator buildInput;
  private final Operator probeInput;

  public HashJoin(PhysicalPlan.Join node, Operator build, Operator probe, Execution execution) {
    this.join = new JoinSteps(node, execution);
    this.buildInput = build;
    this.probeInput = probe;
  }

  @Override
  public void run(Sink sink) {
    boolean modulo =
        join.execution.options().hashFunction() == HashFunction.MODULO && join.keys.isOneInteger();
    join(buildInput, probeInput, Spread.top(modulo), BuildFacts.EMPTY, sink);
  }

  /**
   * Joins the whole inputs, or one pair of partitions with the facts about the whole build side.
   */
  private void join(Operator build, Operator probe, Spread spread, BuildFacts facts, Sink sink) {
    try (BuildSide buildSide = new BuildSide(spread)) {
      build.run(() -> page -> buildSide.add(page.load()));
      Partitions spilled = buildSide.spilled;
      if (spilled == null) {
        KeyedRows rows = join.keys.of(join.held, buildSide.frames.takeRows());
        join.stream(probe, join.hashed(rows, spread, facts.with(rows)), sink);
      } else {
        joinPairs(spilled, probe, spread, spread.path().isEmpty() ? spilled.facts() : facts, sink);
      }
    }
  }

  private void joinPairs(
      Partitions builds, Operator probe, Spread spread, BuildFacts facts, Sink sink) {
    builds.finish();
    try (Partitions probes = new Partitions(join, join.streamed, spread, builds.count())) {
      probe.run(() -> page -> probes.add(page.load()));
      probes.finish();
      join.reporter.partitioned(spread, builds, probes);
      for (int i = 0; i < builds.count(); i++) {
        Spread inside = spread.inside(i, builds.count());
        Operator buildPart = join.reader(join.held, builds.get(i));
        Operator probePart = join.reader(join.streamed, probes.get(i));
        boolean unsplittable = builds.hasOneKey(i) || inside.path().size() == MAX_SPLITS;
        join.reporter.pairBegan(inside, unsplittable);
        if (unsplittable) {
          new BlockLoop(
                  join, probePart, true, facts, (rows, known) -> join.hashed(rows, inside, known))
              .run(buildPart, sink);
        } else {
          join(buildPart, probePart, inside, facts, sink);
        }
      }
    }
  }

  /** The build rows as they arrive: in frames while they fit, and from then on in partitions. */
  private final class BuildSide implements AutoCloseable {
    private final Spread spread;
    private final Frames frames = join.newFrames();
    private @Nullable Partitions spilled;

    BuildSide(Spread spread) {
      this.spread = spread;
    }

    synchronized void add(Page page) {
      Page rest = spilled == null ? frames.fill(page) : page;
      if (rest.size() > 0) {
        spilled = spilled == null ? spill(rest) : spilled;
        spilled.add(rest);
      }
    }

    private Partitions spill(Page overflow) {
      int count = join.execution.options().bufferPages().orElse(AUTO_PARTITIONS + 1) - 1;
      join.reporter.overflowed(spread, count, overflow);
      spilled = new Partitions(join, join.held, spread, count);
      frames.takePages().forEach(spilled::add);
      frames.close();
      return spilled;
    }

    @Override
    public void close() {
      frames.close();
      if (spilled != null) {
        spilled.close();
      }
    }
  }
}
