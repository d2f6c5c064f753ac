package planwalk.executor.order;

import java.util.function.IntPredicate;
import planwalk.executor.page.Jobs;

/**
 * Sorts longs that are not negative. It deals them into buckets by their leading bits, and then
 * sorts each bucket in the same way. After the first deal a bucket fits in the cache.
 */
final class RadixSort {
  private static final int FEWEST_TO_DEAL = 32;

  /** A deal that writes to memory is slowed by more buckets, and one in the cache is not. */
  private static final int BITS_IN_MEMORY = 10;

  private static final int BITS_IN_CACHE = 14;

  /** Which bucket a word goes to. Only the bits in which the words differ are looked at. */
  private record Digit(long least, int shift, int buckets) {
    int of(long word) {
      return (int) ((word - least) >>> shift);
    }
  }

  private final long[] words;
  private final long[] spare;

  RadixSort(long[] words) {
    this.words = words;
    this.spare = new long[words.length];
  }

  void sort(int from, int to, Jobs jobs) {
    Digit digit = digitFor(from, to);
    if (digit.buckets == 0) {
      return;
    }
    Pieces pieces = Pieces.of(from, to, jobs);
    int[][] places = new int[pieces.count()][];
    pieces.forEach(jobs, (piece, start, end) -> places[piece] = count(start, end, digit));
    int[] starts = Pieces.toPlaces(places, from);
    pieces.forEach(jobs, (piece, start, end) -> deal(start, end, digit, places[piece]));

    int large = Math.max(Pieces.FEWEST_TO_SHARE, (to - from) / pieces.count());
    IntPredicate isLarge = bucket -> starts[bucket + 1] - starts[bucket] > large;
    jobs.forEach(
        digit.buckets,
        bucket -> {
          takeBack(starts[bucket], starts[bucket + 1]);
          if (!isLarge.test(bucket)) {
            sort(starts[bucket], starts[bucket + 1]);
          }
        });
    for (int bucket = 0; bucket < digit.buckets; bucket++) {
      if (isLarge.test(bucket)) {
        sort(starts[bucket], starts[bucket + 1], jobs);
      }
    }
  }

  /** Sorts on this thread alone. Others may sort other ranges meanwhile. */
  void sort(int from, int to) {
    if (to - from >= FEWEST_TO_DEAL) {
      Digit digit = digitFor(from, to);
      if (digit.buckets == 0) {
        return;
      }
      int[] places = count(from, to, digit);
      int largest = toPlaces(places, from);
      deal(from, to, digit, places);
      takeBack(from, to);
      if (largest >= FEWEST_TO_DEAL) {
        sortLargeBuckets(from, places);
      }
    }
    insertionSort(from, to); // no word is now far from its place
  }

  private void sortLargeBuckets(int from, int[] ends) {
    int start = from;
    for (int end : ends) {
      if (end - start >= FEWEST_TO_DEAL) {
        sort(start, end);
      }
      start = end;
    }
  }

  /** A digit with no buckets says that the words are in order already. */
  private Digit digitFor(int from, int to) {
    int sorted = from + 1;
    while (sorted < to && words[sorted - 1] <= words[sorted]) {
      sorted++;
    }
    if (sorted >= to) {
      return new Digit(0, 0, 0);
    }
    long least = words[from];
    long greatest = words[sorted - 1];
    for (int i = sorted; i < to; i++) {
      least = Math.min(least, words[i]);
      greatest = Math.max(greatest, words[i]);
    }
    int size = to - from;
    int bits =
        size > Pieces.FEWEST_TO_SHARE
            ? BITS_IN_MEMORY
            : Math.min(BITS_IN_CACHE, KeyField.bitsFor(size));
    int shift = Math.max(0, KeyField.bitsFor(greatest - least) - bits);
    return new Digit(least, shift, (int) ((greatest - least) >>> shift) + 1);
  }

  private int[] count(int from, int to, Digit digit) {
    int[] sizes = new int[digit.buckets];
    for (int i = from; i < to; i++) {
      sizes[digit.of(words[i])]++;
    }
    return sizes;
  }

  /** Turns the buckets' sizes into the places where they start, and returns the largest size. */
  private static int toPlaces(int[] sizes, int from) {
    int place = from;
    int largest = 0;
    for (int bucket = 0; bucket < sizes.length; bucket++) {
      int size = sizes[bucket];
      sizes[bucket] = place;
      place += size;
      largest = Math.max(largest, size);
    }
    return largest;
  }

  private void deal(int from, int to, Digit digit, int[] places) {
    for (int i = from; i < to; i++) {
      long word = words[i];
      spare[places[digit.of(word)]++] = word;
    }
  }

  private void takeBack(int from, int to) {
    System.arraycopy(spare, from, words, from, to - from);
  }

  private void insertionSort(int from, int to) {
    long[] sorted = words;
    for (int i = from + 1; i < to; i++) {
      long word = sorted[i];
      int at = i;
      for (; at > from && sorted[at - 1] > word; at--) {
        sorted[at] = sorted[at - 1];
      }
      sorted[at] = word;
    }
  }
}
