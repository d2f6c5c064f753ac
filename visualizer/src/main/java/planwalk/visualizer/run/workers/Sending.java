package planwalk.visualizer.run.workers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.Routing;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.trace.Task;
import planwalk.executor.trace.Traffic;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.WorkersSnapshot;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Crossing;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Lane;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Load;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Matrix;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.State;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Traveller;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Narration;

/**
 * The rows of one exchange crossing between lanes. In each round, every sender's next page crosses.
 * A merge goes by the rows that the coordinator takes.
 */
final class Sending {
  /** After these, the rest is one moment. */
  private static final int MOST_ROUNDS = 8;

  /** With more links than this, only those of the busiest receiver get an arrow. */
  private static final int MOST_ARROWS = 36;

  /** A recorded row's way. A broadcast row has one for each worker. */
  record Move(Row row, int from, int to) {}

  private final Reel reel;
  private final Passage passage;
  private final SendingWords words;
  private final Map<Integer, List<Recording.Entry>> pages = new TreeMap<>();
  private final List<Move> waiting = new ArrayList<>();
  private final List<Move> arrived = new ArrayList<>();
  private final Map<List<Integer>, Long> sent = new HashMap<>();

  Sending(Reel reel, Passage passage) {
    this.reel = reel;
    this.passage = passage;
    this.words = new SendingWords(reel, passage);
    for (Task sender : passage.senders) {
      List<Recording.Entry> own =
          reel.tasks.entries(sender).stream()
              .filter(entry -> entry.event().node() == passage.node.id())
              .takeWhile(entry -> !(entry.event() instanceof Event.Skipped))
              .filter(entry -> entry.event() instanceof Event.Sent)
              .toList();
      pages.put(sender.worker(), own);
      own.forEach(entry -> waiting.addAll(moves(entry)));
    }
  }

  /** What runs many times is shown only by its totals. */
  void tell(boolean stepByStep) {
    if (stepByStep && passage.totalRows() > 0) {
      add(words.opening(), this::soFar, List.of(), null, Grain.PHASE);
      if (passage.node.to() instanceof Routing.Merge) {
        merge();
      } else {
        rounds();
      }
    }
    reel.finish(passage.node.id());
    if (!(passage.node.to() instanceof Routing.Merge)) {
      arrived.addAll(waiting);
    }
    summary();
  }

  private List<Move> moves(Recording.Entry entry) {
    int from = entry.task().worker();
    List<Move> moves = new ArrayList<>();
    for (Event.Route route : ((Event.Sent) entry.event()).shown()) {
      List<Integer> receivers =
          route.partition() == Event.Sent.EVERY_WORKER
              ? passage.receivers
              : List.of(route.partition());
      receivers.forEach(to -> moves.add(new Move(route.row(), from, to)));
    }
    return moves;
  }

  private long soFar(int from, int to) {
    return sent.getOrDefault(List.of(from, to), 0L);
  }

  private void rounds() {
    for (int round = 0; round < MOST_ROUNDS; round++) {
      List<Move> moves = new ArrayList<>();
      long rows = 0;
      int senders = 0;
      for (List<Recording.Entry> own : pages.values()) {
        if (round < own.size()) {
          Recording.Entry entry = own.get(round);
          Event.Sent page = (Event.Sent) entry.event();
          for (int i = 0; i < passage.receivers.size(); i++) {
            sent.put(
                List.of(entry.task().worker(), passage.receivers.get(i)), page.rowsTo().get(i));
          }
          moves.addAll(moves(entry));
          rows += page.count();
          senders++;
          reel.reach(entry);
        }
      }
      if (moves.isEmpty()) {
        return;
      }
      Move example = example(moves);
      make(moves);
      add(words.round(senders, rows, example), this::soFar, moves, example, Grain.PAGE);
    }
  }

  /** A NULL key if there is one, or else a row that leaves its worker. */
  private Move example(List<Move> moves) {
    return Collections.max(
        moves,
        Comparator.<Move, Boolean>comparing(move -> passage.chip(move.row).nullKey())
            .thenComparing(move -> move.from != move.to));
  }

  private void make(List<Move> moves) {
    moves.forEach(waiting::remove);
    arrived.addAll(moves);
  }

  /** Goes on for as long as the coordinator's rows were recorded without a gap. */
  private void merge() {
    List<Row> taken = new ArrayList<>();
    for (Recording.Entry entry : reel.tasks.all()) {
      if (entry.event() instanceof Event.Produced(int node, Rows page)
          && node == passage.node.id()) {
        taken.addAll(page.shown());
        if (page.hidden() > 0) {
          break;
        }
      }
    }
    for (Row row : taken) {
      Move move =
          waiting.stream().filter(each -> each.row.id() == row.id()).findFirst().orElse(null);
      if (move == null) {
        return;
      }
      Narration sentence = words.least(move, heads());
      make(List.of(move));
      sent.merge(List.of(move.from, move.to), 1L, Long::sum);
      if (arrived.size() <= MOST_ROUNDS) {
        add(sentence, this::soFar, List.of(move), move, Grain.ROW);
      }
    }
  }

  private List<Row> heads() {
    return pages.keySet().stream()
        .flatMap(from -> waiting.stream().filter(move -> move.from == from).limit(1))
        .map(Move::row)
        .toList();
  }

  private void add(
      Narration sentence,
      Passage.Counts counts,
      List<Move> moves,
      @Nullable Move example,
      Grain grain) {
    Predicate<Move> lit =
        move -> example != null && move.row.id() == example.row.id() && move.from == example.from;
    Map<List<Integer>, Boolean> ways = new LinkedHashMap<>();
    moves.forEach(
        move -> ways.merge(List.of(move.from, move.to), lit.test(move), Boolean::logicalOr));
    List<Crossing> crossings = new ArrayList<>();
    ways.forEach(
        (way, isLit) -> {
          if (isLit || ways.size() <= MOST_ARROWS) {
            crossings.add(new Crossing(way.getFirst(), way.getLast(), passage.role.tone(), isLit));
          }
        });
    show(sentence, lanes(counts, lit, _ -> false), crossings, passage.matrix(counts), grain);
  }

  private void summary() {
    waiting.clear();
    Optional<Straggler> straggler =
        passage.node.to() instanceof Routing.Hash
            ? Straggler.among(passage.receivers, to -> passage.rowsTo(to, passage::rows))
            : Optional.empty();
    int busiest =
        Collections.max(
            passage.receivers, Comparator.comparingLong(to -> passage.rowsTo(to, passage::rows)));
    List<Traffic.Link> links =
        passage.traffic.links().stream().filter(link -> link.rows() > 0).toList();
    Function<Boolean, List<Crossing>> arrows =
        lit ->
            links.stream()
                .filter(link -> links.size() <= MOST_ARROWS || link.to() == busiest)
                .map(
                    link ->
                        new Crossing(
                            link.from(),
                            link.to(),
                            passage.role.tone(),
                            lit && link.to() == busiest))
                .toList();
    List<Crossing> faint = links.size() <= MOST_ARROWS ? arrows.apply(false) : List.of();
    show(
        words.summary(),
        lanes(passage::rows, _ -> false, _ -> false),
        faint,
        passage.matrix(),
        Grain.PHASE);
    straggler.ifPresent(
        most -> {
          List<Chip> its =
              arrived.stream()
                  .filter(move -> move.to == most.worker())
                  .map(move -> passage.chip(move.row))
                  .toList();
          // A group's states are one from each worker, however many rows it had.
          Optional<HotKey> hot = passage.carriesStates() ? Optional.empty() : HotKey.among(its);
          Predicate<Move> lit =
              move ->
                  hot.filter(key -> key.row().key().equals(passage.chip(move.row).key()))
                      .isPresent();
          show(
              words.skew(most, hot, its.size()),
              lanes(passage::rows, lit, worker -> worker == most.worker()),
              arrows.apply(true),
              passage.matrix(),
              Grain.PHASE);
        });
  }

  private List<Lane> lanes(Passage.Counts counts, Predicate<Move> litRow, IntPredicate litLane) {
    return reel.lanes(
        worker -> {
          boolean receives = passage.receivers.contains(worker);
          List<Traveller> toSend =
              waiting.stream()
                  .filter(move -> move.from == worker)
                  .map(move -> passage.traveller(move.row, worker, worker, false))
                  .distinct()
                  .toList();
          List<Traveller> here =
              arrived.stream()
                  .filter(move -> move.to == worker)
                  .map(move -> passage.traveller(move.row, move.from, worker, litRow.test(move)))
                  .toList();
          State state = receives || passage.isSender(worker) ? State.BUSY : State.IDLE;
          return new Lane(
              worker,
              passage.isSender(worker)
                  ? new Load.Rows(
                      toSend, passage.rowsFrom(worker) - passage.rowsFrom(worker, counts))
                  : Load.NOTHING,
              receives ? new Load.Rows(here, passage.rowsTo(worker, counts)) : Load.NOTHING,
              litLane.test(worker) ? State.LIT : state);
        });
  }

  private void show(
      Narration sentence, List<Lane> lanes, List<Crossing> crossings, Matrix matrix, Grain grain) {
    long most =
        reel.tasks.lanes().stream()
            .mapToLong(
                at ->
                    Math.max(
                        passage.rowsFrom(at),
                        passage.node.to().gathers() ? 0 : passage.rowsTo(at, passage::rows)))
            .max()
            .orElseThrow();
    boolean merges = passage.node.to() instanceof Routing.Merge;
    reel.add(
        passage.chapter(),
        new Caption(passage.title(), words.note(), sentence, passage.node.id()),
        new WorkersSnapshot(
            merges ? "Sorted, to send" : "To send",
            merges ? "Merged" : "Arrived",
            lanes,
            crossings,
            passage.role,
            most,
            matrix),
        grain);
  }
}
