package planwalk.lessons.stage;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Row;
import planwalk.lessons.format.Occurrence;
import planwalk.planner.debug.Incident;

/**
 * What an event tells of one row, or the whole of an event that is about no one row.
 *
 * @param place the slot, partition, page, run or worker that the row went to or came from
 */
public record Move(
    Recording.Entry entry, Optional<Row> row, Optional<Fate> fate, OptionalInt place) {
  static Stream<Move> in(Recording.Entry entry) {
    return switch (entry.event()) {
      case Event.Probed it ->
          it.shown().stream()
              .map(
                  lookup -> {
                    Event.Slot slot = lookup.slot();
                    return judged(entry, lookup.fate(), slot == null ? -1 : slot.number());
                  });
      case Event.Settled it -> it.shown().stream().map(fate -> judged(entry, fate, -1));
      case Event.Routed it -> routed(entry, it.shown());
      case Event.Merged it -> routed(entry, it.shown());
      case Event.Grouped it -> routed(entry, it.shown());
      case Event.Sent it -> routed(entry, it.shown());
      case Event.Descended it ->
          Stream.of(moved(entry, it.outer(), it.dataPages().stream().findFirst().orElse(-1)));
      case Event.Rerun it -> Stream.of(moved(entry, it.left(), -1));
      default ->
          Stream.of(new Move(entry, Optional.empty(), Optional.empty(), OptionalInt.empty()));
    };
  }

  private static Stream<Move> routed(Recording.Entry entry, List<Event.Route> routes) {
    return routes.stream().map(route -> moved(entry, route.row(), route.partition()));
  }

  private static Move moved(Recording.Entry entry, Row row, int place) {
    return new Move(entry, Optional.of(row), Optional.empty(), known(place));
  }

  private static Move judged(Recording.Entry entry, Fate fate, int slot) {
    return new Move(entry, Optional.of(fate.row()), Optional.of(fate), known(slot));
  }

  private static OptionalInt known(int place) {
    return place < 0 ? OptionalInt.empty() : OptionalInt.of(place);
  }

  public Event event() {
    return entry.event();
  }

  Spot spot() {
    return new Spot.InRun(
        entry.tick(), row.map(it -> OptionalLong.of(it.id())).orElse(OptionalLong.empty()));
  }

  boolean is(Occurrence what, PhysicalPlan node) {
    Event event = event();
    return switch (what) {
      case PAGE_READ ->
          event instanceof Event.Read
              || (node instanceof PhysicalPlan.Scan && event instanceof Event.Produced);
      case PAGE_WRITE -> event instanceof Event.Written;
      case BLOCK -> event instanceof Event.BlockReady;
      case HASH_TABLE -> event instanceof Event.Built;
      case PROBE -> event instanceof Event.Probed;
      case INDEX_LOOKUP -> event instanceof Event.Descended;
      case DECISION -> fate.isPresent() && !because(Fate.Reason.WAITS_FOR_LATER_BLOCKS);
      case MATCH -> because(Fate.Reason.MATCH);
      case MISS -> because(Fate.Reason.NO_MATCH) || because(Fate.Reason.OTHER_SIDE_HAS_NULL);
      case NULL_KEY ->
          because(Fate.Reason.NULL_KEY)
              || row.stream().flatMap(it -> it.key().stream()).anyMatch(it -> it == null);
      case PADDED_ROW -> emits(Fate.Emission.PADDED);
      case MARK ->
          emits(Fate.Emission.MARK_TRUE)
              || emits(Fate.Emission.MARK_FALSE)
              || emits(Fate.Emission.MARK_NULL);
      case TRUE_MARK -> emits(Fate.Emission.MARK_TRUE);
      case FALSE_MARK -> emits(Fate.Emission.MARK_FALSE);
      case NULL_MARK -> emits(Fate.Emission.MARK_NULL);
      case SECOND_MATCH -> because(Fate.Reason.SECOND_MATCH);
      case SPILL -> tells(Incident.SPILL, node);
      case PARTITIONED_ROW -> event instanceof Event.Routed;
      case PAIR -> event instanceof Event.PairBegan;
      case REPARTITION -> tells(Incident.REPARTITION, node);
      case SKEW_FALLBACK -> tells(Incident.SKEW_FALLBACK, node);
      case SORTED_RUN -> event instanceof Event.RunFormed;
      case MERGE -> event instanceof Event.MergeBegan;
      case MERGED_ROW -> event instanceof Event.Merged;
      case GROUPED_ROW -> event instanceof Event.Grouped;
      case SUBQUERY_RUN -> event instanceof Event.Rerun;
      case SENT_ROW -> event instanceof Event.Sent;
      case AS_WRITTEN, REWRITE, ESTIMATES, JOIN_ORDER, ALGORITHM_CHOICE, MEMORY_CHECK -> false;
      case ROUTING, DISTRIBUTION_CHOICE, RUN_START, ERROR, RUN_END -> false;
    };
  }

  private boolean tells(Incident incident, PhysicalPlan node) {
    return incident.canBefall(node) && incident.isToldBy(event());
  }

  private boolean because(Fate.Reason reason) {
    return fate.filter(it -> it.reason() == reason).isPresent();
  }

  private boolean emits(Fate.Emission emission) {
    return fate.filter(it -> it.emission() == emission).isPresent();
  }
}
