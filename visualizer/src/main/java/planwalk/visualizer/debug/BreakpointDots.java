package planwalk.visualizer.debug;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;

/** A plan tree with a dot on the corner of each of some nodes. */
public record BreakpointDots(Picture tree, Set<Integer> nodes) implements Picture {
  private static final double SIZE = 11;

  @Override
  public Scene at(double width, double height) {
    Scene scene = tree.at(width, height);
    List<Shape> shapes = new ArrayList<>(scene.shapes());
    Set<Integer> left = new HashSet<>(nodes);
    for (Shape card : scene.shapes()) {
      if (card.figure() instanceof Box box && left.remove(card.nodeId())) {
        Rect place =
            new Rect(
                Math.max(0, box.bounds().x() - 3), Math.max(0, box.bounds().y() - 3), SIZE, SIZE);
        Box dot = Box.of(place, Ink.ERROR, Ink.SURFACE).rounded(SIZE / 2);
        shapes.add(
            new Shape(
                card.key() + "/breakpoint",
                dot,
                1,
                "Breakpoint",
                card.nodeId(),
                card.target(),
                card.key()));
      }
    }
    return scene.withShapes(shapes);
  }

  @Override
  public Picture through(Lens lens) {
    return new BreakpointDots(tree.through(lens), nodes);
  }
}
