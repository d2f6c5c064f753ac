package planwalk.lessons.format;

import java.util.Arrays;
import java.util.List;

/** Some of a lesson's text, and the line on which it begins. */
public record Passage(String text, int line) {
  public LessonFault fault(String problem) {
    return new LessonFault(line, problem);
  }

  /** The items of a list with commas. */
  List<Passage> items() {
    return Arrays.stream(text.split(",", -1)).map(it -> new Passage(it.strip(), line)).toList();
  }
}
