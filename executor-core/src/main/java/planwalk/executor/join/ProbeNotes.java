package planwalk.executor.join;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Fate.Emission;
import planwalk.executor.trace.Fate.Reason;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.watch.Sampler;
import planwalk.executor.watch.Tracer;

/** Watches the matches that one {@link Probe} finds, and on closing retells them row by row. */
sealed interface ProbeNotes extends AutoCloseable {
  default void matched(Pairs matches) {}

  /** Says that every row was searched, so that a row with no match noted really has none. */
  default void complete() {}

  @Override
  default void close() {}

  record Unwatched() implements ProbeNotes {}

  final class Watched implements ProbeNotes {
    private final int node;
    private final Tracer.Place place;
    private final Matcher matcher;
    private final Side side;
    private final KeyedRows rows;
    private final MatchBits bits;
    private final Block block;
    private final boolean lastBlock;
    private final boolean[] matchedEarlier;
    private final long[] matchCounts;
    private final boolean tracked;

    /** Each row's first few matches, chained backwards. A link is a match's position plus one. */
    private final int[] lastMatch;

    private int[] earlierMatch;
    private int[] heldRow;
    private int matchesNoted;
    private boolean complete;

    Watched(
        int node,
        Tracer.Place place,
        Matcher matcher,
        KeyedRows rows,
        MatchBits bits,
        Block block,
        boolean lastBlock) {
      this.node = node;
      this.place = place;
      this.matcher = matcher;
      this.side = matcher.heldSide().other();
      this.rows = rows;
      this.bits = bits;
      this.block = block;
      this.lastBlock = lastBlock;
      this.tracked = matcher.kind().tracks(side);
      this.matchedEarlier = tracked ? bits.matched().clone() : new boolean[rows.size()];
      this.matchCounts = new long[rows.size()];
      this.lastMatch = new int[rows.size()];
      this.earlierMatch = new int[rows.size() + 1];
      this.heldRow = new int[rows.size() + 1];
    }

    @Override
    public void matched(Pairs matches) {
      for (int pair = 0; pair < matches.size(); pair++) {
        int row = matches.streamed()[pair];
        if (matchCounts[row]++ < Sampler.MOST_SHOWN) {
          note(row, matches.held()[pair]);
        }
      }
    }

    private void note(int row, int held) {
      if (matchesNoted == heldRow.length) {
        heldRow = Arrays.copyOf(heldRow, 2 * matchesNoted);
        earlierMatch = Arrays.copyOf(earlierMatch, 2 * matchesNoted);
      }
      heldRow[matchesNoted] = held;
      earlierMatch[matchesNoted] = lastMatch[row];
      lastMatch[row] = ++matchesNoted;
    }

    private int[] firstMatches(int row) {
      int[] held = new int[(int) Math.min(matchCounts[row], Sampler.MOST_SHOWN)];
      for (int i = held.length - 1, link = lastMatch[row]; i >= 0; i--) {
        held[i] = heldRow[link - 1];
        link = earlierMatch[link - 1];
      }
      return held;
    }

    @Override
    public void complete() {
      complete = true;
    }

    @Override
    public void close() {
      place.fill(() -> new Event.Probed(node, lookups(), rows.size()));
    }

    private List<Event.Lookup> lookups() {
      List<Event.Lookup> lookups = new ArrayList<>();
      int[] picked = Sampler.varied(rows.size(), this::reason).toArray();
      List<Row> copies = rows.samples(picked);
      for (int i = 0; i < picked.length; i++) {
        int row = picked[i];
        if (complete || matchCounts[row] > 0) {
          lookups.add(lookup(row, copies.get(i)));
        }
        if (reason(row) == Reason.SECOND_MATCH) {
          break;
        }
      }
      return List.copyOf(lookups);
    }

    private Event.Lookup lookup(int row, Row copy) {
      Event.Slot slot = block.finder().slotOf(rows, row);
      List<Row> shown = block.rows().samples(firstMatches(row));
      return new Event.Lookup(fate(row, copy), slot, new Rows(shown, matchCounts[row]));
    }

    private Fate fate(int row, Row shown) {
      Reason reason = reason(row);
      Fate settled = Fates.settled(matcher, side, shown, reason);
      boolean emitted =
          settled.emission() == Emission.PAIRS
              ? matchCounts[row] > 0
              : lastBlock && complete && reason != Reason.SECOND_MATCH;
      return emitted ? settled : new Fate(shown, reason, Emission.NOTHING);
    }

    private Reason reason(int row) {
      long matches = matchCounts[row] + (matchedEarlier[row] ? 1 : 0);
      if (matches > 0) {
        return matches > 1 && matcher.kind() == JoinKind.SINGLE && side == Side.LEFT
            ? Reason.SECOND_MATCH
            : Reason.MATCH;
      }
      if (!tracked) {
        return rows.hasNullKey(row) ? Reason.NULL_KEY : Reason.NO_MATCH;
      }
      return lastBlock
          ? matcher.reason(rows, bits, block.facts(), row)
          : Reason.WAITS_FOR_LATER_BLOCKS;
    }
  }
}
