package planwalk.visualizer.scene;

/** Something that can be laid out as a scene of any size. */
@FunctionalInterface
public interface Picture {
  Scene at(double width, double height);
}
