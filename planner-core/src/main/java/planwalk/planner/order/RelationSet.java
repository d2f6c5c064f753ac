package planwalk.planner.order;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of a graph's relations, by number. A search tests millions of them. */
final class RelationSet {
  static final RelationSet NONE = new RelationSet(new long[0]);

  /** A bit for each relation. The last word is never 0. */
  private final long[] words;

  private RelationSet(long[] words) {
    this.words = words;
  }

  static RelationSet of(int relation) {
    long[] words = new long[relation / Long.SIZE + 1];
    words[relation / Long.SIZE] = 1L << (relation % Long.SIZE);
    return new RelationSet(words);
  }

  RelationSet union(RelationSet other) {
    long[] both = Arrays.copyOf(words, Math.max(words.length, other.words.length));
    for (int i = 0; i < other.words.length; i++) {
      both[i] |= other.words[i];
    }
    return new RelationSet(both);
  }

  boolean has(int relation) {
    return (word(relation / Long.SIZE) & (1L << (relation % Long.SIZE))) != 0;
  }

  boolean overlaps(RelationSet other) {
    for (int i = 0; i < words.length; i++) {
      if ((words[i] & other.word(i)) != 0) {
        return true;
      }
    }
    return false;
  }

  boolean isWithin(RelationSet other) {
    for (int i = 0; i < words.length; i++) {
      if ((words[i] & ~other.word(i)) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Whether these first come together when the two sets, which must not overlap, are joined. */
  boolean meetAt(RelationSet a, RelationSet b) {
    for (int i = 0; i < words.length; i++) {
      if ((words[i] & ~(a.word(i) | b.word(i))) != 0) {
        return false;
      }
    }
    return overlaps(a) && overlaps(b);
  }

  int size() {
    int size = 0;
    for (long word : words) {
      size += Long.bitCount(word);
    }
    return size;
  }

  int first() {
    int i = 0;
    while (words[i] == 0) {
      i++;
    }
    return i * Long.SIZE + Long.numberOfTrailingZeros(words[i]);
  }

  IntStream stream() {
    return BitSet.valueOf(words).stream();
  }

  private long word(int index) {
    return index < words.length ? words[index] : 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RelationSet it && Arrays.equals(words, it.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }
}
