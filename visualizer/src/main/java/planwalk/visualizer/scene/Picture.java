package planwalk.visualizer.scene;

/** Something that can be laid out as a scene of any size. */
@FunctionalInterface
public interface Picture {
  Scene at(double width, double height);

  /** The same for a reader who can fold and search its plan trees, if it has any. */
  default Picture through(Lens lens) {
    return this;
  }
}
