package planwalk.app.window.help;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import planwalk.app.state.WindowState.Past;
import planwalk.app.window.help.Finder.Line;
import planwalk.app.window.help.Finder.Listing;
import planwalk.visualizer.story.Glossary;

/** What the {@link Finder} lists. Each is read from where it is defined, so none can drift. */
public final class Listings {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("d MMM, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

  private Listings() {}

  public static Listing glossary() {
    return new Listing(
        "Glossary",
        "Type a term, or a word of its meaning",
        Glossary.entries().stream()
            .map(entry -> entry.split(": ", 2))
            .map(parts -> new Line(parts[0], capitalised(parts[1]), "", Optional.empty()))
            .toList());
  }

  public static Listing history(List<Past> history, Consumer<Past> recall) {
    return new Listing(
        "History",
        "Type a word of an earlier query. Enter puts it in the editor",
        history.stream()
            .map(
                past ->
                    new Line(
                        past.text().strip().replaceAll("\\s+", " "),
                        "",
                        past.dataset() + " · " + when(past.epochSecond()),
                        Optional.of(() -> recall.accept(past))))
            .toList());
  }

  /** The commands that have keys, and then whatever else these menus offer now. */
  public static Listing commands(List<Line> withKeys, List<MenuButton> menus) {
    List<Line> lines = new ArrayList<>(withKeys);
    for (MenuButton menu : menus) {
      if (menu.isVisible() && !menu.isDisabled()) {
        // Some menus are filled only as they open.
        Event.fireEvent(menu, new Event(MenuButton.ON_SHOWING));
        String name = Objects.requireNonNullElse(menu.getAccessibleText(), menu.getText());
        menu.getItems().stream()
            .filter(item -> withKeys.stream().noneMatch(it -> it.title().equals(item.getText())))
            .forEach(item -> add(name, item, lines));
      }
    }
    return new Listing("Commands", "Type what you want to do", lines);
  }

  private static void add(String menu, MenuItem item, List<Line> lines) {
    if (item instanceof Menu inner) {
      inner.getItems().forEach(it -> add(menu, it, lines));
    } else if (item.getText() != null && item.isVisible()) {
      KeyCombination key = item.getAccelerator();
      lines.add(
          new Line(
              menu + ": " + item.getText().replaceAll("\\s+", " "),
              item.isDisable() ? "Not possible just now" : "",
              key == null ? "" : key.getDisplayText(),
              item.isDisable() ? Optional.empty() : Optional.of(item::fire)));
    }
  }

  private static String when(long epochSecond) {
    return WHEN.format(Instant.ofEpochSecond(Math.clamp(epochSecond, 0, 1L << 36)));
  }

  private static String capitalised(String sentence) {
    return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
  }
}
