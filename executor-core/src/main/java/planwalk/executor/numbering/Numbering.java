package planwalk.executor.numbering;

import planwalk.executor.numbering.GroupNumbering.Assignment;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Positions;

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
  private int bits;

  /** Open addressing. A slot is two longs, so one cache line: a key, and its number plus one. */
  private long[] slots;

  /** The number plus one of the key {@code base + i}. */
  private int[] places = NO_PLACES;

  private long base;
  private long least = Long.MAX_VALUE;
  private long greatest = Long.MIN_VALUE;
  private long lookups;
  private int size;

  /** A sparse array may have this many places. With none, there is never an array. */
  Numbering(long sparePlaces, long lookupsSoFar, int expectedSize) {
    this.bits = bitsFor(expectedSize);
    this.slots = new long[2 << bits];
    this.sparePlaces = sparePlaces;
    this.lookups = lookupsSoFar;
  }

  /** Enough that the table is at most half full. */
  private static int bitsFor(int keys) {
    return Math.max(FIRST_BITS, Integer.SIZE + 1 - Integer.numberOfLeadingZeros(keys));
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

  /** The number of each key, and the first place in the list of each that is new. */
  Assignment assign(long[] keys) {
    int[] numbers = new int[keys.length];
    lookups += keys.length;
    if (!haveAllPlaces(keys)) {
      reconsider(keys);
    }
    if (!isArray()) {
      return new Assignment(numbers, hash(keys, numbers));
    }
    if (index(keys, numbers)) {
      return new Assignment(numbers, NO_PLACES);
    }
    int[] firsts = place(keys, numbers);
    index(keys, numbers);
    return new Assignment(numbers, firsts);
  }

  private boolean haveAllPlaces(long[] keys) {
    if (!isArray()) {
      return false;
    }
    long last = places.length - 1L;
    long outside = 0;
    for (long key : keys) {
      outside |= (key - base) | (last - (key - base));
    }
    return outside >= 0;
  }

  /** Only reads the array, so that its cache misses overlap. It says whether all were known. */
  private boolean index(long[] keys, int[] numbers) {
    int[] array = places;
    long first = base;
    int unknown = 0;
    for (int i = 0; i < keys.length; i++) {
      numbers[i] = array[(int) (keys[i] - first)] - 1;
      unknown |= numbers[i];
    }
    return unknown >= 0;
  }

  /** Numbers the keys that the array lacked. Of a run of equal keys, it looks only at the first. */
  private int[] place(long[] keys, int[] numbers) {
    int[] firsts = new int[keys.length];
    int count = numbers[0] >>> (Integer.SIZE - 1);
    for (int i = 1; i < keys.length; i++) {
      int change = (int) (keys[i] - keys[i - 1]);
      firsts[count] = i;
      count += (numbers[i] & (change | -change)) >>> (Integer.SIZE - 1);
    }
    int found = 0;
    for (int i = 0; i < count; i++) {
      int place = (int) (keys[firsts[i]] - base);
      if (places[place] == 0) {
        firsts[found++] = firsts[i];
        places[place] = size + found;
      }
    }
    size += found;
    return Positions.trim(firsts, found);
  }

  private int[] hash(long[] keys, int[] numbers) {
    int missing = glance(keys, numbers);
    int[] firsts = new int[missing];
    int found = 0;
    for (int i = 0; missing > 0; i++) {
      if (numbers[i] < 0) {
        missing--;
        int at = find(keys[i]);
        if (slots[at + 1] == 0) {
          firsts[found++] = i;
          slots[at] = keys[i];
          slots[at + 1] = ++size;
        }
        numbers[i] = (int) slots[at + 1] - 1;
        if (size > slots.length / 4) {
          rehash(bits + 1);
        }
      }
    }
    return Positions.trim(firsts, found);
  }

  /**
   * Looks only in each key's first slot, with no branch, so that the cache misses overlap. It
   * returns how many keys were not there.
   */
  private int glance(long[] keys, int[] numbers) {
    long[] table = slots;
    int missing = 0;
    for (int i = 0; i < keys.length; i++) {
      int at = 2 * Hashing.slot(keys[i], bits);
      long difference = table[at] ^ keys[i];
      numbers[i] =
          ((int) table[at + 1] - 1) | (int) ((difference | -difference) >> (Long.SIZE - 1));
      missing += numbers[i] >>> (Integer.SIZE - 1);
    }
    return missing;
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
    if (sparePlaces == 0 || keys.length == 0 || (tooWide && !isArray())) {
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
      rehash(bitsFor(size));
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
