package planwalk.lessons.format;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The {@code name: value} lines of a block. A value goes on over the indented lines below it. */
final class Fields {
  record Field(Passage name, Passage value) {}

  private final int line;
  private final List<Field> fields = new ArrayList<>();
  private final Set<String> asked = new LinkedHashSet<>();

  Fields(Passage body) {
    this.line = body.line() - 1;
    List<String> lines = body.text().lines().toList();
    for (int from = 0; from < lines.size(); ) {
      int to = from + 1;
      if (!lines.get(from).isBlank()) {
        while (to < lines.size() && continues(lines.get(to))) {
          to++;
        }
        fields.add(field(lines.subList(from, to), body.line() + from));
      }
      from = to;
    }
  }

  private static boolean continues(String line) {
    return line.isEmpty() || Character.isWhitespace(line.charAt(0));
  }

  private static Field field(List<String> lines, int line) {
    String[] parts = lines.getFirst().split(":", 2);
    if (parts.length < 2) {
      throw new LessonFault(
          line, "write \"name: value\" here, or indent the line if it goes on from the one above");
    }
    String rest = String.join("\n", lines.subList(1, lines.size())).stripTrailing().stripIndent();
    String value = parts[1].strip() + "\n" + rest;
    Passage name = new Passage(parts[0].strip(), line);
    if (value.isBlank()) {
      throw name.fault("\"" + name.text() + "\" has no value");
    }
    int blankLines = (int) value.lines().takeWhile(String::isBlank).count();
    return new Field(name, new Passage(value.strip(), line + blankLines));
  }

  List<Field> all() {
    return List.copyOf(fields);
  }

  List<Passage> all(String name) {
    asked.add(name);
    return fields.stream().filter(it -> it.name().text().equals(name)).map(Field::value).toList();
  }

  Optional<Passage> optional(String name) {
    List<Passage> values = all(name);
    if (values.size() > 1) {
      throw values.get(1).fault("\"" + name + "\" is given twice");
    }
    return values.stream().findFirst();
  }

  Passage required(String name) {
    return optional(name)
        .orElseThrow(() -> new LessonFault(line, "this block needs a line \"" + name + ": …\""));
  }

  OptionalInt number(String name, int least, int most) {
    Optional<Passage> value = optional(name);
    if (value.isEmpty()) {
      return OptionalInt.empty();
    }
    int number = value.get().text().matches("\\d{1,9}") ? Integer.parseInt(value.get().text()) : -1;
    if (number < least || number > most) {
      throw value.get().fault("%s is a whole number from %s to %s".formatted(name, least, most));
    }
    return OptionalInt.of(number);
  }

  /** Refuses any field that was never asked for. */
  void finish() {
    for (Field field : fields) {
      if (!asked.contains(field.name().text())) {
        throw Term.unknown("field", field.name(), asked);
      }
    }
  }
}
