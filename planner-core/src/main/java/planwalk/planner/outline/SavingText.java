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
  private static final int LONGEST_CONDITION = 60;

  public static SavingText of(Saving saving, Outline plan) {
    long done = saving.done();
    long without = saving.without();
    return switch (saving.shortcut()) {
      case DENSE_KEYS ->
          new SavingText(
              "Dense-key table",
              "keys compared",
              "The build keys lay close together, so each was itself the number of its slot: **%s** found their rows with no hashing and no key compared."
                  .formatted(count(without, "probe")));
      case RANKED_KEYS ->
          new SavingText(
              "Ranked-key table",
              "keys compared",
              "A bitmap of the build keys gave each a slot of its own, and turned any other key away: **%s** found their rows with no hashing and no key compared."
                  .formatted(count(without, "probe")));
      case PACKED_KEY ->
          new SavingText(
              "Packed key",
              "values checked",
              "The key's columns fitted into one number, which unlike a hash proves a match: **%s** needed no second look."
                  .formatted(count(without, "value")));
      case MISS_FILTER ->
          new SavingText(
              "Miss filter",
              "rows looked up",
              "Most probes were finding nothing, so the join put a Bloom filter in front of its table: from then on it looked up **%s** of %s."
                  .formatted(count(done, "row"), number(without)));
      case ONE_CHECK_A_KEY ->
          new SavingText(
              "One check a key",
              "keys compared",
              "No two build keys had the same hash, so a probe checked its key against only the first of its matches: **%s**, not %s."
                  .formatted(count(done, "comparison"), number(without)));
      case KEYS_TOGETHER ->
          new SavingText(
              "Keys together",
              "jumps in memory",
              "The build rows of each key were moved next to each other, so the probes made **%s** in memory, not %s."
                  .formatted(count(done, "jump"), number(without)));
      case SORTED_SEARCH ->
          new SavingText(
              "Sorted search",
              "pairs compared",
              "The held rows were sorted for the inequality, so each streamed row met only a range of them: **%s** compared, not %s."
                  .formatted(count(done, "pair"), number(without)));
      case JOIN_BITMAP -> joinFilter(saving, plan, "a bitmap");
      case JOIN_BLOOM_FILTER -> joinFilter(saving, plan, "a Bloom filter");
      case FIRST_ROWS ->
          new SavingText(
              "Top n",
              "rows sorted",
              "Only the first few rows in the order are needed, so a row that enough others had already beaten was dropped: **%s** sorted, not %s."
                  .formatted(count(done, "row"), number(without)));
      case UNSORTED_WINDOW ->
          new SavingText(
              "No sort",
              "rows sorted",
              "Each row's frame is its whole partition, so the window grouped **%s** and gave each its group's result, with no sort."
                  .formatted(count(without, "row")));
      case DENSE_GROUPS ->
          new SavingText(
              "Dense keys",
              "rows hashed",
              "The keys lay close together, so each had its own place in an array: **%s of %s** found their group without a hash table."
                  .formatted(number(without - done), count(without, "row")));
    };
  }

  private static SavingText joinFilter(Saving saving, Outline plan, String kind) {
    String condition = plan.find(saving.cause()).map(Outline::detail).orElse("");
    return new SavingText(
        "Join filter",
        "rows passed on",
        "Once built, the join on %s sent %s of its keys down to this scan. That dropped **%s of %s**, which could match nothing."
            .formatted(
                Words.abridged(condition, LONGEST_CONDITION),
                kind,
                number(saving.without() - saving.done()),
                count(saving.without(), "row")));
  }
}
