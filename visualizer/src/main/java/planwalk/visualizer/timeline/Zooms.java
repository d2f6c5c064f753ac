package planwalk.visualizer.timeline;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.scene.Zoom;

/**
 * Finds the place in a run that a user names: {@code overview}; the pages at {@code event:120},
 * {@code event:40%} or {@code event:last}; or a row there, as in {@code event:120:7}.
 */
public final class Zooms {
  private static final Pattern EVENT =
      Pattern.compile(
          "event:(?:(\\d{1,18})|(\\d{1,3}(?:\\.\\d{1,9})?)%|last)(?::(?:(\\d{1,9})|(last)))?");

  private Zooms() {}

  /**
   * What is at the place of this name, or nothing if the name is not of that kind.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Optional<Closeup> find(Timeline timeline, String name, Cancellation cancellation) {
    String text = name.toLowerCase(Locale.ROOT);
    if (!text.equals("overview") && !text.startsWith("event")) {
      return Optional.empty();
    }
    Magnifier magnifier =
        timeline
            .magnifier()
            .orElseThrow(
                () -> new IllegalArgumentException("this run ended before its first event"));
    if (text.equals("overview")) {
      return Optional.of(magnifier.load(Zoom.overview(0), cancellation));
    }
    Matcher parts = EVENT.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "\"%s\" is not an event: write such as event:120, event:40%% or event:last, and for a row event:120:7"
              .formatted(name));
    }
    long tick = tick(parts, magnifier.ticks());
    if (tick < 0 || tick >= magnifier.ticks()) {
      throw new IllegalArgumentException(
          "there is no %s: this run's events go from 1 to %d".formatted(name, magnifier.ticks()));
    }
    if (parts.group(3) == null) {
      Zoom zoom = parts.group(4) == null ? Zoom.pages(tick) : Zoom.rows(tick, Zoom.LAST_ROW);
      return Optional.of(magnifier.load(zoom, cancellation));
    }
    int row = Integer.parseInt(parts.group(3)) - 1;
    int last = magnifier.load(Zoom.rows(tick, Zoom.LAST_ROW), cancellation).zoom().row();
    if (row < 0 || row > last) {
      throw new IllegalArgumentException(
          "there is no %s: that event has %s, counted from 1"
              .formatted(name, Words.count(last + 1, "moment")));
    }
    return Optional.of(magnifier.load(Zoom.rows(tick, row), cancellation));
  }

  private static long tick(Matcher parts, long ticks) {
    if (parts.group(1) != null) {
      return Long.parseLong(parts.group(1)) - 1;
    }
    double share = parts.group(2) == null ? 1 : Double.parseDouble(parts.group(2)) / 100;
    return share > 1 ? ticks : Math.round(share * (ticks - 1));
  }
}
