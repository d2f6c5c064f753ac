package planwalk.app.window.help;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** A list that narrows as the user types: of commands, of terms or of earlier queries. */
public final class Finder {
  /**
   * A line of the list. Its title and its detail are searched.
   *
   * @param aside such as its keys
   * @param action what Enter does, if anything
   */
  public record Line(String title, String detail, String aside, Optional<Runnable> action) {}

  /** What is searched. {@code invitation} stands in the empty field. */
  public record Listing(String name, String invitation, List<Line> lines) {}

  private final ObjectProperty<Optional<Listing>> listing =
      new SimpleObjectProperty<>(Optional.empty());
  private final StringProperty typed = new SimpleStringProperty("");
  private final ObservableValue<List<Line>> hits =
      Bindings.createObjectBinding(this::search, listing, typed);

  /** Empty while it is closed. */
  public ObservableValue<Optional<Listing>> listing() {
    return listing;
  }

  public StringProperty typed() {
    return typed;
  }

  /** The lines that have every word. Those that have them in the title come first. */
  public ObservableValue<List<Line>> hits() {
    return hits;
  }

  public void open(Listing wanted) {
    typed.set("");
    listing.set(Optional.of(wanted));
  }

  public void close() {
    listing.set(Optional.empty());
  }

  /** It closes first, so that the action finds the keyboard where the user left it. */
  public void choose(Line line) {
    line.action.ifPresent(
        action -> {
          close();
          action.run();
        });
  }

  private List<Line> search() {
    String phrase = lower(typed.get().strip());
    List<String> words = Pattern.compile("\\s+").splitAsStream(phrase).toList();
    return listing.get().map(Listing::lines).orElse(List.of()).stream()
        .filter(line -> hasAll(line.title + " " + line.detail + " " + line.aside, words))
        .sorted(
            Comparator.comparing((Line line) -> !lower(line.title).startsWith(phrase))
                .thenComparing(line -> !hasAll(line.title, words)))
        .toList();
  }

  private static boolean hasAll(String text, List<String> words) {
    return words.stream().allMatch(lower(text)::contains);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
