package planwalk.planner.outline;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;

import planwalk.executor.shortcut.Saving;

/**
 * What a shortcut saved, in words.
 *
 * @param unit what its two numbers count, such as "pairs compared"
 */
public record SavingText(String name, String unit, String sentence) {
  public static SavingText of(Saving saving) {
    long done = saving.done();
    long without = saving.without();
    return switch (saving.shortcut()) {
      case SORTED_SEARCH ->
          new SavingText(
              "Sorted search",
              "pairs compared",
              "The held rows were sorted for the inequality, so each streamed row met only a range of them: **%s** compared, not %s."
                  .formatted(count(done, "pair"), number(without)));
      case JOIN_FILTER ->
          new SavingText(
              "Join filter",
              "rows passed on",
              "The scan dropped the rows whose keys a join above had not built, as they could match nothing: it passed on **%s** of %s."
                  .formatted(count(done, "row"), number(without)));
      case KEYS_SENT_DOWN ->
          new SavingText(
              "Keys sent down",
              "rows let through",
              "Once built, the join sent a filter on its keys down to the scans below, which spared it and all between **%s** of %s."
                  .formatted(count(without - done, "row"), number(without)));
    };
  }
}
