package planwalk.executor.join.hash;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.Pairs;
import planwalk.executor.join.Probe;
import planwalk.executor.page.Positions;

/**
 * The held rows listed key by key, so that a probe reads all the rows of its key as one stretch of
 * the list, and follows no link between them. A key is known by its first row.
 */
final class KeyGroups {
  /** Past this many rows, a key is hot enough to be worth shortening. */
  private static final int LONG_GROUP = 16;

  /** The group of first row r runs from {@code starts[r]} to {@code starts[r + 1]}. */
  private final int[] starts;

  /** The row at each place in the list. Null if each row is at its own place. */
  private final int @Nullable [] rows;

  /** For a place whose row is decided, how many after it are known to be so too. */
  private volatile int @Nullable [] skips;

  private KeyGroups(int[] starts, int @Nullable [] rows) {
    this.starts = starts;
    this.rows = rows;
  }

  /** A counting sort of the rows by their first rows, given as {@link KeyDirectory#repeats}. */
  static KeyGroups of(int[] repeats) {
    int[] starts = new int[repeats.length + 1];
    for (int row = 0; row < repeats.length; row++) {
      starts[first(repeats, row)]++;
    }
    for (int row = 1; row < starts.length; row++) {
      starts[row] += starts[row - 1];
    }
    int[] rows = new int[repeats.length];
    for (int row = repeats.length - 1; row >= 0; row--) {
      rows[--starts[first(repeats, row)]] = row;
    }
    return new KeyGroups(starts, Positions.isAll(rows, rows.length) ? null : rows);
  }

  static int first(int[] repeats, int row) {
    int link = repeats[row] - 1;
    return link ^ ((link ^ row) & (link >> 31)); // the row itself where the link is -1
  }

  /** The order that would put the rows of each key together, or null if they are so already. */
  int @Nullable [] order() {
    return rows;
  }

  /** These groups, once the rows have been put in that order. */
  KeyGroups reordered() {
    return new KeyGroups(starts, null);
  }

  int keyCount() {
    int keys = 0;
    for (int row = 1; row < starts.length; row++) {
      keys += (starts[row - 1] - starts[row]) >>> 31;
    }
    return keys;
  }

  int sizeOf(int first) {
    return starts[first + 1] - starts[first];
  }

  IntStream rowsOf(int first) {
    return IntStream.range(starts[first], starts[first + 1]).map(this::rowAt);
  }

  /** Where each of these first rows is now. */
  int[] leaders(int[] firsts) {
    return rows == null ? Positions.gather(starts, firsts) : firsts;
  }

  /** Each later row of the groups whose first rows were in a range, with its group's leader. */
  Pairs repeats(int from, int to) {
    int[] later = new int[starts[to] - starts[from]];
    int[] leaders = new int[later.length];
    int count = 0;
    for (int first = from; first < to; first++) {
      for (int place = starts[first] + 1; place < starts[first + 1]; place++) {
        later[count] = rowAt(place);
        leaders[count++] = rowAt(starts[first]);
      }
    }
    return new Pairs(Positions.trim(later, count), Positions.trim(leaders, count));
  }

  private int rowAt(int place) {
    return rows == null ? place : rows[place];
  }

  /** Offers each streamed row the rows of the key that it found, but for the first few. */
  void offer(Pairs firsts, int tried, Probe probe) {
    int[] from = new int[firsts.size()];
    int[] to = new int[firsts.size()];
    for (int i = 0; i < from.length; i++) {
      from[i] = starts[firsts.held()[i]] + tried;
      to[i] = starts[firsts.held()[i] + 1];
    }
    if (probe.stopsAtFirstMatch()) {
      offerUntilDecided(firsts.streamed(), from, to, tried + 1, probe);
    } else if (probe.decidesHeldRows()) {
      for (int i = 0; i < from.length; i++) {
        offerUndecided(firsts.streamed()[i], from[i], to[i], probe);
      }
    } else {
      for (int i = 0; i < from.length; i++) {
        probe.offerRange(firsts.streamed()[i], rows, from[i], to[i]);
      }
    }
    probe.compareCandidates();
  }

  /** Where one match is enough, it offers one candidate a row, then two, and so on. */
  private void offerUntilDecided(int[] streamed, int[] from, int[] to, long quota, Probe probe) {
    int[] searching = Positions.range(0, streamed.length);
    int count = searching.length;
    for (; count > 0; quota *= 2) {
      int unfinished = 0;
      for (int k = 0; k < count; k++) {
        int i = searching[k];
        if (!probe.isDecided(streamed[i])) {
          int end = (int) Math.min(to[i], from[i] + quota);
          probe.offerRange(streamed[i], rows, from[i], end);
          from[i] = end;
          searching[unfinished] = i;
          unfinished += end < to[i] ? 1 : 0;
        }
      }
      probe.compareCandidates();
      count = unfinished;
    }
  }

  /**
   * Passes over rows that need no further match, or a semi join on a hot key would be quadratic.
   */
  private void offerUndecided(int streamed, int from, int to, Probe probe) {
    int place = Math.min(to, from + LONG_GROUP);
    probe.offerRange(streamed, rows, from, place);
    while (place < to && (place = nextUndecided(place, to, probe)) < to) {
      probe.offerRange(streamed, rows, place, place + 1);
      place++;
    }
  }

  /** Threads may race here, but whichever count wins skips only rows that are decided. */
  private int nextUndecided(int from, int to, Probe probe) {
    int[] known = skips;
    if (known == null) {
      known = new int[starts.length];
      skips = known;
    }
    int place = from;
    while (place < to && probe.isHeldRowDecided(rowAt(place))) {
      place += 1 + known[place];
    }
    if (place > from) {
      known[from] = place - from - 1;
    }
    return place;
  }
}
