package planwalk.visualizer.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Colour;
import planwalk.visualizer.scene.Face;
import planwalk.visualizer.scene.Glyphs;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.story.Narration;

/**
 * A deck as the data of a {@link WebPage}. Most shapes stay as they are from one moment to the
 * next, so each shape, colour and letter is written once, and a frame lists its shapes by number.
 */
final class DeckJson {
  private final JsonGenerator json;
  private final Map<Shape, Integer> shapes = new LinkedHashMap<>();
  private final Map<Colour, Integer> colours = new LinkedHashMap<>();
  private final Map<Face, Set<Integer>> letters = new EnumMap<>(Face.class);

  private DeckJson(JsonGenerator json) {
    this.json = json;
  }

  static void write(Deck deck, SlideSize size, OutputStream out, Cancellation cancellation)
      throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      new DeckJson(json).deck(deck, size, cancellation);
    }
  }

  private void deck(Deck deck, SlideSize size, Cancellation cancellation) throws IOException {
    json.writeStartObject();
    json.writeStringField("sql", deck.sql());
    numbers("dashes", Line.DASH, Line.DASH_GAP);
    json.writeNumberField("em", Glyphs.EM);
    json.writeArrayFieldStart("stops");
    for (Deck.Stop stop : deck.stops()) {
      cancellation.check();
      stop(stop, size);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("shapes");
    for (Shape shape : shapes.keySet()) {
      cancellation.check();
      shape(shape);
    }
    json.writeEndArray();
    inks();
    colours();
    letters();
    json.writeEndObject();
  }

  private void stop(Deck.Stop stop, SlideSize size) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", stop.name());
    json.writeStringField("note", Text.printable(stop.note()));
    json.writeStringField("section", stop.section());
    json.writeStringField("chapter", stop.chapter());
    json.writeStringField("grain", stop.grain().label());
    json.writeArrayFieldStart("frames");
    for (Frame frame : stop.frames()) {
      Scene scene = frame.sceneAboveNarration(size);
      json.writeStartObject();
      json.writeStringField("title", frame.caption().title());
      sentence(frame.caption().narration());
      numbers("size", scene.width(), scene.height());
      int[] listed = scene.shapes().stream().mapToInt(it -> numberIn(shapes, it)).toArray();
      json.writeFieldName("shapes");
      json.writeArray(listed, 0, listed.length);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void sentence(Narration narration) throws IOException {
    json.writeArrayFieldStart("sentence");
    for (Narration.Run run : narration.runs()) {
      json.writeStartObject();
      json.writeStringField("text", Text.printable(run.text()));
      json.writeBooleanField("bold", run.isBold());
      json.writeStringField("ink", nameOf(run.tone().strong()));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void shape(Shape shape) throws IOException {
    json.writeStartObject();
    json.writeStringField("key", shape.key());
    if (shape.origin() != null) {
      json.writeStringField("origin", shape.origin());
    }
    if (shape.tooltip() != null) {
      json.writeStringField("tooltip", shape.tooltip());
    }
    number("opacity", shape.opacity());
    Rect at = shape.figure().bounds();
    numbers("bounds", at.x(), at.y(), at.width(), at.height());
    switch (shape.figure()) {
      case Box box -> {
        paint("box", box.fill(), box.stroke());
        number("corner", box.corner());
        number("width", box.strokeWidth());
        json.writeBooleanField("dashed", box.isDashed());
      }
      case Line line -> {
        paint(line.isCurved() ? "curve" : "line", line.colour(), line.colour());
        points("shaft", line.shaft());
        points("head", line.head());
        number("width", line.width());
        json.writeBooleanField("dashed", line.isDashed());
      }
      case Text text -> {
        paint("text", text.colour(), Ink.NONE);
        json.writeStringField("text", text.text());
        json.writeStringField("face", text.style().face().name());
        number("size", text.style().size());
        number("baseline", text.baseline());
        number("align", -text.align().start(0, 1));
        text.text()
            .codePoints()
            .forEach(letters.computeIfAbsent(text.style().face(), _ -> new TreeSet<>())::add);
      }
    }
    json.writeEndObject();
  }

  private void paint(String kind, Colour fill, Colour stroke) throws IOException {
    json.writeStringField("kind", kind);
    json.writeNumberField("fill", numberIn(colours, fill));
    json.writeNumberField("stroke", numberIn(colours, stroke));
  }

  /** The colours that the page's own controls and sentences take by name. */
  private void inks() throws IOException {
    json.writeObjectFieldStart("inks");
    for (Ink ink : Ink.values()) {
      json.writeNumberField(nameOf(ink), numberIn(colours, ink));
    }
    json.writeEndObject();
  }

  private void colours() throws IOException {
    json.writeObjectFieldStart("colours");
    for (Theme theme : Theme.values()) {
      json.writeArrayFieldStart(nameOf(theme));
      for (Colour colour : colours.keySet()) {
        int argb = theme.argb(colour);
        json.writeArray(
            new int[] {(argb >> 16) & 0xFF, (argb >> 8) & 0xFF, argb & 0xFF, argb >>> 24}, 0, 4);
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  /** Outlines, and not fonts, so that every text is as wide as it was when it was laid out. */
  private void letters() throws IOException {
    json.writeObjectFieldStart("letters");
    for (var face : letters.entrySet()) {
      json.writeObjectFieldStart(face.getKey().name());
      for (int codePoint : face.getValue()) {
        Glyphs.Glyph glyph = Glyphs.of(face.getKey(), codePoint);
        json.writeObjectFieldStart(Character.toString(codePoint));
        number("advance", glyph.advance());
        json.writeStringField("outline", SvgPainter.pathData(glyph.outline()));
        json.writeEndObject();
      }
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private void points(String name, List<Point> points) throws IOException {
    json.writeArrayFieldStart(name);
    for (Point point : points) {
      json.writeArray(new double[] {rounded(point.x()), rounded(point.y())}, 0, 2);
    }
    json.writeEndArray();
  }

  private void numbers(String name, double... values) throws IOException {
    json.writeArrayFieldStart(name);
    for (double value : values) {
      json.writeNumber(rounded(value));
    }
    json.writeEndArray();
  }

  private void number(String name, double value) throws IOException {
    json.writeNumberField(name, rounded(value));
  }

  private static double rounded(double value) {
    return Math.round(value * 100) / 100.0;
  }

  private static <T> int numberIn(Map<T, Integer> numbered, T thing) {
    return numbered.computeIfAbsent(thing, _ -> numbered.size());
  }

  private static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
