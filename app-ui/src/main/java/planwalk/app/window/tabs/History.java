package planwalk.app.window.tabs;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planwalk.app.state.WindowState;
import planwalk.app.state.WindowState.Past;

/** Each text that was run, or that left the editor other than by typing. The latest comes first. */
public final class History {
  private static final int MOST_CHARACTERS = 2_000_000;

  private List<Past> all = List.of();

  History() {}

  public List<Past> all() {
    return all;
  }

  public void clear() {
    all = List.of();
  }

  void add(String text, String dataset) {
    if (!text.isBlank()) {
      Past now = new Past(text, dataset, Instant.now().getEpochSecond());
      set(Stream.concat(Stream.of(now), all.stream()));
    }
  }

  void restore(List<Past> kept) {
    set(Stream.concat(all.stream(), kept.stream()));
  }

  /** However long the latest is, it stays. */
  private void set(Stream<Past> texts) {
    List<Past> fitting = new ArrayList<>();
    long characters = 0;
    for (Past past : WindowState.latest(texts)) {
      if (fitting.isEmpty() || characters + past.text().length() <= MOST_CHARACTERS) {
        characters += past.text().length();
        fitting.add(past);
      }
    }
    all = List.copyOf(fitting);
  }
}
