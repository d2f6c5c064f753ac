package planwalk.planner.order;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.planner.cost.Price;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;
import planwalk.planner.order.CheapestOrder.Entry;
import planwalk.planner.order.CheapestOrder.Solution;
import planwalk.planner.order.OrderText.Stretch;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.JoinSearch;
import planwalk.planner.walk.JoinSearch.Kept;
import planwalk.planner.walk.JoinSearch.Level;
import planwalk.planner.walk.JoinSearch.Pairing;

/** Tells how the table of best plans was filled in, size by size. */
final class CheapestText {
  private static final int PLANS_SHOWN = 16;
  private static final int RIVALS_SHOWN = 3;

  private final OrderText text;
  private final CheapestOrder order;
  private final Entry winner;
  private final Function<Entry, Price> sorting;
  private final Set<Part> used = new HashSet<>();

  /** The size of the sets at each level. If only pairs of pairs are valid, there is none of 3. */
  private final List<Integer> sizes;

  /** {@code sorting} gives what the sort above would add to a plan for the whole graph. */
  CheapestText(OrderText text, CheapestOrder order, Entry winner, Function<Entry, Price> sorting) {
    this.text = text;
    this.order = order;
    this.winner = winner;
    this.sorting = sorting;
    this.sizes =
        order.table.keySet().stream()
            .map(RelationSet::size)
            .filter(it -> it > 1)
            .distinct()
            .toList();
    use(winner.part());
  }

  private void use(Part part) {
    used.add(part);
    part.inputs.forEach(this::use);
  }

  List<Choice.JoinOrder> describe(Plan plan) {
    if (text.parts.leaves.size() < 3) {
      return List.of();
    }
    List<Level> levels = sizes.stream().map(this::level).toList();
    return text.moments(
        plan,
        JoinSearch.Method.CHEAPEST,
        levels,
        this::title,
        it -> why(levels, it),
        verdict(levels));
  }

  /** The one that is worth telling of comes first: one that the winner uses, if it had a rival. */
  private List<Solution> solutions(int size) {
    return order.table.values().stream()
        .filter(it -> it.best().part().relations.size() == size)
        .sorted(
            Comparator.comparing((Solution it) -> it.ranked().size() == 1)
                .thenComparing(it -> it.ranked().size() > 1 && !used.contains(it.best().part()))
                .thenComparing(it -> it.best().total()))
        .toList();
  }

  /** Of too many plans, those that are used stay, and then the cheapest for each set. */
  private Level level(int size) {
    List<Solution> solutions = solutions(size);
    List<Entry> all = solutions.stream().flatMap(it -> it.kept().stream()).toList();
    Set<Part> shown =
        all.stream()
            .sorted(
                Comparator.comparing((Entry it) -> !used.contains(it.part()))
                    .thenComparing(it -> !isBest(it)))
            .limit(PLANS_SHOWN)
            .map(Entry::part)
            .collect(Collectors.toSet());
    return new Level(
        size + " tables",
        all.stream().filter(it -> shown.contains(it.part())).map(this::kept).toList(),
        all.size(),
        solutions.stream().mapToInt(it -> it.ranked().size()).sum());
  }

  private boolean isBest(Entry entry) {
    return order.of(entry.part().relations).best().part().equals(entry.part());
  }

  private Kept kept(Entry entry) {
    List<Entry> ranked = order.of(entry.part().relations).ranked();
    List<Entry> rivals = isBest(entry) ? ranked.subList(1, ranked.size()) : List.of();
    return new Kept(
        text.tables(entry.part().relations),
        text.rows(entry.part()),
        pairing(entry),
        rivals.stream().limit(RIVALS_SHOWN).map(this::pairing).toList(),
        rivals.size(),
        isBest(entry) ? "" : sortedBy(entry),
        used.contains(entry.part()));
  }

  private Pairing pairing(Entry entry) {
    List<Long> before =
        entry.inputs().stream().filter(it -> !it.inputs().isEmpty()).map(it -> pages(it)).toList();
    long last = pages(entry) - before.stream().mapToLong(Long::longValue).sum();
    String sum =
        Stream.concat(before.stream(), Stream.of(last))
            .map(Words::number)
            .collect(Collectors.joining(" + "));
    return new Pairing(text.split(entry.part()), sum, pages(entry));
  }

  private static String sortedBy(Entry entry) {
    return entry.order().stream()
        .map(place -> Collections.min(place, Comparator.comparingInt(Column::id)).label())
        .collect(Collectors.joining(", "));
  }

  private static long pages(Entry entry) {
    return Math.round(entry.total().pages());
  }

  private String cost(Entry entry) {
    return Words.count(pages(entry), "page") + (text.countsCpu ? " with CPU" : "");
  }

  private String title(Stretch stretch) {
    int first = sizes.get(stretch.from());
    int last = sizes.get(stretch.to() - 1);
    return "What is the best way to join %s tables?"
        .formatted(first == last ? first : first + " to " + last);
  }

  private String why(List<Level> levels, Stretch stretch) {
    List<Level> fresh = levels.subList(stretch.from(), stretch.to());
    if (fresh.size() > 1) {
      return "The same goes for each size up to %d tables: of **%s** tried, %s are kept."
          .formatted(
              sizes.get(stretch.to() - 1),
              Words.count(fresh.stream().mapToInt(Level::tried).sum(), "join"),
              Words.count(fresh.stream().mapToInt(Level::kept).sum(), "plan"));
    }
    List<Solution> solutions = solutions(sizes.get(stretch.from()));
    Entry best = solutions.getFirst().best();
    String lead;
    if (stretch.from() == 0) {
      lead =
          "Each pair that may be joined is priced by its best algorithm. %s, at %s."
              .formatted(
                  (solutions.size() == 1 ? "There is only **%s**" : "The cheapest is **%s**")
                      .formatted(text.split(best.part())),
                  cost(best));
    } else {
      lead =
          "Each plan joins two smaller ones. For {%s}, %s."
              .formatted(
                  text.tables(best.part().relations), contest(solutions.getFirst().ranked()));
    }
    return lead
        + solutions.stream()
            .flatMap(it -> it.kept().stream().skip(1))
            .max(Comparator.comparing(it -> used.contains(it.part())))
            .map(
                it ->
                    " A dearer plan **sorted by %s** is kept too, as it may save a sort."
                        .formatted(sortedBy(it)))
            .orElse("");
  }

  private String contest(List<Entry> ranked) {
    Entry ours = ranked.getFirst();
    String label = text.split(ours.part());
    String cost = cost(ours);
    if (ranked.size() == 1) {
      return "**%s** is the only valid way, at %s".formatted(label, cost);
    }
    Entry theirs = ranked.get(1);
    if (pages(theirs) != pages(ours)) {
      return "**%s** wins, at %s against %s".formatted(label, cost, Words.number(pages(theirs)));
    }
    String edge =
        ours.total().pages() < theirs.total().pages()
            ? "it is cheaper before rounding"
            : ours.total().rowWork() < theirs.total().rowWork()
                ? "it does less work on rows"
                : "it was tried first";
    return "the best tie at %s, and **%s** is taken because %s".formatted(cost, label, edge);
  }

  private String verdict(List<Level> levels) {
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "Of %s tried, **%s** wins, at %s."
            .formatted(
                Words.count(levels.stream().mapToInt(Level::tried).sum(), "join"),
                text.tree(winner.part()),
                cost(winner)));
    Entry best = order.of(winner.part().relations).best();
    if (!isBest(winner)) {
      long sort = Math.round(sorting.apply(best).pages());
      sentences.add(
          "Its rows come **sorted by %s**. The cheapest joins cost %s, but their rows would need a sort%s."
              .formatted(
                  sortedBy(winner),
                  Words.number(pages(best)),
                  sort > 0 ? " that adds " + Words.number(sort) : ""));
    } else if (used.stream().anyMatch(part -> part.isForOrder)) {
      sentences.add(
          "It starts with a dearer merge join, whose **order** spares a later one a sort.");
    }
    return String.join(" ", sentences);
  }
}
