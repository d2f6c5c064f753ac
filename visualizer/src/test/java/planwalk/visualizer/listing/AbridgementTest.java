package planwalk.visualizer.listing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import planwalk.visualizer.listing.Abridgement.Slot;

class AbridgementTest {
  @Test
  void everyRowIsShownOrCountedAndTheAnchorIsShown() {
    Random random = new Random(3);
    for (int i = 0; i < 500; i++) {
      int rows = 1 + random.nextInt(90);
      int room = 3 + random.nextInt(25);
      int anchor = random.nextInt(rows);
      BitSet important = new BitSet();
      random.ints(random.nextInt(12), 0, rows).forEach(important::set);

      List<Slot> slots = Abridgement.of(rows, room, anchor, important);

      assertThat(slots).hasSizeLessThanOrEqualTo(room).contains(new Slot(anchor, 1));
      assertThat(slots.stream().mapToInt(Slot::count).sum()).isEqualTo(rows);
    }
  }

  @Test
  void twoChangesFarApartBothShowWithTheirNeighbours() {
    BitSet important = new BitSet();
    important.set(10);
    important.set(50);

    assertThat(Abridgement.of(60, 9, 10, important))
        .filteredOn(slot -> !slot.isGap())
        .map(Slot::first)
        .containsExactly(9, 10, 11, 49, 50, 51);
  }
}
