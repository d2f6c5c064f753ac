package planwalk.visualizer.scene;

/** What a shape looks like. A painter needs to know only these three. */
public sealed interface Figure permits Box, Text, Line {
  Rect bounds();

  Figure moved(double dx, double dy);
}
