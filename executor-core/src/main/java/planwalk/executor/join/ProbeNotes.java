package planwalk.executor.join;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Fate.Emission;
import planwalk.executor.trace.Fate.Reason;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.trace.Sampler;
import planwalk.executor.trace.Tracer;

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
    private final List<List<Integer>> firstMatches;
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
      this.matchedEarlier = isTracked() ? bits.matched().clone() : new boolean[rows.size()];
      this.matchCounts = new long[rows.size()];
      this.firstMatches =
          Stream.<List<Integer>>generate(ArrayList::new).limit(rows.size()).toList();
    }

    @Override
    public void matched(Pairs matches) {
      for (int pair = 0; pair < matches.size(); pair++) {
        int row = matches.streamed()[pair];
        if (matchCounts[row]++ < Sampler.MOST_SHOWN) {
          firstMatches.get(row).add(matches.held()[pair]);
        }
      }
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
      for (int row : Sampler.varied(rows.size(), this::reason).toArray()) {
        if (complete || matchCounts[row] > 0) {
          lookups.add(lookup(row));
        }
        if (reason(row) == Reason.SECOND_MATCH) {
          break;
        }
      }
      return List.copyOf(lookups);
    }

    private Event.Lookup lookup(int row) {
      Event.Slot slot = block.finder().slotOf(rows, row);
      IntStream matches = firstMatches.get(row).stream().mapToInt(Integer::intValue);
      List<Row> shown = block.rows().sample(matches).shown();
      return new Event.Lookup(fate(row), slot, new Rows(shown, matchCounts[row]));
    }

    private Fate fate(int row) {
      Row shown = rows.sample(row);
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
      if (!isTracked()) {
        return rows.hasNullKey(row) ? Reason.NULL_KEY : Reason.NO_MATCH;
      }
      return lastBlock
          ? matcher.reason(rows, bits, block.facts(), row)
          : Reason.WAITS_FOR_LATER_BLOCKS;
    }

    private boolean isTracked() {
      return matcher.kind().tracks(side);
    }
  }
}
