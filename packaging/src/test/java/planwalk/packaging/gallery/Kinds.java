package planwalk.packaging.gallery;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;

/**
 * Picks one scene of each kind from many. A shape's key says what it is, so a scene is of a new
 * kind if it has a key that, but for its numbers, no earlier scene had.
 */
final class Kinds {
  private static final Pattern NUMBERS = Pattern.compile("[-\\d.,:/#]+");

  /** These keys go on to spell out a sign or a file's name, which is no matter of kind. */
  private static final Pattern PARTICULARS = Pattern.compile("(?<=legend/|file/|shelf/).*");

  private final Set<String> seen = new HashSet<>();

  boolean isNew(Scene scene) {
    return seen.addAll(scene.shapes().stream().map(Shape::key).map(Kinds::kindOf).toList());
  }

  private static String kindOf(String key) {
    return NUMBERS.matcher(PARTICULARS.matcher(key).replaceFirst("")).replaceAll("/");
  }
}
