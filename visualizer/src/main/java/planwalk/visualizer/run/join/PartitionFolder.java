package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.code;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.PartitionFrames;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.SpillFiles;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.JoinSnapshot.InputFrame;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.story.Narration;

/**
 * One split of a hash join's inputs. The engine reports a page's routes, then its writes and, in a
 * hybrid join, its searches. This tells them row by row: a frame is written when a row fills it.
 */
final class PartitionFolder {
  private final JoinDesk desk;
  private final Storyboard board;
  private final SearchFolder search;
  private final Event.Overflowed split;
  private final PartitionFrames frames;
  private final List<Chips> waiting;

  /** The rows of partition 0, while a hybrid join keeps them. */
  private final List<Chip> kept = new ArrayList<>();

  private boolean keepsFirst;
  private boolean probing;
  private boolean sampled;
  private boolean secondSide;
  private boolean nullNoted;
  private Event.@Nullable Probed told;

  PartitionFolder(
      JoinDesk desk,
      SearchFolder search,
      Event.Overflowed split,
      List<Chips> held,
      boolean hybrid) {
    this.desk = desk;
    this.board = desk.board;
    this.search = search;
    this.split = split;
    this.waiting = new ArrayList<>(held);
    this.keepsFirst = hybrid;
    this.frames = new PartitionFrames(split.partitions());
    desk.files.split(split.path(), split.partitions());
    if (hybrid) {
      desk.files.mark(path(0), Disk.Status.KEPT);
    }
  }

  boolean keepsFirst() {
    return keepsFirst;
  }

  void announce(Narration sentence) {
    desk.chapter(Role.HELD, title(Role.HELD));
    show(Act.STORE, Role.HELD, sentence, null);
  }

  /** Says that partition 0 has become a hash table, beside which the other frames are now drawn. */
  void beginProbing() {
    probing = true;
    frames.empty();
    waiting.clear();
    desk.bypass = partitions();
  }

  /** Whether these searches were told between their page's routes. */
  boolean hasTold(Event.Probed probed) {
    return probed.equals(told);
  }

  void accept(Event event) {
    if (event instanceof Event.Routed routed) {
      route(routed);
    } else if (event instanceof Event.Written written) {
      write(written);
    } else if (event instanceof Event.FirstEvicted) {
      evict();
    } else if (event instanceof Event.Skipped) {
      sampled = true;
      waiting.clear();
      frames.empty();
    }
  }

  private void route(Event.Routed routed) {
    Role role = desk.role(routed.side());
    if (role == Role.STREAMED && !secondSide) {
      beginSecondSide();
    }
    desk.chapter(role, title(role));
    ChipMaker chips = desk.chips(role);
    var page =
        new Chips(routed.shown().stream().map(r -> chips.of(r.row())).toList(), routed.count());
    waiting.removeIf(frame -> role != Role.HELD || overlaps(frame, page));
    if (!waiting.isEmpty() && waiting.getFirst().shown().isEmpty()) {
      waiting.removeFirst(); // It has only the end of a page that has just been routed.
    }
    sampled |= page.hidden() > 0;
    if (sampled) {
      routeAtOnce(routed, page, role);
      return;
    }
    Map<Long, Event.Lookup> searches = probing ? searchesAhead() : Map.of();
    desk.output.clear();
    for (int i = 0; i < page.count(); i++) {
      Event.Lookup lookup = searches.get(page.shown().get(i).id());
      if (lookup == null) {
        routeRow(page, i, routed.shown().get(i).partition());
      } else {
        desk.bypass = partitions();
        search.lookUp(lookup, page, i, title(role));
      }
    }
    board.endPage();
  }

  /** The build side is whole on disk and the frames are empty, whatever went unrecorded. */
  private void beginSecondSide() {
    secondSide = true;
    if (sampled) {
      sampled = false;
      frames.empty();
      List<Event.FilePair> files =
          board
              .tape()
              .restOfRun(desk.join, Event.Partitioned.class)
              .limit(1)
              .filter(done -> done.path().equals(split.path()))
              .flatMap(done -> done.shown().stream())
              .toList();
      for (int i = 0; i < frames.size(); i++) {
        desk.files.replace(
            path(i),
            desk.held,
            i < files.size()
                ? desk.chips(Role.HELD).of(files.get(i).build())
                : SpillFiles.UNRECORDED);
      }
    }
  }

  private void routeRow(Chips page, int position, int partition) {
    Chip row = page.shown().get(position);
    place(row, partition);
    desk.load(page, position);
    OptionalInt place =
        partition == Event.Route.DROPPED ? OptionalInt.empty() : OptionalInt.of(partition);
    Act act = keepsFirst && partition == 0 && !probing ? Act.KEEP : routing(row.role());
    show(act, row.role(), sentence(row, partition), new Focus(row, place, List.of(), "", null));
    desk.load(page, position + 1);
    writeIfFilledBy(row);
  }

  private static Act routing(Role role) {
    return role == Role.HELD ? Act.ROUTE_HELD : Act.ROUTE_STREAMED;
  }

  /** The searches of the rows that the page at hand has in partition 0. */
  private Map<Long, Event.Lookup> searchesAhead() {
    Map<Long, Event.Lookup> searches = new HashMap<>();
    Event next = board.tape().upcoming().filter(event -> !isWrite(event)).findFirst().orElse(null);
    if (next instanceof Event.Probed probed && probed.node() == split.node()) {
      told = probed;
      probed.shown().forEach(lookup -> searches.put(lookup.fate().row().id(), lookup));
    }
    return searches;
  }

  private static boolean overlaps(Chips frame, Chips page) {
    return frame.shown().stream().anyMatch(page.shown()::contains);
  }

  private void routeAtOnce(Event.Routed routed, Chips page, Role role) {
    frames.empty();
    kept.clear();
    for (int i = 0; i < page.shown().size(); i++) {
      place(page.shown().get(i), routed.shown().get(i).partition());
    }
    desk.load(page, page.shown().size());
    show(
        routing(role),
        role,
        say(
            say("A page of ", bold(count(page.count(), "row")), " of ", desk.name(role)),
            say(" is spread over the partitions' frames by ", code(split.formula()), ".")),
        null);
    board.endPage();
  }

  private void place(Chip row, int partition) {
    nullNoted |= partition == Event.Route.DROPPED && desk.join.spec().nullAwareKey();
    if (keepsFirst && partition == 0) {
      kept.add(row);
    } else if (partition != Event.Route.DROPPED) {
      frames.add(partition, row);
    }
  }

  private Narration sentence(Chip row, int partition) {
    if (partition == Event.Route.DROPPED) {
      String noted =
          desk.join.spec().nullAwareKey()
              ? "The join drops it, but remembers that the build side has a NULL."
              : "This join has no use for a row without a match, so it is dropped.";
      return say("This row's key is ", Phrases.NULL, ", which equals nothing. ", noted);
    }
    Narration target = bold("partition " + SpillFiles.number(path(partition)));
    if (row.nullKey()) {
      return say(
          "This row's key is ", Phrases.NULL, ". It is still needed, and goes to ", target, ".");
    }
    boolean stays = keepsFirst && partition == 0;
    if (!board.isFresh("route", row.role(), split.path().size(), stays)) {
      return say(Phrases.row(row), stays ? " stays in " : " goes to ", target, ".");
    }
    String sum = split.formula().replace("key", Phrases.brief(row.key())) + " = " + partition;
    String why =
        row.role() == Role.HELD
            ? ", as does every row with that key."
            : ". Any build row with that key went there too.";
    String saved = ", which stays in memory and so costs no write.";
    return say(code(sum), ", so ", Phrases.row(row), " goes to ", target, stays ? saved : why);
  }

  private void evict() {
    desk.input = new InputFrame(desk.input.page(), desk.input.done(), true, Set.of());
    show(
        Act.EVICT,
        Role.HELD,
        say(
            say(bold("Partition " + SpillFiles.number(path(0))), " has outgrown the frames that "),
            "were left for it. It is evicted to disk, and the join goes on as Grace does."),
        null);
    desk.load(Chips.NONE, 0);
    keepsFirst = false;
    kept.forEach(row -> frames.add(0, row));
    kept.clear();
    desk.files.mark(path(0), Disk.Status.FILLING);
    desk.routine = desk.fullSplit();
  }

  private void writeIfFilledBy(Chip row) {
    board
        .tape()
        .takeEarly(
            event ->
                event instanceof Event.Written written
                    && written.page().count() == board.options().rowsPerPage()
                    && written.page().shown().getLast().id() == row.id(),
            this::isWrite)
        .ifPresent(event -> write((Event.Written) event));
  }

  private boolean isWrite(Event event) {
    return event instanceof Event.Written && event.node() == split.node();
  }

  /** Tells a write. Those that end a side, or follow a sampled page, are told together. */
  private void write(Event.Written first) {
    Role role = desk.role(first.side());
    boolean full = first.page().count() == board.options().rowsPerPage();
    int pages = 1;
    store(first);
    while ((sampled || !full) && board.tape().nextIs(this::isWrite)) {
      store((Event.Written) board.tape().next());
      pages++;
    }
    if (!full) {
      desk.load(Chips.NONE, 0);
    }
    Act act = role == Role.HELD ? Act.WRITE_HELD : Act.WRITE_STREAMED;
    show(act, role, writeSentence(first, full, pages), null);
  }

  private Narration writeSentence(Event.Written first, boolean full, int pages) {
    Narration cost = bold(count(pages, "page write"));
    if (!full) {
      String side = desk.term(desk.role(first.side()));
      return say(
          "No ", side, " rows are left, so partly filled frames go to disk too: ", cost, ".");
    }
    if (pages > 1) {
      return say("Frames that have filled go to their spill files: ", cost, ".");
    }
    String frame = "The frame of partition " + SpillFiles.number(path(first.partition()));
    return board.isFresh("write")
        ? say(frame, " is full, so it goes to its spill file and is free again: ", cost, ".")
        : say(frame, " is full, and goes to disk.");
  }

  private void store(Event.Written written) {
    frames.remove(written);
    Chips page = desk.chips(desk.role(written.side())).of(written.page());
    desk.files.write(path(written.partition()), written.side(), page);
  }

  private List<Integer> path(int partition) {
    return SpillFiles.child(split.path(), partition);
  }

  private String title(Role role) {
    if (!split.path().isEmpty()) {
      return "Split " + desk.subject(role) + " again";
    }
    return (probing ? "Probe and partition " : "Partition ") + desk.name(role);
  }

  private Workspace.Partitions partitions() {
    int rowsPerPage = board.options().rowsPerPage();
    List<Workspace.Bucket> buckets = new ArrayList<>();
    for (int i = probing ? 1 : 0; i < frames.size(); i++) {
      boolean stays = keepsFirst && i == 0;
      String name = "Partition " + SpillFiles.number(path(i));
      List<Chips> pages =
          HeldRows.packed(List.of(), Chips.of(stays ? kept : frames.get(i)), rowsPerPage);
      buckets.add(
          new Workspace.Bucket(i, name, pages.isEmpty() ? List.of(Chips.NONE) : pages, stays));
    }
    int unlisted = split.partitions() - frames.size();
    return new Workspace.Partitions(buckets, unlisted, sampled, nullNoted, List.copyOf(waiting));
  }

  private void show(Act act, Role role, Narration sentence, @Nullable Focus focus) {
    if (probing) {
      desk.bypass = partitions();
    } else {
      desk.workspace = partitions();
    }
    desk.show(act, title(role), sentence, focus);
  }
}
