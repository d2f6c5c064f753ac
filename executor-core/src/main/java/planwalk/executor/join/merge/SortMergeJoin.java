package planwalk.executor.join.merge;

import java.util.List;
import planwalk.executor.join.Block;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.loop.BlockLoop;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;

/**
 * The sort-merge join.
 *
 * <ol>
 *   <li><b>Sort</b> each side that is not in key order yet. Rows with a NULL key can match nothing,
 *       so they are settled on the way in and never sorted.
 *   <li><b>Refine.</b> If the runs of both sides fit in B − 1 frames, join during their last merge.
 *       If not, each side is first written out as one run.
 *   <li><b>Merge.</b> Hold the next few whole groups of equal keys from one side, and stream the
 *       other side up to the last of those keys.
 * </ol>
 *
 * <p>A group that outgrows the frames which the runs leave is joined by a {@link BlockLoop}.
 */
public final class SortMergeJoin implements Operator {
  private final JoinSteps join;
  private final JoinMethod.SortMerge method;
  private final Operator heldInput;
  private final Operator streamedInput;
  private BuildFacts facts = BuildFacts.EMPTY;

  public SortMergeJoin(
      JoinSteps join, JoinMethod.SortMerge method, Operator held, Operator streamed) {
    this.join = join;
    this.method = method;
    this.heldInput = held;
    this.streamedInput = streamed;
  }

  @Override
  public void run(Sink sink) {
    facts = BuildFacts.EMPTY;
    // A null-aware mark must know of every held row before it settles the first streamed one.
    boolean heldInOrder = method.inOrder().contains(join.held) && !join.node.spec().nullAwareKey();
    boolean streamedInOrder = method.inOrder().contains(join.streamed);
    try (SortedSide held = new SortedSide(join, join.held, heldInOrder);
        SortedSide streamed = new SortedSide(join, join.streamed, streamedInOrder)) {
      held.prepare(withoutNullKeys(join.held, heldInput, sink));
      streamed.prepare(withoutNullKeys(join.streamed, streamedInput, sink));
      int inputFrames = mergeRunsUntilTheyFit(held, streamed);
      join.execution.meters().framesHeld(inputFrames + 1L);
      held.open();
      streamed.open();
      RunOptions options = join.execution.options();
      // A group of up to one page stays in the frame that it was read into.
      merge(
          held,
          streamed,
          Math.max(options.rowsBeside(inputFrames + 1), options.rowsPerPage()),
          sink);
    }
  }

  /** Returns how many input frames the merge will need. */
  private int mergeRunsUntilTheyFit(SortedSide held, SortedSide streamed) {
    int most = join.execution.options().bufferPages().orElse(Integer.MAX_VALUE) - 1;
    held.mergeDownTo(most);
    streamed.mergeDownTo(most);
    if (!method.refine() || held.inputFrames() + streamed.inputFrames() > most) {
      held.mergeDownTo(1);
      streamed.mergeDownTo(1);
    }
    return held.inputFrames() + streamed.inputFrames();
  }

  private void merge(SortedSide held, SortedSide streamed, long groupRows, Sink sink) {
    while (held.hasRows()) {
      SortedSide.Key last = held.lastKeyOfPage();
      // The page's other groups are whole. Its last may run on into later pages.
      Page wholeGroups = held.takeBelow(last);
      KeyedRows rows = join.keys.of(join.held, wholeGroups);
      if (rows.size() > 0) {
        join.reporter.blockReady(0, rows, true);
      }
      join.stream(streamed.below(last), join.block(rows, new Cursors(rows), facts), sink);
      new BlockLoop(
              join,
              join.newFrames(groupRows),
              streamed.upTo(last),
              false,
              facts,
              (group, _) -> new Cursors(group))
          .run(held.upTo(last), sink);
    }
    if (join.matcher.kind().keepsUnmatched(join.streamed)
        || join.keys.errors().isPending()
        || !join.execution.options().shortcuts()) {
      join.stream(streamed.rest(), nothingHeld(), sink);
    }
  }

  /** The rows that have a key. Those that have none go straight to the output, if anywhere. */
  private Operator withoutNullKeys(Side side, Operator input, Sink output) {
    return sink ->
        input.run(
            sink.through(
                    next ->
                        page -> {
                          KeyedRows rows = join.keys.of(side, page);
                          facts = side == join.held ? facts.with(rows) : facts;
                          next.accept(setNullKeysAside(side, rows, output));
                        })
                .inOrder());
  }

  private Page setNullKeysAside(Side side, KeyedRows rows, Sink output) {
    boolean[] nullKeys = rows.nullKeys();
    if (nullKeys == null) {
      return rows.rows();
    }
    Page aside = rows.rows().select(Positions.where(nullKeys, true));
    if (side == join.held) {
      join.settleHeld(join.block(join.keys.of(side, aside), _ -> {}, facts), output);
    } else {
      join.stream(sink -> sink.send(aside), nothingHeld(), output);
    }
    return rows.rows().select(Positions.where(nullKeys, false));
  }

  private Block nothingHeld() {
    Page none = Page.concat(join.matcher.types(join.held), List.of());
    return join.block(join.keys.of(join.held, none), _ -> {}, facts);
  }
}
