package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.table.Table;
import planwalk.lessons.format.Measure;
import planwalk.lessons.stage.Operators;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;

/**
 * The facts that a count depends on, and no others. How a query is run has no bearing on its rows,
 * and to tell of it would hint at what the planner made of the query.
 */
record Givens(Walk walk) {
  String of(Measure what) {
    List<String> facts =
        switch (what) {
          case ROWS, ESTIMATED_ROWS, SUBQUERY_RUNS -> List.of(rows());
          case ROWS_READ, ROWS_EXCHANGED, SHUFFLES -> List.of(rows(), workers());
          case PAGE_READS,
              PAGE_WRITES,
              PAGE_IO,
              PEAK_PAGES,
              BLOCKS,
              PARTITIONS,
              SORTED_RUNS,
              PASSES ->
              List.of(pages(), memory(), workers(), algorithms());
        };
    return String.join(" ", facts.stream().filter(it -> !it.isEmpty()).toList());
  }

  private Stream<Table> tables() {
    return new Operators(walk)
        .all()
        .filter(PhysicalPlan.Scan.class::isInstance)
        .map(scan -> ((PhysicalPlan.Scan) scan).table());
  }

  private String rows() {
    return sentences(
        tables().map(it -> "%s has %s.".formatted(it.name(), Words.count(it.rowCount(), "row"))));
  }

  private String pages() {
    int rowsPerPage = walk.settings().rowsPerPage();
    return sentences(
        tables()
            .map(
                it ->
                    "%s has %s on %s."
                        .formatted(
                            it.name(),
                            Words.count(it.rowCount(), "row"),
                            Words.count(Math.ceilDiv(it.rowCount(), rowsPerPage), "page"))));
  }

  private String memory() {
    boolean matters = walk.planning().choices().stream().anyMatch(Givens::fillsFrames);
    return sentences(
        walk.settings().bufferPages().stream()
            .filter(_ -> matters)
            .mapToObj(frames -> "There are B = " + Words.number(frames) + " frames."));
  }

  private static boolean fillsFrames(Choice choice) {
    return choice instanceof Choice.Budget
        || (choice instanceof Choice.Algorithm join
            && join.winner().algorithm() != JoinAlgorithm.NESTED_LOOP
            && join.winner().algorithm() != JoinAlgorithm.INDEX_NESTED_LOOP);
  }

  private String workers() {
    int workers = walk.settings().workers();
    return workers > 1 ? "There are " + workers + " workers." : "";
  }

  private String algorithms() {
    List<Choice.Algorithm> joins =
        walk.planning().choices().stream()
            .filter(Choice.Algorithm.class::isInstance)
            .map(Choice.Algorithm.class::cast)
            .toList();
    List<String> facts = new ArrayList<>();
    for (Choice.Algorithm join : joins) {
      String which =
          joins.size() == 1
              ? "The join"
              : "The join of %s with %s".formatted(join.left().name(), join.right().name());
      facts.add("%s uses %s.".formatted(which, method(join)));
    }
    return sentences(facts.stream());
  }

  private static String method(Choice.Algorithm join) {
    String held = join.input(join.winner().held()).name();
    return switch (join.winner().algorithm()) {
      case NESTED_LOOP -> "a simple nested loop, and " + held + " is the outer side";
      case BLOCK_NESTED_LOOP -> "a block nested loop, and " + held + " is the outer side";
      case INDEX_NESTED_LOOP -> "an index nested loop, and " + held + " is the outer side";
      case SORT_MERGE -> "sort-merge";
      case HASH -> "hybrid hashing, and " + held + " is the build side";
      case GRACE_HASH -> "Grace hashing, and " + held + " is the build side";
    };
  }

  private static String sentences(Stream<String> facts) {
    return String.join(" ", facts.distinct().toList());
  }
}
