package planwalk.app.window.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.Lesson;

/**
 * As much of a section as goes with one picture. The reader takes a beat at a time, so that the
 * text never runs ahead of the walk.
 */
record Beat(int section, List<Block> blocks) {
  static List<Beat> of(Lesson lesson) {
    List<Beat> beats = new ArrayList<>();
    for (int section = 0; section < lesson.sections().size(); section++) {
      List<Block> blocks = new ArrayList<>();
      for (Block block : lesson.sections().get(section).blocks()) {
        if (block instanceof Block.Setup) {
          continue;
        }
        if (startsAnother(blocks, block)) {
          beats.add(new Beat(section, List.copyOf(blocks)));
          blocks.clear();
        }
        blocks.add(block);
      }
      beats.add(new Beat(section, List.copyOf(blocks)));
    }
    return beats;
  }

  private static boolean startsAnother(List<Block> soFar, Block next) {
    if (soFar.stream().allMatch(Block.Prose.class::isInstance)) {
      return false;
    }
    return switch (soFar.getLast()) {
      case Block.Question _ -> true;
      case Block.Walk _ -> next instanceof Block.Walk;
      default -> !(next instanceof Block.Prose);
    };
  }

  /** The last block that sets the picture. */
  Optional<Block> action() {
    return blocks.reversed().stream().filter(it -> !(it instanceof Block.Prose)).findFirst();
  }

  Optional<Block.Question> question() {
    return action().filter(Block.Question.class::isInstance).map(Block.Question.class::cast);
  }
}
