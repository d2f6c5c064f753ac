package planwalk.executor.join.loop;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.Block;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.join.CandidateFinder;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.MatchBits;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Crew;
import planwalk.executor.runtime.Frames;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;
import planwalk.executor.runtime.Uninterrupted;
import planwalk.executor.spill.SpillFile;
import planwalk.executor.spill.SpilledRows;

/**
 * Holds the outer side a block at a time, and streams the whole inner side past each block. It
 * always fits, and with blocks of B − 2 frames it costs M + ⌈M / (B − 2)⌉ × N pages. The hash and
 * merge joins fall back on it for a key with more rows than memory.
 *
 * <p>A block's rows are settled after its pass. An inner row might match in any block, so its match
 * bits are kept across all of them, and it is settled during the last.
 */
public final class BlockLoop {
  /** Says how the rows of a block will be searched. */
  @FunctionalInterface
  public interface Search {
    CandidateFinder of(KeyedRows block, BuildFacts facts);
  }

  private final JoinSteps join;
  private final Frames frames;
  private final Search search;
  private final Reservation bitsMemory;
  private final List<MatchBits> innerBits = new ArrayList<>();
  private final Uninterrupted leftRowsSearch = new Uninterrupted();
  private Operator inner;
  private boolean innerIsStored;
  private @Nullable SpillFile innerFile;
  private BuildFacts facts;
  private int blocks;
  private int innerPage;

  /** An inner side that is stored gives the same pages each time, at no cost but reading them. */
  public BlockLoop(
      JoinSteps join,
      Frames frames,
      Operator inner,
      boolean innerIsStored,
      BuildFacts facts,
      Search search) {
    this.join = join;
    this.frames = frames;
    this.inner = inner;
    this.innerIsStored = innerIsStored;
    this.facts = facts;
    this.search = search;
    this.bitsMemory = join.memory.forFrames();
  }

  public void run(Operator outer, Sink sink) {
    try (frames;
        bitsMemory;
        WaitingRows waiting = new WaitingRows(join, frames)) {
      Operator rest = holdsOnAllThreads() ? waiting.holdFirstBlock(outer) : outer;
      rest.run(Sink.serial(page -> hold(page, sink)));
      if (blocks > 0) {
        pass(nextBlock(true), true, sink);
      } else if (frames.rowCount() > 0 || join.matcher.kind().keepsUnmatched(join.streamed)) {
        join.stream(inner, nextBlock(true), sink);
      }
    } finally {
      if (innerFile != null) {
        innerFile.close();
      }
    }
  }

  /** A hash join with no key to split on expects one block, and a large one. */
  private boolean holdsOnAllThreads() {
    return join.node.method() instanceof JoinMethod.Hash
        && join.node.spec().keys().isEmpty()
        && Crew.worksAtOnce(join.execution, 2);
  }

  private void hold(Page page, Sink sink) {
    for (Page rest = join.hold(page, frames); rest.size() > 0; rest = join.hold(rest, frames)) {
      pass(nextBlock(false), false, sink);
      frames.close();
    }
  }

  private Block nextBlock(boolean last) {
    KeyedRows rows = join.takeRows(frames);
    facts = facts.with(rows);
    join.reporter.blockReady(blocks++, rows, last);
    return join.block(rows, search.of(rows, facts), facts);
  }

  private void pass(Block block, boolean last, Sink sink) {
    if (!innerIsStored) {
      storeInner();
    }
    innerPage = 0;
    Lane out = join.matcher.whileSearching(leftRowsSearch, sink.open());
    inner.run(Sink.serial(page -> join.meet(page, bitsOfNext(page), block, last, out)));
    out.close();
    if (last || join.held == Side.LEFT) {
      leftRowsSearch.end();
    }
    join.settleHeld(block, sink);
  }

  private MatchBits bitsOfNext(Page page) {
    if (innerPage == innerBits.size()) {
      innerBits.add(join.matcher.newBits(join.streamed, page.size()));
      bitsMemory.insist(innerBits.getLast().bytes());
    }
    return innerBits.get(innerPage++);
  }

  private void storeInner() {
    innerFile = join.execution.newSpillFile(join.memory);
    SpilledRows stored =
        innerFile.newList(
            join.matcher.types(join.streamed),
            page -> join.reporter.written(join.streamed, 0, page));
    join.execution.listed(join.store(join.streamed), "Inner rows", stored);
    inner.run(Sink.serial(stored::add));
    stored.flush();
    inner = join.reader(join.streamed, stored);
    innerIsStored = true;
  }
}
