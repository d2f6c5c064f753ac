package planwalk.executor.join;

import planwalk.executor.memory.Reservation;
import planwalk.executor.memory.SpillFile;
import planwalk.executor.memory.SpilledRows;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;

/** The steps that the hash join and the block loop are both made of, for one join node. */
final class JoinSteps {
  final Execution execution;
  final Side held;
  final Side streamed;
  final JoinKeys keys;
  final Matcher matcher;
  final JoinReporter reporter;

  JoinSteps(PhysicalPlan.Join node, Execution execution) {
    this.execution = execution;
    this.held = node.held();
    this.streamed = held.other();
    this.keys = new JoinKeys(node.spec().keys(), execution);
    this.matcher = new Matcher(node, node.spec(), held, Positions.of(node.outputs()), execution);
    this.reporter = new JoinReporter(node, keys, matcher, execution);
  }

  /** Empty frames for the held side. */
  Frames newFrames() {
    return new Frames(matcher.types(held), execution, reporter);
  }

  /** A block whose rows are found through a hash table. */
  Block hashed(KeyedRows rows, Spread spread, BuildFacts facts) {
    HashTable table =
        new HashTable(rows, Slots.forRows(rows, spread, execution.options().shortcuts()));
    reporter.built(rows, table, facts);
    return new Block(rows, matcher.newBits(held, rows.size()), table, facts);
  }

  /** Joins the only block with the whole streamed side, on as many threads as that allows. */
  void stream(Operator input, Block block, Sink sink) {
    input.run(
        sink.through(
            out -> page -> meet(page, matcher.newBits(streamed, page.size()), block, true, out)));
    settleHeld(block, sink);
  }

  /** Joins one streamed page with a block. After the last block, the page's rows are settled. */
  void meet(Page page, MatchBits bits, Block block, boolean lastBlock, Lane out) {
    KeyedRows rows = keys.of(streamed, page);
    try (ProbeNotes notes = reporter.probing(rows, bits, block, lastBlock)) {
      new Probe(matcher, block, rows, bits, out, notes::matched).run();
      notes.complete();
    }
    if (lastBlock && matcher.kind().tracks(streamed)) {
      out.accept(matcher.settle(streamed, rows, bits, block.facts(), 0, rows.size()));
    }
  }

  /** Settles a block's rows, once the whole streamed side has gone past. */
  void settleHeld(Block block, Sink sink) {
    if (matcher.kind().tracks(held)) {
      PageSource.push(
          execution, block.rows().size(), (from, count) -> settle(block, (int) from, count), sink);
    }
  }

  private Page settle(Block block, int from, int count) {
    reporter.settled(block, from, count);
    return matcher.settle(held, block.rows(), block.bits(), block.facts(), from, count);
  }

  /** An empty list of one side's rows on disk. */
  SpilledRows newSpill(Side side, int partition, SpillFile file, Reservation memory) {
    return new SpilledRows(
        file,
        matcher.types(side),
        execution.options().rowsPerPage(),
        memory,
        page -> reporter.written(side, partition, page));
  }

  /** Reads spilled rows back, as if they were an input of the join. */
  Operator reader(Side side, SpilledRows rows) {
    PageSource.Pages pages =
        (from, _) -> {
          Page page = rows.read((int) (from / execution.options().rowsPerPage()));
          reporter.read(side, page);
          return page;
        };
    return sink -> PageSource.push(execution, rows.rowCount(), pages, sink);
  }
}
