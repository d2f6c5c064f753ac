package planwalk.lessons.question;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Row;
import planwalk.lessons.format.Ask;
import planwalk.lessons.format.Prediction;
import planwalk.lessons.question.Form.Option;
import planwalk.lessons.stage.Counts;
import planwalk.lessons.stage.Move;
import planwalk.lessons.stage.Operators;
import planwalk.lessons.stage.RowText;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Sighting;
import planwalk.lessons.stage.Sightings;
import planwalk.lessons.stage.Spot;
import planwalk.lessons.stage.Staged;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;

/** Questions about what happens at one moment, which are asked just before it. */
final class Predictions {
  private static final int MOST_OPTIONS = 32;
  private static final List<Option> MARKS =
      List.of(new Option("true", "TRUE"), new Option("false", "FALSE"), new Option("null", "NULL"));
  private static final List<Option> OUTPUTS =
      List.of(
          new Option("nothing", "Nothing"),
          new Option("pairs", "One joined row for each match"),
          new Option("row", "The row alone, once"),
          new Option("padded", "The row, padded with NULLs"));

  private final Staged staged;
  private final Operators operators;

  private Predictions(Staged staged) {
    this.staged = staged;
    this.operators = new Operators(staged.walk());
  }

  static Posing pose(Ask.Predict ask, String id, Staged staged, Sightings sightings) {
    Predictions predictions = new Predictions(staged);
    Sighting at =
        sightings.find(ask.at(), id, it -> predictions.riddle(ask.what(), it).isPresent());
    Riddle riddle = predictions.riddle(ask.what(), at).orElseThrow();
    int node =
        at.choice().map(Choice::nodeId).orElseGet(() -> at.move().orElseThrow().event().node());
    // The moments before a choice may show the chosen plan.
    Spot start =
        at.choice().isPresent()
            ? new Spot.Rewrite(staged.walk().planning().steps().size())
            : new Spot.Before(at.spot());
    return new Posing(
        riddle.given(),
        riddle.text(),
        new Form.Pick(ask.what(), node, riddle.options()),
        start,
        Fact.exactly(riddle.answer(), riddle.sentence(), new Showing(staged, at.spot())));
  }

  private Optional<Riddle> riddle(Prediction what, Sighting at) {
    Optional<Move> placed = at.move().filter(it -> it.place().isPresent());
    Optional<Riddle> riddle =
        switch (what) {
          case SLOT -> placed.flatMap(this::slot);
          case PARTITION -> placed.flatMap(this::partition);
          case PAGE -> placed.flatMap(this::page);
          case RUN -> placed.flatMap(this::run);
          case WORKER -> placed.flatMap(this::worker);
          case MARK -> at.move().flatMap(this::mark);
          case OUTPUT -> at.move().flatMap(this::output);
          case ALGORITHM -> at.choice().flatMap(ChoiceRiddles::algorithm);
          case DISTRIBUTION -> at.choice().flatMap(ChoiceRiddles::distribution);
        };
    return riddle.filter(it -> it.options().size() > 1);
  }

  private Optional<Riddle> slot(Move move) {
    return latest(move, Event.Probed.class, Event.Built.class)
        .map(
            table ->
                place(
                    move,
                    numbered(table.slots(), slot -> "Slot " + slot),
                    "%s is next to probe a hash table of %s, in which the slot is %s."
                        .formatted(
                            keyed(move), Words.count(table.slots(), "slot"), table.formula()),
                    "Which slot does it search?",
                    "It searches %s, " + reason(move, table.formula())));
  }

  private Optional<Riddle> partition(Move move) {
    return latest(move, Event.Routed.class, Event.Overflowed.class)
        .map(
            split ->
                place(
                    move,
                    numbered(
                        split.partitions(), partition -> "Partition " + within(split) + partition),
                    "%s is next in a split into %s, by %s."
                        .formatted(
                            keyed(move),
                            Words.count(split.partitions(), "partition"),
                            split.formula()),
                    "Which partition does it go to?",
                    "It goes to %s, " + reason(move, split.formula())));
  }

  /** The parts of partition 1 are 1.0, 1.1 and so on. */
  private static String within(Event.Overflowed split) {
    return split.path().stream().map(it -> it + ".").collect(Collectors.joining());
  }

  /** The formula with the row's key in it, where that makes a sum which a student can check. */
  private static String reason(Move move, String formula) {
    List<@Nullable Object> key = move.row().orElseThrow().key();
    if (key.stream().anyMatch(Objects::isNull)) {
      return "as its key is NULL.";
    }
    if (formula.contains("hash") || key.size() != 1 || !RowText.values(key).matches("\\d+")) {
      return "like every row with its key.";
    }
    return "as %s = %s."
        .formatted(
            escaped(formula.replace("key", RowText.values(key))), move.place().orElseThrow());
  }

  private Optional<Riddle> page(Move move) {
    if (move.event() instanceof Event.Descended lookup
        && operators.find(lookup.node()).orElse(null) instanceof PhysicalPlan.Join join
        && join.input(join.held().other()) instanceof PhysicalPlan.Scan scan
        && !move.entry().task().onWorker()) {
      int rowsPerPage = staged.walk().settings().rowsPerPage();
      return Optional.of(
          place(
              move,
              numbered(
                  Math.ceilDiv(scan.table().rowCount(), rowsPerPage), it -> "Page " + (it + 1)),
              "%s is next to be looked up in the index of %s, which has %s a page."
                  .formatted(keyed(move), scan.table().name(), Words.count(rowsPerPage, "row")),
              "Which page of the table is read first?",
              "The index points first to %s, which holds a row with that key."));
    }
    return Optional.empty();
  }

  private Optional<Riddle> run(Move move) {
    return latest(move, Event.Merged.class, Event.MergeBegan.class)
        .map(
            merge ->
                place(
                    move,
                    RunHeads.before(move, merge, staged.walk()),
                    "%s are being merged.".formatted(Words.count(merge.runs(), "sorted run")),
                    "Which run gives the next row?",
                    "It comes from %s, as that row sorts before the other runs' next rows."));
  }

  private Optional<Riddle> worker(Move move) {
    int workers = staged.walk().settings().workers();
    return Optional.of(move.event())
        .filter(Event.Sent.class::isInstance)
        .flatMap(sent -> operators.find(sent.node()))
        .filter(Counts::shuffles)
        .map(
            exchange ->
                place(
                    move,
                    numbered(workers, worker -> "Worker " + worker),
                    "%s is next in a shuffle over %s (%s)."
                        .formatted(
                            keyed(move), Words.count(workers, "worker"), outline(move).detail()),
                    "Which worker does it go to?",
                    "It goes to %s, " + reason(move, sharding(exchange))));
  }

  private String sharding(PhysicalPlan shuffle) {
    var routing = (Routing.Hash) ((PhysicalPlan.Exchange) shuffle).to();
    return staged
        .walk()
        .settings()
        .runOptions()
        .sharding()
        .formula(routing.keys().stream().map(Scalar::type).toList());
  }

  private Optional<Riddle> mark(Move move) {
    return decision(move, MARKS, "What is its mark?", "Its mark is %s: %s.");
  }

  private Optional<Riddle> output(Move move) {
    return decision(move, OUTPUTS, "What does the join put out for it here?", "%s: %s.");
  }

  private Optional<Riddle> decision(Move move, List<Option> options, String text, String sentence) {
    return move.fate()
        .filter(it -> it.reason() != Fate.Reason.WAITS_FOR_LATER_BLOCKS)
        .filter(it -> it.reason() != Fate.Reason.SECOND_MATCH)
        .filter(it -> options.stream().anyMatch(option -> option.id().equals(id(it.emission()))))
        .filter(
            it ->
                move.event() instanceof Event.Probed
                    || it.emission() != Fate.Emission.NOTHING
                    || it.reason() != Fate.Reason.MATCH)
        .map(
            fate -> {
              Outline join = outline(move);
              String answer = id(fate.emission());
              return new Riddle(
                  "%s is next at the %s on %s."
                      .formatted(keyed(move), join.title().toLowerCase(Locale.ROOT), join.detail()),
                  text,
                  options,
                  answer,
                  sentence.formatted(Option.label(options, answer), why(fate.reason())));
            });
  }

  private static String id(Fate.Emission emission) {
    return switch (emission) {
      case NOTHING -> "nothing";
      case PAIRS -> "pairs";
      case ROW -> "row";
      case PADDED -> "padded";
      case MARK_TRUE -> "true";
      case MARK_FALSE -> "false";
      case MARK_NULL -> "null";
    };
  }

  private static String why(Fate.Reason reason) {
    return switch (reason) {
      case MATCH, SECOND_MATCH -> "it has a match";
      case NO_MATCH, WAITS_FOR_LATER_BLOCKS -> "it finds no match";
      case NULL_KEY -> "its key is NULL, which equals nothing";
      case OTHER_SIDE_HAS_NULL ->
          "no key equals its key, but the other side has a NULL, which might";
      case OTHER_SIDE_IS_EMPTY -> "the other side has no rows at all";
      case TEST_WAS_NULL -> "the comparison was never TRUE, but was NULL for some row";
    };
  }

  /** The sentence has a place for the right option's label. */
  private static Riddle place(
      Move move, List<Option> options, String given, String text, String sentence) {
    String answer = Integer.toString(move.place().orElseThrow());
    String label = Option.label(options, answer);
    String inSentence = label.substring(0, 1).toLowerCase(Locale.ROOT) + label.substring(1);
    return new Riddle(given, text, options, answer, sentence.formatted(inSentence));
  }

  /** None if there are too many to choose among. */
  private static List<Option> numbered(int count, IntFunction<String> label) {
    return IntStream.range(0, count > MOST_OPTIONS ? 0 : count)
        .mapToObj(number -> new Option(Integer.toString(number), label.apply(number)))
        .toList();
  }

  /** The event that began the phase which a move of this kind is in, unless a gap may hide it. */
  private <E extends Event> Optional<E> latest(
      Move move, Class<? extends Event> kind, Class<E> beginning) {
    if (!kind.isInstance(move.event())) {
      return Optional.empty();
    }
    return staged.walk().outcome().recording().entries().reversed().stream()
        .filter(it -> it.tick() < move.entry().tick() && it.task().equals(move.entry().task()))
        .map(Recording.Entry::event)
        .filter(it -> it.node() == move.event().node() && sameSort(it, move.event()))
        .filter(
            it ->
                beginning.isInstance(it)
                    || (it instanceof Event.Skipped gap && !gap.phases().isEmpty()))
        .findFirst()
        .filter(beginning::isInstance)
        .map(beginning::cast);
  }

  /** A merge join merges both its sides at once. */
  private static boolean sameSort(Event earlier, Event event) {
    return !(earlier instanceof Event.MergeBegan merge && event instanceof Event.Merged merged)
        || merge.side() == merged.side();
  }

  private Outline outline(Move move) {
    return staged.walk().planning().outline().find(move.event().node()).orElseThrow();
  }

  private static String keyed(Move move) {
    Row row = move.row().orElseThrow();
    String key = row.key().isEmpty() ? "" : ", whose key is " + RowText.values(row.key()) + ",";
    return "The row " + RowText.keyFirst(row.values(), row.key()) + key;
  }

  private static String escaped(String text) {
    return text.replace("%", "%%");
  }
}
