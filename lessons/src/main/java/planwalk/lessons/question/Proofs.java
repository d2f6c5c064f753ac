package planwalk.lessons.question;

import java.util.List;
import java.util.Optional;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.lessons.format.Measure;
import planwalk.lessons.format.Occurrence;
import planwalk.lessons.stage.Sighting;
import planwalk.lessons.stage.Sightings;
import planwalk.lessons.stage.Spot;
import planwalk.planner.findings.Findings;
import planwalk.planner.walk.Walk;

/**
 * Picks the moment that shows why a walk came out as it did. The last one only shows that it did.
 */
final class Proofs {
  private final Walk walk;
  private final Sightings sightings;

  Proofs(Walk walk) {
    this.walk = walk;
    this.sightings = new Sightings(walk, 0);
  }

  /** Where rows were lost or multiplied, if there is such a place. */
  Spot ofRows(Cancellation cancellation) {
    if (walk.outcome().error().isPresent()) {
      return new Spot.RunEnd();
    }
    return Findings.of(walk, cancellation).stream()
        .filter(it -> it.kind().changesTheAnswer())
        .<Spot>map(Spot.Found::new)
        .findFirst()
        .orElse(new Spot.RunEnd());
  }

  /** Where a count is complete, or is worked out. */
  Spot ofCount(Measure what, List<String> tables, Cancellation cancellation) {
    Optional<Sighting> seen =
        switch (what) {
          case ESTIMATED_ROWS -> sightings.first(Occurrence.ESTIMATES, List.of());
          case SHUFFLES, ROWS_EXCHANGED -> sightings.first(Occurrence.DISTRIBUTION_CHOICE, tables);
          case ROWS_READ -> sightings.last(Occurrence.ROUTING, tables);
          case SUBQUERY_RUNS -> rerun();
          case BLOCKS -> sightings.last(Occurrence.BLOCK, tables);
          case PARTITIONS -> sightings.first(Occurrence.SPILL, tables);
          case SORTED_RUNS ->
              sightings
                  .last(Occurrence.SORTED_RUN, tables)
                  .map(run -> sightings.next(run, Occurrence.MERGE, tables).orElse(run));
          case PASSES -> sightings.last(Occurrence.MERGE, tables);
          case PAGE_READS, PAGE_WRITES, PAGE_IO, PEAK_PAGES, ROWS -> Optional.empty();
        };
    return switch (what) {
      case PAGE_READS, PAGE_WRITES, PAGE_IO -> ofPages();
      case ROWS -> ofRows(cancellation);
      default -> seen.map(Sighting::spot).orElse(new Spot.RunEnd());
    };
  }

  /** Where a goal's limit was passed, or what did most to pass it. */
  Spot ofExcess(Measure what, Cancellation cancellation) {
    return switch (what) {
      case PAGE_WRITES ->
          sightings.first(Occurrence.SPILL, List.of()).map(Sighting::spot).orElseGet(this::ofPages);
      case PAGE_READS, PAGE_IO -> new Spot.Bill(1, ofPages());
      default -> ofCount(what, List.of(), cancellation);
    };
  }

  /** A bill for a part of the query would show another number than the answer. */
  private Spot ofPages() {
    Counters counters = walk.outcome().counters();
    Spot unbilled =
        rerun()
            .or(() -> sightings.last(Occurrence.PAGE_READ, List.of()).filter(_ -> isOneScan()))
            .map(Sighting::spot)
            .orElse(new Spot.RunEnd());
    return new Spot.Bill(counters.pageReads() + counters.pageWrites(), unbilled);
  }

  /** The second run shows the subquery starting over. Later ones are not drawn step by step. */
  private Optional<Sighting> rerun() {
    return sightings
        .first(Occurrence.SUBQUERY_RUN, List.of())
        .map(first -> sightings.next(first, Occurrence.SUBQUERY_RUN, List.of()).orElse(first));
  }

  private boolean isOneScan() {
    return walk.outcome().counters().pagesByNode().values().stream().filter(it -> it > 0).count()
        == 1;
  }
}
