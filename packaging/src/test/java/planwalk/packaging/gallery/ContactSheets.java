package planwalk.packaging.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import planwalk.visualizer.export.PngPainter;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.story.Caption;

/** Lays scenes out six to a sheet, at their real size, each with its title and sentence. */
final class ContactSheets {
  private static final int COLUMNS = 2;
  private static final int ROWS = 3;
  private static final int MARGIN = 10;
  private static final int HEADING = 24;
  private static final int SENTENCE = 42;

  record Print(String source, Caption caption, Scene scene) {}

  private ContactSheets() {}

  /** Writes such as {@code small-dark-03.png}, in each theme. */
  static void write(List<Print> prints, Screen screen, Path folder) throws IOException {
    int width = screen.width() + 2 * MARGIN;
    int height = HEADING + screen.height() + SENTENCE + 2 * MARGIN;
    int perSheet = COLUMNS * ROWS;
    for (int first = 0; first < prints.size(); first += perSheet) {
      Sketch sheet = new Sketch(COLUMNS * width, ROWS * height);
      for (int i = 0; i < perSheet && first + i < prints.size(); i++) {
        int column = i % COLUMNS;
        int row = i / COLUMNS;
        Rect cell = new Rect(column * width, row * height, width, height);
        draw(sheet, i + "/", prints.get(first + i), cell);
      }
      for (Theme theme : Theme.values()) {
        String name = "%s-%s-%02d.png".formatted(screen, theme, first / perSheet);
        Files.write(
            folder.resolve(name.toLowerCase(Locale.ROOT)),
            PngPainter.paint(sheet.scene(), 1, theme));
      }
    }
  }

  private static void draw(Sketch sheet, String key, Print print, Rect cell) {
    Rect inside = cell.inset(MARGIN, MARGIN);
    Rect top = new Rect(inside.x(), inside.y(), inside.width() / 2, HEADING - 6);
    sheet.add(key + "frame", Box.of(cell, Ink.NONE, Ink.TEXT).rounded(0));
    sheet.text(key + "title", top, print.caption.title(), TextStyle.LABEL, Ink.TEXT, Align.LEFT);
    sheet.text(
        key + "source",
        top.moved(top.width(), 0),
        print.source,
        TextStyle.SMALL,
        Ink.MUTED,
        Align.RIGHT);
    sheet.place(key + "scene/", print.scene, inside.x(), inside.y() + HEADING);
    sheet.paragraph(
        key + "sentence",
        inside.below(inside.height() - SENTENCE + 4),
        print.caption.narration().text(),
        TextStyle.BODY,
        Ink.TEXT);
  }
}
