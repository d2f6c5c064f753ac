package planwalk.planner.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import planwalk.planner.outline.Words;

/**
 * Lines of text and a JSON object, written together. One call puts a value into the line and into a
 * field, so the two forms cannot disagree.
 */
public final class Facts {
  private static final Pattern LINE_OF_WORDS = Pattern.compile("\\S.{0,95}(?=\\s|$)|\\S+");

  private final Map<String, Object> fields = new LinkedHashMap<>();
  private final List<String> lines = new ArrayList<>();
  private final StringBuilder line = new StringBuilder();

  Facts() {}

  /** The words between facts, which JSON has no use for. */
  Facts words(String words) {
    line.append(words);
    return this;
  }

  /** A fact that the text shows in its own way, such as true as a tick. */
  Facts fact(String name, Object value, String shown) {
    if (fields.put(name, value) != null) {
      throw new IllegalStateException("two facts are named " + name);
    }
    return words(shown);
  }

  /** What only scripts need, such as a node's id. */
  Facts key(String name, Object value) {
    return fact(name, value, "");
  }

  Facts text(String name, String text) {
    return fact(name, text, text);
  }

  /** Text whose marks of emphasis are left out. */
  Facts sentence(String name, String sentence) {
    return text(name, Words.withoutEmphasis(sentence));
  }

  Facts number(String name, long number) {
    return fact(name, number, Words.number(number));
  }

  /** A number that the text gives with its noun, such as "24 rows". */
  Facts count(String name, long number, String noun) {
    return fact(name, number, Words.count(number, noun));
  }

  Facts endLine() {
    lines.add(line.toString());
    line.setLength(0);
    return this;
  }

  /** Ends the line, and breaks it between words to fit a terminal. Each part keeps its indent. */
  Facts endParagraph() {
    String indent = " ".repeat(line.length() - line.toString().stripLeading().length());
    LINE_OF_WORDS.matcher(line).results().forEach(part -> lines.add(indent + part.group().strip()));
    line.setLength(0);
    return this;
  }

  /** Leaves a blank line, unless nothing has been written. */
  Facts gap() {
    return lines.isEmpty() ? this : endLine();
  }

  <T> Facts ifPresent(Optional<T> value, BiConsumer<Facts, T> tell) {
    value.ifPresent(it -> tell.accept(this, it));
    return this;
  }

  /** An object inside this one, whose text goes on from here. */
  Facts part(String name, Facts part) {
    return key(name, part).append(part);
  }

  /** An array with an object for each item. */
  <T> Facts each(String name, List<T> items, Function<T, Facts> tell) {
    List<Facts> parts = items.stream().map(tell).toList();
    parts.forEach(this::append);
    return key(name, parts);
  }

  /** An array of strings, each a paragraph under a blank line. */
  Facts paragraphs(String name, List<String> sentences) {
    List<String> plain = sentences.stream().map(Words::withoutEmphasis).toList();
    plain.forEach(sentence -> endLine().words(sentence).endParagraph());
    return key(name, plain);
  }

  private Facts append(Facts part) {
    part.lines.forEach(ended -> words(ended).endLine());
    return words(part.line.toString());
  }

  /** The lines that have been ended. A user's names in them may hold any character. */
  public List<String> lines() {
    return List.copyOf(lines);
  }

  /** The JSON object, on one line. */
  public String json() {
    StringWriter out = new StringWriter();
    try {
      JsonLine.write(out, this::writeFields);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString().stripTrailing();
  }

  /** Writes the fields into the object that the generator has open. */
  public void writeFields(JsonGenerator json) throws IOException {
    for (Map.Entry<String, Object> field : fields.entrySet()) {
      json.writeFieldName(field.getKey());
      write(field.getValue(), json);
    }
  }

  private static void write(Object value, JsonGenerator json) throws IOException {
    switch (value) {
      case Facts object -> {
        json.writeStartObject();
        object.writeFields(json);
        json.writeEndObject();
      }
      case List<?> array -> {
        json.writeStartArray();
        for (Object item : array) {
          write(item, json);
        }
        json.writeEndArray();
      }
      default -> json.writeObject(value);
    }
  }
}
