package planwalk.executor.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planwalk.executor.index.BPlusTree.IndexPage;
import planwalk.executor.index.BPlusTree.Lookup;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

class BPlusTreeTest {
  @Test
  void pagesDescribeThemselves() {
    BPlusTree tree = tree(3, 50L, 10L, 30L, 30L, 20L, null, 40L);

    assertThat(tree.height()).isEqualTo(2);
    assertThat(tree.pageCount()).isEqualTo(4);
    assertThat(tree.hasNullKey()).isTrue();
    assertThat(tree.root().keys()).hasToString("[[30], [50]]");
    assertThat(tree.root().children().stream().map(IndexPage::keys).toList())
        .hasToString("[[[10], [20]], [[30], [30], [40]], [[50], [null]]]");
  }

  @Test
  void duplicatesRunOnIntoMoreLeaves() {
    Lookup found = lookup(tree(2, 7L, 7L, 7L, 7L, 7L, 1L, 9L), 7L);

    assertThat(found.rows()).containsExactly(0, 1, 2, 3, 4);
    assertThat(found.visited().stream().map(page -> page.level() + ":" + page.number()))
        .containsExactly("0:0", "1:0", "2:1", "2:2", "2:3");
  }

  @Test
  void anEmptyTreeIsOneLeaf() {
    Lookup found = lookup(tree(4), 1L);

    assertThat(found.rows()).isEmpty();
    assertThat(found.visited()).singleElement().matches(page -> page.keys().isEmpty());
  }

  @Test
  void aLookupFindsWhatAScanFindsAndReadsNoNeedlessLeaf() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      int range = 1 + random.nextInt(30);
      Page keys = randomKeys(random, random.nextInt(120), range);
      BPlusTree tree = new BPlusTree(new SortedKeys(keys), 2 + random.nextInt(6));
      assertThat(entriesUnder(tree.root())).isEqualTo(keys.size());
      for (int width = 1; width <= 2; width++) {
        int[] columns = IntStream.range(0, width).toArray();
        Page wanted = randomKeys(random, 10, range + 2).project(columns);
        for (int i = 0; i < wanted.size(); i++) {
          check(tree, keys.project(columns), wanted, i);
        }
      }
    }
  }

  private static void check(BPlusTree tree, Page keys, Page wanted, int id) {
    List<Object> key = wanted.row(id);
    Lookup found = tree.lookup(SortedKeys.encode(wanted), id);
    List<IndexPage> leaves = found.visited().subList(tree.height() - 1, found.visited().size());

    assertThat(Arrays.stream(found.rows()).sorted().toArray())
        .isEqualTo(IntStream.range(0, keys.size()).filter(i -> keys.row(i).equals(key)).toArray());
    for (int level = 1; level < tree.height(); level++) {
      assertThat(found.visited().get(level - 1).children()).contains(found.visited().get(level));
    }
    if (found.rows().length > 0) {
      assertThat(leaves).allMatch(leaf -> leaf.keys().stream().anyMatch(it -> startsWith(it, key)));
    }
    if (key.size() == 2 && found.rows().length <= tree.fanOut()) {
      assertThat(leaves).hasSize(1);
    }
  }

  private static boolean startsWith(List<Object> key, List<Object> prefix) {
    return IntStream.range(0, prefix.size())
        .allMatch(i -> Objects.equals(key.get(i), prefix.get(i)));
  }

  private static int entriesUnder(IndexPage page) {
    int size = page.isLeaf() ? page.keys().size() : page.children().size();
    assertThat(size).isLessThanOrEqualTo(page.tree().fanOut());
    return page.isLeaf()
        ? size
        : page.children().stream().mapToInt(BPlusTreeTest::entriesUnder).sum();
  }

  private static Page randomKeys(Random random, int size, int range) {
    return Page.of(
        Vector.of(
            Type.TEXT,
            Stream.generate(() -> random.nextInt(9) == 0 ? null : "a".repeat(random.nextInt(range)))
                .limit(size)
                .toArray()),
        Vector.of(Type.BIGINT, random.longs(size, -2, 2).boxed().toArray()));
  }

  private static BPlusTree tree(int fanOut, Object... keys) {
    return new BPlusTree(new SortedKeys(Page.of(Vector.of(Type.INTEGER, keys))), fanOut);
  }

  private static Lookup lookup(BPlusTree tree, long key) {
    return tree.lookup(SortedKeys.encode(Page.of(Vector.of(Type.BIGINT, key))), 0);
  }
}
