package planwalk.executor.numbering;

import planwalk.executor.page.Hashing;

/**
 * Numbers distinct longs from 0, in the order in which they are first seen.
 *
 * <p>It starts as a hash table. If the keys prove to lie close together it becomes an array, with a
 * place for every key from the least to the greatest, and it turns back if they spread out again.
 */
final class Numbering {
  /** Fewer keys than this say little about their range, and are cheap to hash. */
  private static final int KEYS_BEFORE_AN_ARRAY = 1024;

  /** An array this sparse is no larger than the hash table would be. */
  private static final int PLACES_PER_NUMBER = 16;

  /** A sparser one must repay the time that it takes to clear. */
  private static final int PLACES_PER_LOOKUP = 64;

  private static final int MOST_PLACES = 1 << 28;
  private static final int FIRST_BITS = 4;
  private static final int[] NO_PLACES = {};

  private final long sparePlaces;
  private int bits = FIRST_BITS;

  /** Open addressing. A slot is two longs, so one cache line: a key, and its number plus one. */
  private long[] slots = new long[2 << bits];

  /** The number plus one of the key {@code base + i}. */
  private int[] places = NO_PLACES;

  private long base;
  private long least = Long.MAX_VALUE;
  private long greatest = Long.MIN_VALUE;
  private long lookups;
  private int size;

  /** A sparse array may have this many places. With none, there is never an array. */
  Numbering(long sparePlaces, long lookupsSoFar) {
    this.sparePlaces = sparePlaces;
    this.lookups = lookupsSoFar;
  }

  int size() {
    return size;
  }

  long bytes() {
    return (long) slots.length * Long.BYTES + (long) places.length * Integer.BYTES;
  }

  boolean isArray() {
    return places.length > 0;
  }

  /** Takes the next number for something that is not a key. */
  int skipNumber() {
    return size++;
  }

  int[] numbers(long[] keys) {
    int[] numbers = new int[keys.length];
    lookups += keys.length;
    int done = index(keys, numbers, 0);
    if (done < keys.length) {
      reconsider(keys);
      hash(keys, numbers, index(keys, numbers, done));
    }
    return numbers;
  }

  /** Goes as far as the keys have a place in the array, and returns where it stopped. */
  private int index(long[] keys, int[] numbers, int from) {
    int[] array = places;
    long first = base;
    int count = size;
    int i = from;
    for (; i < keys.length; i++) {
      long place = keys[i] - first;
      if (place < 0 || place >= array.length) {
        break;
      }
      int known = array[(int) place];
      int isNew = (known - 1) >>> (Integer.SIZE - 1); // no branch: it could not be predicted
      count += isNew;
      known |= count & -isNew;
      array[(int) place] = known;
      numbers[i] = known - 1;
    }
    size = count;
    return i;
  }

  private void hash(long[] keys, int[] numbers, int from) {
    for (int i = from; i < keys.length; i++) {
      int at = find(keys[i]);
      int known = (int) slots[at + 1];
      if (known == 0) {
        known = ++size;
        slots[at] = keys[i];
        slots[at + 1] = known;
        if (size > slots.length / 4) {
          rehash(bits + 1);
        }
      }
      numbers[i] = known - 1;
    }
  }

  /** The slot that holds a key, or the free one where it belongs. */
  private int find(long key) {
    int at = 2 * Hashing.slot(key, bits);
    while (slots[at] != key && slots[at + 1] != 0) {
      at = (at + 2) & (slots.length - 1);
    }
    return at;
  }

  /** Picks the form that suits the keys so far and these. */
  private void reconsider(long[] keys) {
    boolean tooWide = least < greatest && Long.compareUnsigned(greatest - least, MOST_PLACES) > 0;
    if (sparePlaces == 0 || tooWide) {
      return;
    }
    long low = isArray() ? base : least;
    long high = isArray() ? base + places.length - 1 : greatest;
    for (long key : keys) {
      low = Math.min(low, key);
      high = Math.max(high, key);
    }
    least = low;
    greatest = high;
    long sparse = Math.min(sparePlaces, lookups * PLACES_PER_LOOKUP);
    long most = Math.min(MOST_PLACES, Math.max(sparse, (long) size * PLACES_PER_NUMBER));
    // An array is left only at twice the size at which it is taken up, or forms would alternate.
    long limit = isArray() ? Math.min(MOST_PLACES, 2 * most) : most;
    boolean farFromTheEnds = low > Long.MIN_VALUE / 2 && high < Long.MAX_VALUE / 2;
    if (lookups >= KEYS_BEFORE_AN_ARRAY && farFromTheEnds && high - low < limit) {
      toArray(low, high);
    } else if (isArray()) {
      rehash(Math.max(FIRST_BITS, Integer.SIZE + 1 - Integer.numberOfLeadingZeros(size)));
    }
  }

  private void toArray(long low, long high) {
    int[] old = places;
    long oldBase = base;
    long margin = (high - low) / (isArray() ? 2 : 32);
    base = !isArray() || low < oldBase ? low - margin : low;
    long last = !isArray() || high >= oldBase + old.length ? high + margin : high;
    places = new int[(int) (last - base + 1)];
    if (old.length > 0) {
      System.arraycopy(old, 0, places, (int) (oldBase - base), old.length);
    }
    for (int at = 0; at < slots.length; at += 2) {
      if (slots[at + 1] != 0) {
        places[(int) (slots[at] - base)] = (int) slots[at + 1];
      }
    }
    slots = new long[0];
  }

  private void rehash(int newBits) {
    long[] old = slots;
    bits = newBits;
    slots = new long[2 << bits];
    for (int at = 0; at < old.length; at += 2) {
      put(old[at], old[at + 1]);
    }
    for (int place = 0; place < places.length; place++) {
      put(base + place, places[place]);
    }
    places = NO_PLACES;
  }

  private void put(long key, long numberPlusOne) {
    if (numberPlusOne != 0) {
      int at = find(key);
      slots[at] = key;
      slots[at + 1] = numberPlusOne;
    }
  }
}
