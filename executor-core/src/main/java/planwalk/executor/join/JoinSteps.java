package planwalk.executor.join;

import static planwalk.executor.plan.RunOptions.INPUT_AND_OUTPUT_FRAMES;

import java.util.stream.Stream;
import planwalk.executor.expression.Scalar;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.CrewJobs;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Frames;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;
import planwalk.executor.runtime.Uninterrupted;
import planwalk.executor.spill.SpilledRows;
import planwalk.executor.trace.Store;

/** The steps that every algorithm is made of, for one join node with one side held. */
public final class JoinSteps {
  public final PhysicalPlan.Join node;
  public final Execution execution;
  public final OperatorMemory memory;
  public final Side held;
  public final Side streamed;
  public final JoinKeys keys;
  public final Matcher matcher;
  public final JoinReporter reporter;
  private final Peers peers;

  public JoinSteps(PhysicalPlan.Join node, Peers peers, Execution execution) {
    this(node, node.held(), peers, execution.memoryFor("the join"), execution);
  }

  private JoinSteps(
      PhysicalPlan.Join node, Side held, Peers peers, OperatorMemory memory, Execution execution) {
    this.node = node;
    this.execution = execution;
    this.memory = memory;
    this.held = held;
    this.peers = peers;
    this.streamed = held.other();
    this.keys = new JoinKeys(node.spec().keys(), peers.keyErrors(), execution);
    this.matcher = new Matcher(node, node.spec(), held, Positions.of(node.outputs()), execution);
    this.reporter = new JoinReporter(node, keys, matcher, execution);
  }

  /** The same join with the other side held. */
  public JoinSteps flipped() {
    return new JoinSteps(node, streamed, peers, memory, execution);
  }

  /** Frames for the rows of one side. */
  public Store store(Side side) {
    return new Store(node.id(), Store.Kind.FRAMES, "Frames", node.input(side).fields());
  }

  /** B − 2 empty frames for the held side. */
  public Frames newFrames() {
    return new Frames(store(held), INPUT_AND_OUTPUT_FRAMES, memory, execution);
  }

  /** Empty frames for at most this many rows of the held side. */
  public Frames newFrames(long rows) {
    return new Frames(store(held), INPUT_AND_OUTPUT_FRAMES, rows, memory, execution);
  }

  /** Holds as many of a page's rows as fit, and returns the rest. */
  public Page hold(Page page, Frames frames) {
    Page rest = frames.fill(page);
    if (rest.size() < page.size()) {
      reporter.held(page.slice(0, page.size() - rest.size()), frames.rowCount());
    }
    return rest;
  }

  /** Takes the rows out of the frames, as one long page with its keys. */
  public KeyedRows takeRows(Frames frames) {
    Jobs jobs = CrewJobs.forRows(execution, frames.rowCount());
    return keys.of(held, frames.takeRows(column -> !isKey(column)), jobs);
  }

  private boolean isKey(int heldColumn) {
    return Stream.concat(node.spec().keys().stream(), node.spec().testKeys().stream())
        .anyMatch(key -> key.of(held) instanceof Scalar.Input it && it.index() == heldColumn);
  }

  public Block block(KeyedRows rows, CandidateFinder finder, BuildFacts facts) {
    return new Block(rows, matcher.newBits(held, rows.size()), finder, onAllWorkers(facts));
  }

  /** What is known of the held rows, once that of any other workers is added. */
  public BuildFacts onAllWorkers(BuildFacts own) {
    return own.with(peers.facts().get());
  }

  /** Joins the only block with the whole streamed side, on as many threads as that allows. */
  public void stream(Operator input, Block block, Sink sink) {
    if (matcher.kind() == JoinKind.SINGLE && held == Side.LEFT) {
      // Two threads could each find a held row's first match, and neither see that it has two.
      Uninterrupted search = new Uninterrupted();
      Lane out = matcher.whileSearching(search, sink.open());
      input.run(Sink.serial(page -> meet(page, block, out)));
      out.close();
      search.end();
    } else {
      input.run(sink.through(out -> page -> meet(page, block, out)));
    }
    settleHeld(block, sink);
  }

  /** Joins a streamed page with the only block that it can match, and settles its rows. */
  public void meet(Page page, Block block, Lane out) {
    Uninterrupted search = new Uninterrupted();
    MatchBits bits = matcher.newBits(streamed, page.size());
    meet(page, bits, block, true, matcher.whileSearching(search, out));
    search.end();
  }

  /** Joins one streamed page with a block. After the last block, the page's rows are settled. */
  public void meet(Page page, MatchBits bits, Block block, boolean lastBlock, Lane out) {
    if (page.size() == 0) {
      return;
    }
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
  public void settleHeld(Block block, Sink sink) {
    if (matcher.kind().tracks(held)) {
      PageSource.push(
          execution, block.rows().size(), (from, count) -> settle(block, (int) from, count), sink);
    }
  }

  private Page settle(Block block, int from, int count) {
    reporter.settled(block, from, count);
    return matcher.settle(held, block.rows(), block.bits(), block.facts(), from, count);
  }

  /** Reads spilled rows back, as if they were an input of the join. */
  public Operator reader(Side side, SpilledRows rows) {
    return sink -> PageSource.push(execution, rows, page -> reporter.read(side, page), sink);
  }
}
