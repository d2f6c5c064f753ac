package planwalk.executor.join;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import planwalk.executor.memory.Reservation;
import planwalk.executor.memory.SpillFile;
import planwalk.executor.memory.SpilledRows;
import planwalk.executor.page.Page;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;

/**
 * Holds the outer side a block of B − 2 frames at a time, and streams the whole inner side past
 * each block. It always fits, at a cost of M + ⌈M / (B − 2)⌉ × N pages.
 *
 * <p>A block's rows are settled after its pass. An inner row might match in any block, so its match
 * bits are kept across all of them, and it is settled during the last.
 */
final class BlockLoop {
  private final JoinSteps join;
  private final BiFunction<KeyedRows, BuildFacts, Block> makeBlock;
  private final Frames frames;
  private final List<MatchBits> innerBits = new ArrayList<>();
  private Operator inner;
  private boolean innerIsStored;
  private @Nullable SpillFile innerFile;
  private BuildFacts facts;
  private int blocks;
  private int innerPage;

  /** An inner side that is stored gives the same pages each time, at no cost but reading them. */
  BlockLoop(
      JoinSteps join,
      Operator inner,
      boolean innerIsStored,
      BuildFacts facts,
      BiFunction<KeyedRows, BuildFacts, Block> makeBlock) {
    this.join = join;
    this.inner = inner;
    this.innerIsStored = innerIsStored;
    this.facts = facts;
    this.makeBlock = makeBlock;
    this.frames = join.newFrames();
  }

  void run(Operator outer, Sink sink) {
    try (frames) {
      outer.run(Sink.serial(page -> hold(page, sink)));
      Block last = nextBlock(true);
      if (blocks == 1) {
        join.stream(inner, last, sink);
      } else {
        pass(last, true, sink);
      }
    } finally {
      if (innerFile != null) {
        innerFile.close();
      }
    }
  }

  private void hold(Page page, Sink sink) {
    for (Page rest = frames.fill(page); rest.size() > 0; rest = frames.fill(rest)) {
      pass(nextBlock(false), false, sink);
      frames.close();
    }
  }

  private Block nextBlock(boolean last) {
    KeyedRows rows = join.keys.of(join.held, frames.takeRows());
    facts = facts.with(rows);
    join.reporter.blockReady(blocks++, rows, last);
    return makeBlock.apply(rows, facts);
  }

  private void pass(Block block, boolean last, Sink sink) {
    if (!innerIsStored) {
      storeInner();
    }
    innerPage = 0;
    Lane out = sink.open();
    inner.run(Sink.serial(page -> join.meet(page, bitsOfNext(page), block, last, out)));
    out.close();
    join.settleHeld(block, sink);
  }

  private MatchBits bitsOfNext(Page page) {
    if (innerPage == innerBits.size()) {
      innerBits.add(join.matcher.newBits(join.streamed, page.size()));
    }
    return innerBits.get(innerPage++);
  }

  private void storeInner() {
    innerFile = join.execution.disk().newFile();
    try (Reservation memory = join.execution.reserve("the join")) {
      SpilledRows stored = join.newSpill(join.streamed, 0, innerFile, memory);
      inner.run(Sink.serial(stored::add));
      stored.flush();
      inner = join.reader(join.streamed, stored);
      innerIsStored = true;
    }
  }
}
