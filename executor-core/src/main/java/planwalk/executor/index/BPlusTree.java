package planwalk.executor.index;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.TextHeap;

/**
 * A bulk-loaded B+-tree. A leaf holds up to fan-out entries, each a key and a row number, and any
 * other page has up to fan-out children. Levels are numbered from the root, which is level 0, and
 * the pages of a level from the left. Any number of threads may share a tree.
 */
public final class BPlusTree {
  /**
   * The rows that have a key, and the pages read to find them: the descent, then any more leaves.
   */
  public record Lookup(int[] rows, List<IndexPage> visited) {}

  /** One page of a tree. */
  public record IndexPage(BPlusTree tree, int level, int number) {
    public boolean isLeaf() {
      return level == tree.height() - 1;
    }

    /** A leaf's keys, or the keys that separate another page's children, as boxed values. */
    public List<List<@Nullable Object>> keys() {
      IntStream entries =
          isLeaf()
              ? IntStream.range(start(), end())
              : IntStream.range(start() + 1, end()).map(child -> tree.firstEntry(level + 1, child));
      return entries.mapToObj(tree.entries::key).toList();
    }

    public List<IndexPage> children() {
      return IntStream.range(start(), isLeaf() ? start() : end())
          .mapToObj(child -> new IndexPage(tree, level + 1, child))
          .toList();
    }

    private int start() {
      return tree.levels.get(level)[number];
    }

    private int end() {
      return tree.levels.get(level)[number + 1];
    }
  }

  private final SortedKeys entries;
  private final int fanOut;
  private final boolean hasNullKey;

  /** For each level: the first child (or, in a leaf, entry) of each page, and then their count. */
  private final List<int[]> levels = new ArrayList<>();

  public BPlusTree(SortedKeys entries, int fanOut) {
    this.entries = entries;
    this.fanOut = fanOut;
    this.hasNullKey = entries.hasNull();
    levels.add(leaves());
    while (pageCount(0) > 1) {
      levels.addFirst(parents(pageCount(0)));
    }
  }

  /** Fills each leaf, but keeps equal keys together if one leaf can hold them. */
  private int[] leaves() {
    IntStream.Builder starts = IntStream.builder();
    int start = 0;
    do {
      starts.add(start);
      int full = start + Math.min(fanOut, entries.size() - start);
      int end = full;
      while (end > start && end < entries.size() && entries.repeats(end)) {
        end--;
      }
      start = end > start ? end : full;
    } while (start < entries.size());
    return starts.add(start).build().toArray();
  }

  /** Shares the children evenly, so that no page but the root is less than half full. */
  private int[] parents(int children) {
    int pages = Math.ceilDiv(children, fanOut);
    int[] starts = new int[pages + 1];
    Arrays.setAll(starts, page -> (int) Math.ceilDiv((long) page * children, pages));
    return starts;
  }

  /** The pages on the way from the root to a leaf, both included. */
  public int height() {
    return levels.size();
  }

  public int fanOut() {
    return fanOut;
  }

  public int pageCount(int level) {
    return levels.get(level).length - 1;
  }

  public int pageCount() {
    return IntStream.range(0, height()).map(this::pageCount).sum();
  }

  public IndexPage root() {
    return new IndexPage(this, 0, 0);
  }

  /** Whether any row has a NULL in any column of the key. */
  public boolean hasNullKey() {
    return hasNullKey;
  }

  /**
   * Finds the rows with a key, or with these first columns of it. NULL finds NULL. The rows come in
   * key order, and then in table order.
   *
   * @param keys from {@link SortedKeys#encode}
   * @param id which of those keys to look up
   */
  public Lookup lookup(TextHeap keys, int id) {
    List<IndexPage> visited = new ArrayList<>(height());
    IndexPage page = root();
    visited.add(page);
    while (!page.isLeaf()) {
      page = childFor(page, keys, id);
      visited.add(page);
    }
    int from =
        SortedKeys.firstWhere(page.start(), page.end(), at -> entries.compare(at, keys, id) >= 0);
    // A leaf knows the key that separates it from the next, so it is left only for more matches.
    while (page.end() < entries.size() && entries.compare(page.end(), keys, id) == 0) {
      page = new IndexPage(this, page.level, page.number + 1);
      visited.add(page);
    }
    int to = SortedKeys.firstWhere(from, page.end(), at -> entries.compare(at, keys, id) > 0);
    return new Lookup(entries.rows(from, to), visited);
  }

  private IndexPage childFor(IndexPage parent, TextHeap keys, int id) {
    int level = parent.level + 1;
    int tooFar =
        SortedKeys.firstWhere(
            parent.start() + 1,
            parent.end(),
            child -> isPastFirstMatch(firstEntry(level, child), keys, id));
    return new IndexPage(this, level, tooFar - 1);
  }

  private boolean isPastFirstMatch(int separator, TextHeap keys, int id) {
    int order = entries.compare(separator, keys, id);
    return order > 0 || (order == 0 && entries.compare(separator - 1, keys, id) == 0);
  }

  private int firstEntry(int level, int page) {
    int first = page;
    for (int below = level; below < height(); below++) {
      first = levels.get(below)[first];
    }
    return first;
  }
}
