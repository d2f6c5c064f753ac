package planwalk.executor.join.loop;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.join.Block;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.join.JoinKeys;
import planwalk.executor.join.JoinReporter;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.MatchBits;
import planwalk.executor.join.Matcher;
import planwalk.executor.join.Probe;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.EarlyStop;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;
import planwalk.executor.runtime.Uninterrupted;
import planwalk.executor.trace.Store;
import planwalk.executor.type.Field;
import planwalk.executor.watch.Inventory.Listing;

/**
 * Runs the right side again for each left row, with that row's values as its parameters. It is what
 * a subquery means, so it is the yardstick for every rewrite. To the {@link Matcher} it is a block
 * loop whose block is the one left row.
 */
public final class DependentJoinOperator implements Operator {
  private final PhysicalPlan.DependentJoin node;
  private final Operator left;
  private final Operator right;
  private final Execution execution;
  private final @Nullable Evaluator guard;
  private final JoinKeys keys;
  private final Matcher matcher;
  private final JoinReporter reporter;
  private final int[] boundColumns;
  private final Store bindValues;

  public DependentJoinOperator(
      PhysicalPlan.DependentJoin node, Operator left, Operator right, Execution execution) {
    this.node = node;
    this.left = left;
    this.right = right;
    this.execution = execution;
    this.guard = node.guard() == null ? null : execution.evaluator(node.guard());
    this.keys = new JoinKeys(node.spec().keys(), execution);
    int[] outputs = Positions.range(0, node.fields().size());
    this.matcher = new Matcher(node, node.spec(), Side.LEFT, outputs, execution);
    this.reporter = new JoinReporter(node, keys, matcher, execution);
    this.boundColumns = node.binds().stream().mapToInt(PhysicalPlan.Bind::column).toArray();
    List<Field> bound = Arrays.stream(boundColumns).mapToObj(node.left().fields()::get).toList();
    this.bindValues = new Store(node.id(), Store.Kind.BIND_VALUES, "Bind values", bound);
  }

  @Override
  public void run(Sink sink) {
    Lane out = sink.open();
    left.run(
        Sink.serial(
            page -> {
              for (int row = 0; row < page.size(); row++) {
                join(page.slice(row, 1), out);
              }
            }));
    out.close();
  }

  private void join(Page leftRow, Lane out) {
    execution.checkRunning();
    keys.errors().reset();
    KeyedRows row = keys.of(Side.LEFT, leftRow);
    MatchBits bits = new MatchBits(new boolean[1], new boolean[1]);
    Block block = new Block(row, bits, new AllPairs(row), BuildFacts.EMPTY);
    if (guard == null || guard.select(leftRow).length > 0) {
      for (PhysicalPlan.Bind bind : node.binds()) {
        execution.bindings().set(bind.slot(), leftRow.column(bind.column()).get(0));
      }
      if (!node.apply()) {
        execution.meters().subqueryRun();
      }
      Listing listing =
          execution.list(bindValues, () -> 1, () -> List.of(leftRow.project(boundColumns)));
      reporter.rerun(row, node);
      Uninterrupted search = new Uninterrupted();
      Lane pairs = matcher.whileSearching(search, out);
      try (listing) {
        EarlyStop.readWhile(right, page -> meet(page, block, pairs));
      }
      search.end();
    }
    reporter.settled(block, 0, 1);
    if (matcher.kind().tracks(Side.LEFT)) {
      out.accept(matcher.settle(Side.LEFT, row, block.bits(), block.facts(), 0, 1));
    }
  }

  /** Joins a page of the right side with the left row, and says whether more are needed. */
  private boolean meet(Page page, Block block, Lane out) {
    Probe probe =
        new Probe(matcher, block, keys.of(Side.RIGHT, page), MatchBits.UNUSED, out, _ -> {});
    probe.run();
    return !(probe.isHeldRowDecided(0) && execution.options().shortcuts());
  }
}
