package planwalk.visualizer.aside;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import planwalk.planner.inspect.PredicateHistory;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.TextStyle;

/**
 * Each form of a predicate, from the text that was typed downwards. Words that a form has gained
 * since the one above are picked out.
 *
 * @param step the step whose form the user asked about
 */
record HistoryScene(PredicateHistory history, int step) implements Picture {
  private static final double LABEL_WIDTH = 220;
  private static final double SPINE = 44;
  private static final double WIDEST = 1000;
  private static final double PADDING = 12;
  private static final double PLACE_HEIGHT = 20;
  private static final double GAP = 12;
  private static final double WIDEST_GAP = 40;
  private static final double FOLD_HEIGHT = 20;
  private static final int MOST_LINES = 4;
  private static final double[] SIZES = {20, 17, 15, 13};
  private static final TextStyle PLACE = TextStyle.LABEL.sized(12);
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.]+|\\s+|.");

  /** One form, and the one before it. */
  private record Entry(
      String when,
      String how,
      String place,
      String text,
      String earlier,
      boolean hasMoved,
      boolean isAsked) {}

  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    List<Entry> all = entries();
    double room = Math.min(width, WIDEST) - LABEL_WIDTH - SPINE - 2 * PADDING - 2;
    TextStyle style =
        Arrays.stream(SIZES)
            .mapToObj(TextStyle.CODE::sized)
            .filter(it -> height(all, it, room) <= height)
            .findFirst()
            .orElse(TextStyle.CODE);
    sketch.wants(width, height(all, style, room));

    // The first form and the latest ones say the most.
    List<Entry> shown = new ArrayList<>(all);
    while (shown.size() > 2
        && height(shown, style, room) + (shown.size() < all.size() ? FOLD_HEIGHT + GAP : 0)
            > height) {
      shown.remove(shown.get(1).isAsked ? 2 : 1);
    }
    int hidden = all.size() - shown.size();
    double spare = hidden > 0 ? 0 : height - height(shown, style, room);
    double gap = Math.min(WIDEST_GAP, GAP + spare / shown.size());
    double textWidth =
        shown.stream()
            .flatMap(entry -> lines(entry, style, room).stream())
            .mapToDouble(style::width)
            .max()
            .orElseThrow();
    double cardWidth = Math.max(textWidth, Math.min(room, 260)) + 2 * PADDING;
    double x = (width - LABEL_WIDTH - SPINE - cardWidth) / 2 + LABEL_WIDTH + SPINE;
    double y = 2 + Math.max(0, spare - (gap - GAP) * (shown.size() - 1)) / 3;
    Point above = null;
    for (int i = 0; i < shown.size(); i++) {
      List<String> lines = lines(shown.get(i), style, room);
      Rect card = new Rect(x, y, cardWidth, cardHeight(lines.size(), style));
      Point dot = card.leftMiddle().moved(-SPINE / 2, 0);
      if (above != null) {
        Line line = Line.through(Ink.LINE, above.moved(0, 9), dot.moved(0, -9)).arrow();
        sketch.add("spine" + i, i == 1 && hidden > 0 ? line.dashed() : line);
      }
      label(sketch, "form" + i, shown.get(i), dot);
      card(sketch, "form" + i, shown.get(i), card, lines, style);
      above = dot;
      y = card.bottom() + gap;
      if (i == 0 && hidden > 0) {
        sketch.text(
            "fold",
            new Point(x + PADDING, y + FOLD_HEIGHT / 2),
            "… " + Words.count(hidden, "more form"),
            TextStyle.BODY,
            Ink.MUTED,
            Align.LEFT);
        y += FOLD_HEIGHT + gap;
      }
    }
    return sketch.scene();
  }

  private List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    history
        .typed()
        .map(HistoryScene::oneLine)
        .ifPresent(
            text ->
                entries.add(new Entry("You typed", "", "In the query", text, text, false, false)));
    List<PredicateHistory.Form> forms = history.forms();
    long asked = forms.stream().filter(form -> form.step() <= step).count() - 1;
    for (int i = 0; i < forms.size(); i++) {
      PredicateHistory.Form form = forms.get(i);
      String text = oneLine(form.text());
      entries.add(
          new Entry(
              form.when(),
              form.step() == 0 ? "" : form.stepTitle(),
              form.nodeTitle(),
              text,
              entries.isEmpty() ? text : entries.getLast().text,
              i > 0 && !form.nodeTitle().equals(forms.get(i - 1).nodeTitle()),
              i == asked));
    }
    return entries;
  }

  private static String oneLine(String text) {
    return Text.printable(text.strip().replaceAll("\\s*\\n\\s*", " "));
  }

  private static void label(Sketch sketch, String key, Entry entry, Point dot) {
    Rect spot = Rect.between(dot, dot).inset(-5, -5);
    sketch.add(
        key + "/dot",
        Box.of(spot, entry.isAsked ? Ink.TEXT : Ink.SURFACE, entry.isAsked ? Ink.TEXT : Ink.LINE)
            .thick(2));
    List<String> how =
        entry.how.isEmpty() ? List.of() : TextStyle.BODY.wrap(entry.how, LABEL_WIDTH, 2);
    Point at = dot.moved(-SPINE / 2, -9 * how.size());
    sketch.text(key + "/when", at, entry.when, TextStyle.LABEL.sized(15), Ink.TEXT, Align.RIGHT);
    for (int i = 0; i < how.size(); i++) {
      sketch.text(
          key + "/how" + i,
          at.moved(0, 19 + 17 * i),
          how.get(i),
          TextStyle.BODY,
          Ink.MUTED,
          Align.RIGHT);
    }
  }

  private static void card(
      Sketch sketch, String key, Entry entry, Rect card, List<String> lines, TextStyle style) {
    Sketch pen = sketch.tip(entry.text);
    pen.add(
        key,
        Box.of(card, Ink.SURFACE, entry.isAsked ? Ink.TEXT : Ink.BORDER)
            .rounded(8)
            .thick(entry.isAsked ? 2 : 1.1));
    Rect place = new Rect(card.x(), card.y() + 6, card.width(), PLACE_HEIGHT).inset(PADDING, 0);
    if (entry.hasMoved) {
      Rect mark =
          new Rect(
              place.x(),
              place.y(),
              Math.min(place.width(), PLACE.width(entry.place)),
              place.height());
      pen.add(key + "/moved", Box.of(mark.inset(-3, 1), Ink.HIGHLIGHT, Ink.NONE).rounded(3));
    }
    pen.text(
        key + "/place",
        place,
        entry.place,
        PLACE,
        entry.hasMoved ? Ink.TEXT : Ink.MUTED,
        Align.LEFT);
    Set<String> old =
        words(entry.earlier).stream().map(HistoryScene::folded).collect(Collectors.toSet());
    for (int i = 0; i < lines.size(); i++) {
      Point at = new Point(place.x(), place.bottom() + (i + 0.5) * leading(style));
      List<String> stretches = stretches(lines.get(i), old);
      for (int j = 0; j < stretches.size(); j++) {
        Text text = new Text(at, stretches.get(j), style, Ink.TEXT, Align.LEFT);
        String textKey = key + "/" + i + "/" + j;
        if (j % 2 == 1) {
          pen.add(
              textKey + "/mark",
              Box.of(text.bounds().inset(0, -style.size() / 5), Ink.HIGHLIGHT, Ink.NONE)
                  .rounded(3));
        }
        pen.add(textKey, text);
        at = at.moved(text.bounds().width(), 0);
      }
    }
  }

  /** The line in stretches that are old and new by turns, starting with an old one. */
  private static List<String> stretches(String line, Set<String> old) {
    List<String> stretches = new ArrayList<>(List.of(""));
    String space = "";
    for (String word : words(line)) {
      if (word.isBlank()) {
        space = word;
        continue;
      }
      boolean isNew = !old.contains(folded(word)) && !word.equals("…");
      boolean wasNew = stretches.size() % 2 == 0;
      if (isNew == wasNew) {
        stretches.add(stretches.removeLast() + space + word);
      } else if (isNew) {
        stretches.addAll(List.of(stretches.removeLast() + space, word));
      } else {
        stretches.add(space + word);
      }
      space = "";
    }
    return stretches;
  }

  private static List<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  private static String folded(String word) {
    return word.toLowerCase(Locale.ROOT);
  }

  private static List<String> lines(Entry entry, TextStyle style, double room) {
    return style.wrap(entry.text, room, MOST_LINES);
  }

  private static double height(List<Entry> entries, TextStyle style, double room) {
    return entries.stream()
        .mapToDouble(entry -> cardHeight(lines(entry, style, room).size(), style) + GAP)
        .sum();
  }

  private static double cardHeight(int lines, TextStyle style) {
    return PLACE_HEIGHT + lines * leading(style) + 14;
  }

  private static double leading(TextStyle style) {
    return Math.ceil(style.size() * 1.5);
  }
}
