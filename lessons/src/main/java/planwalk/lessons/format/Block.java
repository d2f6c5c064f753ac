package planwalk.lessons.format;

import java.util.Optional;

/** One piece of a lesson. A {@link Show} or a {@link Question} is about the walk above it. */
public sealed interface Block {
  /** Where it begins in the file. */
  int line();

  /**
   * Text for {@link Markdown#parse}.
   *
   * @param isPrinted false for what means something only in the window, such as "Step on"
   */
  record Prose(String markdown, boolean isPrinted, int line) implements Block {}

  /** Statements that change the tables or settings for the rest of the lesson, unseen. */
  record Setup(Passage sql, int line) implements Block {}

  /** A query to walk, after statements that hold for this walk alone. */
  record Walk(Passage sql, int line) implements Block {}

  /** A jump to a moment. */
  record Show(Cue cue, int line) implements Block {}

  /**
   * A question.
   *
   * @param id names it in hand-ins and in the gradebook
   * @param text Markdown that replaces the usual wording
   * @param why Markdown to show once it has been answered
   * @param show replaces the moment that explains the answer
   */
  record Question(
      String id,
      Ask ask,
      int points,
      Optional<String> text,
      Optional<String> why,
      Optional<Cue> show,
      int line)
      implements Block {
    /** A question by itself, from the fields of its block. */
    public static Question read(String id, String fields) {
      return QuestionReader.read(new Passage(id, 1), new Fields(new Passage(fields, 2)));
    }
  }
}
