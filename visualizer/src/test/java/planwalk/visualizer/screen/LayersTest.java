package planwalk.visualizer.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import org.junit.jupiter.api.Test;

class LayersTest {
  private final Layers layers = new Layers();
  private final List<Node> nodes = new ArrayList<>(Stream.generate(Group::new).limit(100).toList());

  @Test
  void nodesAreInOrderHoweverTheyComeGoAndMove() {
    Random random = new Random(1);
    for (int round = 0; round < 1000; round++) {
      int at = random.nextInt(nodes.size() + 1);
      int end = Math.min(nodes.size(), at + random.nextInt(30));
      switch (random.nextInt(3)) {
        case 0 -> nodes.addAll(at, Stream.generate(Group::new).limit(random.nextInt(20)).toList());
        case 1 -> nodes.subList(at, end).clear();
        default -> Collections.shuffle(nodes.subList(at, end), random);
      }
      layers.hold(nodes);
      assertEquals(
          nodes,
          layers.root().getChildren().stream()
              .flatMap(layer -> ((Group) layer).getChildren().stream())
              .toList());
    }
  }

  @Test
  void aNewNodeLeavesTheOthersWhereTheyAre() {
    layers.hold(nodes);
    List<Node> old = List.copyOf(nodes);
    List<Parent> before = old.stream().map(Node::getParent).toList();
    nodes.add(3, new Group());
    layers.hold(nodes);
    assertEquals(before, old.stream().map(Node::getParent).toList());
  }
}
