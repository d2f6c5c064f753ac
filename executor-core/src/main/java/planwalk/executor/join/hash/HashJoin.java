package planwalk.executor.join.hash;

import java.util.List;
import planwalk.executor.expression.Scalar;
import planwalk.executor.join.Block;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.Matcher;
import planwalk.executor.join.loop.BlockLoop;
import planwalk.executor.joinfilter.JoinFilters;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.runtime.Frames;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;
import planwalk.executor.spill.Spread;

/**
 * The hash joins.
 *
 * <ol>
 *   <li><b>Build.</b> Hold the build side in B − 2 frames, and chain it into a hash table.
 *   <li><b>Probe.</b> Send the keys down to the scans of the other side, and look up each row.
 *   <li><b>Spill.</b> If the frames run out, split both sides on the key, so that rows that match
 *       land in the same pair of partitions. The hybrid join keeps partition 0 in memory and probes
 *       it at once. Grace keeps none, and splits without even trying to build.
 *   <li>Join each pair in the same way, with its smaller side as the build side.
 *   <li><b>Skew.</b> No split can part the rows of one key, so those are joined a block at a time.
 * </ol>
 *
 * <p>A NULL key is never looked up. {@link Matcher} decides what its row comes to.
 */
public record HashJoin(JoinSteps steps, JoinMethod.Hash method, Operator build, Operator probe)
    implements Operator {
  @Override
  public void run(Sink sink) {
    List<Scalar> keys = steps.node.spec().keys().stream().map(key -> key.of(steps.held)).toList();
    Spread spread = steps.execution.spread(steps.node.input(steps.held), keys);
    if (keys.isEmpty()) {
      // Only a mark's test is hashed. A NULL in it must meet every row, so there is no way to
      // split.
      joinInBlocks(steps, spread, probe, false, BuildFacts.EMPTY).run(build, sink);
      return;
    }
    try (BuildSide side = new BuildSide(steps, method, spread, method.expectedBuildRows(), null)) {
      join(side, build, probe, sink);
    }
  }

  /** Joins the whole inputs, or one pair of partitions. */
  private void join(BuildSide side, Operator buildRows, Operator probeRows, Sink sink) {
    JoinSteps join = side.join();
    side.read(buildRows);
    Partitions builds = side.partitions();
    if (builds == null) {
      Block block = side.hashRowsInMemory();
      try (var _ = sendKeysDown(block, side.isWholeInput())) {
        join.stream(probeRows, block, sink);
      }
      return;
    }
    try (Partitions probes = new Partitions(join, join.streamed, builds.spread(), builds.count())) {
      if (side.keepsFirst()) {
        probeFirstAndSplit(side, probeRows, probes, sink);
      } else {
        probeRows.run(() -> probes::add);
      }
      probes.finish();
      HashReporter.partitioned(join, builds, probes, side.keepsFirst());
      for (int i = side.keepsFirst() ? 1 : 0; i < builds.count(); i++) {
        boolean smallerProbe = probes.get(i).pageCount() < builds.get(i).pageCount();
        if (smallerProbe && mayFlip(join)) {
          joinPair(join.flipped(), probes, builds, i, side.facts(), sink);
        } else {
          joinPair(join, builds, probes, i, side.facts(), sink);
        }
      }
    }
  }

  /** A key that failed must still meet a probe row, for its error to be raised. */
  private JoinFilters.Sent sendKeysDown(Block block, boolean isWholeInput) {
    JoinFilters filters = steps.execution.joinFilters();
    boolean mayFilter = steps.execution.options().shortcuts() && !steps.keys.errors().isPending();
    return isWholeInput && mayFilter
        ? filters.send(steps.node, block.rows().keys(), steps.memory.forRows())
        : filters.none(steps.memory.forRows());
  }

  private static void probeFirstAndSplit(
      BuildSide side, Operator probeRows, Partitions probes, Sink sink) {
    JoinSteps join = side.join();
    Block first = side.hashRowsInMemory();
    probeRows.run(sink.through(out -> page -> join.meet(probes.addAllButFirst(page), first, out)));
    join.settleHeld(first, sink);
    side.freeFrames();
  }

  private boolean mayFlip(JoinSteps join) {
    return method.canServe(join.node.spec(), join.streamed);
  }

  private void joinPair(
      JoinSteps join, Partitions builds, Partitions probes, int i, BuildFacts facts, Sink sink) {
    Spread inside = builds.spread().inside(i, builds.count());
    Operator buildRows = join.reader(join.held, builds.get(i));
    Operator probeRows = join.reader(join.streamed, probes.get(i));
    long rows = builds.get(i).rowCount();
    boolean unsplittable = builds.hasOneKey(i) || inside.isSpent();
    HashReporter.pairBegan(join, inside, unsplittable);
    if (unsplittable && rows > 0 && !method.distinctBuild()) {
      joinInBlocks(join, inside, probeRows, true, facts).run(buildRows, sink);
      return;
    }
    try (BuildSide side = new BuildSide(join, method, inside, rows, facts)) {
      join(side, buildRows, probeRows, sink);
    }
  }

  private static BlockLoop joinInBlocks(
      JoinSteps join, Spread spread, Operator probeRows, boolean stored, BuildFacts facts) {
    Frames frames = join.newFrames();
    return new BlockLoop(
        join,
        frames,
        probeRows,
        stored,
        facts,
        (rows, known) -> BuildSide.hash(join, rows, spread, frames, known));
  }
}
