package planwalk.lessons.format;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import planwalk.planner.session.Position;

/** What a seed picks from a lesson's {@code vary} blocks, to stand in for each {{name}}. */
final class Numbers {
  private static final int MOST_VALUES = 1000;
  private static final Pattern NAME = Pattern.compile("[A-Za-z]\\w*");
  private static final Pattern USE = Pattern.compile("\\{\\{ ?(\\w+) ?}}");
  private static final Pattern RANGE = Pattern.compile("(-?\\d{1,15}) ?\\.\\. ?(-?\\d{1,15})");

  private final long seed;
  private final Map<String, String> picked = new LinkedHashMap<>();

  Numbers(long seed) {
    this.seed = seed;
  }

  /** Names that share a line, as in {@code b | limit: 4 | 60, 5 | 50}, are picked together. */
  void pick(Fields block) {
    for (Fields.Field field : block.all()) {
      List<String> names = columns(field.name().text());
      List<String> choices =
          field.value().items().stream().flatMap(it -> values(it).stream()).toList();
      for (String choice : choices) {
        List<String> values = columns(choice);
        if (values.size() != names.size() || values.contains("") || choice.contains("\n")) {
          throw field.value().fault("each choice needs one value for each name, on one line");
        }
      }
      List<String> values = columns(Seeds.pick(choices, seed, names.getFirst()));
      for (int i = 0; i < names.size(); i++) {
        if (!NAME.matcher(names.get(i)).matches()) {
          throw field.name().fault("a name is a letter, and then letters, digits or _");
        }
        if (picked.put(names.get(i), values.get(i)) != null) {
          throw field.name().fault("\"" + names.get(i) + "\" varies twice");
        }
      }
    }
  }

  private static List<String> columns(String text) {
    return Arrays.stream(text.split("\\|", -1)).map(String::strip).toList();
  }

  /** The numbers of a range such as {@code 3..6}. Any other text is its own one value. */
  static List<String> values(Passage item) {
    Matcher range = RANGE.matcher(item.text());
    if (!range.matches()) {
      return List.of(item.text());
    }
    long from = Long.parseLong(range.group(1));
    long to = Long.parseLong(range.group(2));
    if (from > to || to - from >= MOST_VALUES) {
      throw item.fault("a range goes upwards, over at most " + MOST_VALUES + " numbers");
    }
    return LongStream.rangeClosed(from, to).mapToObj(Long::toString).toList();
  }

  Map<String, String> picked() {
    return Collections.unmodifiableMap(picked);
  }

  /** Every line stays where it was. */
  String fillIn(String text) {
    StringBuilder filled = new StringBuilder();
    Matcher use = USE.matcher(text);
    while (use.find()) {
      String value = picked.get(use.group(1));
      if (value == null) {
        var name = new Passage(use.group(1), Position.of(text, use.start()).line());
        throw Term.unknown("varying name", name, picked.keySet());
      }
      use.appendReplacement(filled, Matcher.quoteReplacement(value));
      if (filled.length() > LessonFile.MOST_BYTES) {
        throw LessonFile.tooLong();
      }
    }
    return use.appendTail(filled).toString();
  }
}
