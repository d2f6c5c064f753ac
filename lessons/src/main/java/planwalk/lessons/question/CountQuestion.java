package planwalk.lessons.question;

import java.util.Locale;
import java.util.Set;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Ask;
import planwalk.lessons.format.Measure;
import planwalk.lessons.stage.Counts;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Spot;
import planwalk.lessons.stage.Staged;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;

/** Asks for a number that the walk measured. */
final class CountQuestion {
  /** To ask how many of these there are says that there are some. */
  private static final Set<Measure> STAGES =
      Set.of(Measure.BLOCKS, Measure.PARTITIONS, Measure.SORTED_RUNS, Measure.PASSES);

  private CountQuestion() {}

  static Posing pose(Ask.Count ask, Staged staged, Cancellation cancellation) {
    Unfit.ifFailed(staged);
    Counts counts = new Counts(staged.walk(), cancellation);
    long count = counts.of(ask.what(), ask.tables());
    if (count == 0 && STAGES.contains(ask.what())) {
      throw Unfit.because("this walk has no " + ask.what().words());
    }
    String answer = Long.toString(count);
    Spot proof = new Proofs(staged.walk()).ofCount(ask.what(), ask.tables(), cancellation);
    boolean ofRows = ask.what() == Measure.ROWS || ask.what() == Measure.ESTIMATED_ROWS;
    boolean ofAPart = !ask.tables().isEmpty();
    String subject = ofRows && ofAPart ? name(counts.subject(ask.tables())) : "the query";
    String scope =
        ofAPart && !ofRows ? " Count only the work on " + Words.list(ask.tables()) + "." : "";
    String working =
        new Working(staged.walk()).of(ask.what(), count).map(it -> ": " + it).orElse("");
    return new Posing(
        new Givens(staged.walk()).of(ask.what()) + scope,
        text(ask.what(), subject),
        new Form.Count(),
        new Spot.Rewrite(0),
        new Fact(
            answer,
            given -> given.strip().replaceAll("[, ](?=\\d{3}(\\D|$))", "").equals(answer),
            sentence(ask.what(), count) + working + ".",
            new Showing(staged, proof)));
  }

  /** In Markdown. */
  private static String name(Outline operator) {
    String kind = "the " + operator.title().toLowerCase(Locale.ROOT);
    if (operator.category() == Outline.Category.SCAN) {
      return "the scan";
    }
    return operator.detail().isEmpty() ? kind : kind + " on `` " + operator.detail() + " ``";
  }

  private static String text(Measure what, String subject) {
    return switch (what) {
      case PAGE_READS -> "How many pages does the query read?";
      case PAGE_WRITES -> "How many pages does the query write to spill files?";
      case PAGE_IO ->
          "How many pages does the query read and write in all? The result is not written.";
      case PEAK_PAGES -> "What is the most frames that one operator holds?";
      case ROWS -> "How many rows does " + subject + " return?";
      case ESTIMATED_ROWS -> "How many rows does the planner expect of " + subject + "?";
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

  private static String sentence(Measure what, long count) {
    return switch (what) {
      case PAGE_READS -> "The run read " + Words.count(count, "page");
      case PAGE_WRITES -> "The run wrote " + Words.count(count, "page");
      case PAGE_IO -> "The run read or wrote " + Words.count(count, "page");
      case PEAK_PAGES -> "One operator held " + Words.count(count, "frame") + ", and none more";
      case ROWS -> "It returns " + Words.count(count, "row");
      case ESTIMATED_ROWS -> "The planner expected " + Words.count(count, "row");
      case ROWS_READ -> "The run read " + Words.count(count, "row") + " from tables";
      case ROWS_EXCHANGED -> "The run moved " + Words.count(count, "row") + " off a worker";
      case SHUFFLES -> "The plan shuffles " + Words.count(count, "input");
      case SUBQUERY_RUNS -> "A subquery ran " + Words.count(count, "time");
      case BLOCKS -> "The outer side took " + Words.count(count, "block");
      case PARTITIONS -> "The first split made " + Words.count(count, "partition");
      case SORTED_RUNS -> "The first pass made " + Words.count(count, "sorted run");
      case PASSES -> "The sort took " + count + (count == 1 ? " pass" : " passes");
    };
  }
}
