package planwalk.lessons.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A lesson as one student gets it, with the numbers of that student's seed filled in.
 *
 * @param goal what the student will be able to do, in a sentence; may be empty
 * @param data the names of files in the lesson's folder
 * @param numbers what the seed picked for each name that varies
 */
public record Lesson(
    LessonFile file,
    long seed,
    String title,
    String goal,
    OptionalInt minutes,
    Optional<Passage> dataset,
    List<Passage> data,
    Map<String, String> numbers,
    List<Section> sections) {
  /** What stands under one {@code ##} heading. The opening has the lesson's title. */
  public record Section(String title, List<Block> blocks) {}

  public List<Block> blocks() {
    return sections.stream().flatMap(section -> section.blocks().stream()).toList();
  }

  public List<Block.Question> questions() {
    return blocks().stream()
        .filter(Block.Question.class::isInstance)
        .map(Block.Question.class::cast)
        .toList();
  }

  /** The walk that is on show at a block: the block itself, or the nearest walk above it. */
  public Optional<Block.Walk> walkAt(Block block) {
    return blocks().reversed().stream()
        .filter(it -> it instanceof Block.Walk && it.line() <= block.line())
        .map(Block.Walk.class::cast)
        .findFirst();
  }
}
