package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.lessons.format.Ask;
import planwalk.lessons.format.Measure;
import planwalk.lessons.format.Occurrence;
import planwalk.lessons.stage.Counts;
import planwalk.lessons.stage.Operators;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Sighting;
import planwalk.lessons.stage.Sightings;
import planwalk.lessons.stage.Spot;
import planwalk.lessons.stage.Staged;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Walk;

/** Asks for a number that the walk measured. */
final class CountQuestion {
  /** To ask how many of these there are says that there are some. */
  private static final Set<Measure> STAGES =
      Set.of(Measure.BLOCKS, Measure.PARTITIONS, Measure.SORTED_RUNS, Measure.PASSES);

  private CountQuestion() {}

  static Posing pose(Ask.Count ask, Staged staged, Sightings sightings, Cancellation cancellation) {
    Unfit.ifFailed(staged);
    Counts counts = new Counts(staged.walk(), cancellation);
    long count = counts.of(ask.what(), ask.tables());
    if (count == 0 && STAGES.contains(ask.what())) {
      throw Unfit.because("this walk has no " + ask.what().words());
    }
    String answer = Long.toString(count);
    Spot proof =
        shownBy(ask.what())
            .flatMap(
                what ->
                    sightings.first(what, what == Occurrence.ESTIMATES ? List.of() : ask.tables()))
            .map(Sighting::spot)
            .orElse(new Spot.RunEnd());
    String about = ask.tables().isEmpty() ? "" : about(ask, counts);
    return new Posing(
        sizes(staged.walk()) + about,
        text(ask.what(), ask.tables().isEmpty()),
        new Form.Count(),
        new Spot.Rewrite(0),
        new Fact(
            answer,
            given -> given.strip().replaceAll("[, ](?=\\d{3}(\\D|$))", "").equals(answer),
            sentence(ask.what(), count, counts),
            new Showing(staged, proof)));
  }

  private static String about(Ask.Count ask, Counts counts) {
    if (ask.what() != Measure.ROWS && ask.what() != Measure.ESTIMATED_ROWS) {
      return " Count only the work on " + Words.list(ask.tables()) + ".";
    }
    Outline subject = counts.subject(ask.tables());
    return " The operator is: " + (subject.title() + " " + subject.detail()).strip() + ".";
  }

  /** What a formula takes: M, N, B and the algorithms. */
  static String sizes(Walk walk) {
    Settings settings = walk.settings();
    List<String> facts = new ArrayList<>();
    new Operators(walk)
        .all()
        .filter(PhysicalPlan.Scan.class::isInstance)
        .map(scan -> size(((PhysicalPlan.Scan) scan).table(), settings.rowsPerPage()))
        .distinct()
        .forEach(facts::add);
    settings.bufferPages().ifPresent(frames -> facts.add("B = " + Words.number(frames) + "."));
    if (settings.workers() > 1) {
      facts.add("There are " + settings.workers() + " workers.");
    }
    walk.planning()
        .outline()
        .nodes()
        .filter(it -> !it.algorithm().isEmpty())
        .map(it -> method(it, walk))
        .distinct()
        .forEach(facts::add);
    return String.join(" ", facts);
  }

  private static String size(Table table, int rowsPerPage) {
    return "%s has %s on %s."
        .formatted(
            table.name(),
            Words.count(table.rowCount(), "row"),
            Words.count(Math.ceilDiv(table.rowCount(), rowsPerPage), "page"));
  }

  private static String method(Outline join, Walk walk) {
    String held =
        join.children().stream()
            .filter(it -> it.role() == Outline.Role.BUILD || it.role() == Outline.Role.OUTER)
            .filter(it -> !new Operators(walk).tables(it.id()).isEmpty())
            .map(
                it ->
                    ", with %s as its %s side"
                        .formatted(
                            Words.list(new Operators(walk).tables(it.id())),
                            it.role().name().toLowerCase(Locale.ROOT)))
            .findFirst()
            .orElse("");
    return "The %s runs by %s%s."
        .formatted(join.title().toLowerCase(Locale.ROOT), join.algorithm(), held);
  }

  private static String text(Measure what, boolean wholeQuery) {
    return switch (what) {
      case PAGE_READS -> "How many pages does the query read?";
      case PAGE_WRITES -> "How many pages does the query write to spill files?";
      case PAGE_IO ->
          "How many pages does the query read and write in all? The result is not written.";
      case PEAK_PAGES -> "What is the most frames that one operator holds?";
      case ROWS -> "How many rows does " + (wholeQuery ? "the query return?" : "it put out?");
      case ESTIMATED_ROWS ->
          "How many rows does the planner expect of " + (wholeQuery ? "the query?" : "it?");
      case ROWS_READ -> "How many rows are read from tables?";
      case ROWS_EXCHANGED -> "How many rows leave their worker, those of the result included?";
      case SHUFFLES -> "How many inputs are shuffled?";
      case SUBQUERY_RUNS -> "How many times is a subquery run?";
      case BLOCKS -> "How many blocks of the outer side are held in turn?";
      case PARTITIONS -> "How many partitions does the first split make?";
      case SORTED_RUNS -> "How many sorted runs does the first pass make?";
      case PASSES -> "How many passes does the sort take, counting the one that makes the runs?";
    };
  }

  private static String sentence(Measure what, long count, Counts counts) {
    return switch (what) {
      case PAGE_READS -> "The run read " + Words.count(count, "page") + ".";
      case PAGE_WRITES -> "The run wrote " + Words.count(count, "page") + ".";
      case PAGE_IO ->
          "The run read %s and wrote %s, which makes %s."
              .formatted(
                  Words.count(counts.of(Measure.PAGE_READS, List.of()), "page"),
                  Words.number(counts.of(Measure.PAGE_WRITES, List.of())),
                  Words.number(count));
      case PEAK_PAGES -> "One operator held " + Words.count(count, "frame") + ", and none more.";
      case ROWS -> "It gave " + Words.count(count, "row") + ".";
      case ESTIMATED_ROWS -> "The planner expected " + Words.count(count, "row") + ".";
      case ROWS_READ -> "The run read " + Words.count(count, "row") + " from tables.";
      case ROWS_EXCHANGED -> "The run moved " + Words.count(count, "row") + " off a worker.";
      case SHUFFLES -> "The plan shuffles " + Words.count(count, "input") + ".";
      case SUBQUERY_RUNS -> "A subquery ran " + Words.count(count, "time") + ".";
      case BLOCKS -> "The outer side took " + Words.count(count, "block") + ".";
      case PARTITIONS -> "The first split made " + Words.count(count, "partition") + ".";
      case SORTED_RUNS -> "The first pass made " + Words.count(count, "sorted run") + ".";
      case PASSES -> "The sort took " + count + (count == 1 ? " pass." : " passes.");
    };
  }

  /** Nothing where the totals at the end show it best. */
  static Optional<Occurrence> shownBy(Measure what) {
    return switch (what) {
      case ESTIMATED_ROWS -> Optional.of(Occurrence.ESTIMATES);
      case SHUFFLES, ROWS_EXCHANGED -> Optional.of(Occurrence.DISTRIBUTION_CHOICE);
      case SUBQUERY_RUNS -> Optional.of(Occurrence.SUBQUERY_RUN);
      case BLOCKS -> Optional.of(Occurrence.BLOCK);
      case PARTITIONS -> Optional.of(Occurrence.SPILL);
      case SORTED_RUNS -> Optional.of(Occurrence.SORTED_RUN);
      case PASSES -> Optional.of(Occurrence.MERGE);
      case PAGE_READS, PAGE_WRITES, PAGE_IO, PEAK_PAGES, ROWS, ROWS_READ -> Optional.empty();
    };
  }
}
