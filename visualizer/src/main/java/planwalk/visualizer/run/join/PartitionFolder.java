package planwalk.visualizer.run.join;

import static planwalk.visualizer.run.fold.Words.bold;
import static planwalk.visualizer.run.fold.Words.say;
import static planwalk.visualizer.story.Numbers.counted;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Event.Route;
import planwalk.executor.trace.Event.Written;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.SpillFiles;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.fold.Words;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.story.Narration;

/**
 * One split of a hash join's inputs. The engine reports a page's routes and then its writes. This
 * tells them in the order of cause and effect: a frame is written when a row fills it.
 */
final class PartitionFolder {
  private final JoinDesk desk;
  private final Storyboard board;
  private final Event.Overflowed split;
  private final List<List<Chip>> frames = new ArrayList<>();
  private final List<Chips> waiting;
  private boolean sampled;
  private boolean nullNoted;

  PartitionFolder(JoinDesk desk, Event.Overflowed split, List<Chips> held) {
    this.desk = desk;
    this.board = desk.board;
    this.split = split;
    this.waiting = new ArrayList<>(held);
    for (int i = 0; i < Math.min(split.partitions(), SpillFiles.MOST_LISTED); i++) {
      frames.add(List.of());
    }
    desk.files.split(split.path(), split.partitions());
    desk.splits.add(split.formula());
  }

  void route(Event.Routed routed) {
    Role role = desk.role(routed.side());
    desk.chapter(role, title(role));
    ChipMaker chips = desk.chips(role);
    var page =
        new Chips(routed.shown().stream().map(r -> chips.of(r.row())).toList(), routed.count());
    waiting.removeIf(frame -> role != Role.HELD || overlaps(frame, page));
    sampled |= page.hidden() > 0;
    if (sampled) {
      routeAtOnce(routed, page, role);
      return;
    }
    for (int i = 0; i < page.count(); i++) {
      Chip row = page.shown().get(i);
      int partition = routed.shown().get(i).partition();
      place(row, partition);
      desk.load(page, i);
      OptionalInt place =
          partition == Route.DROPPED ? OptionalInt.empty() : OptionalInt.of(partition);
      show(role, sentence(row, partition, role), new Focus(row, place, List.of(), "", null));
      desk.load(page, i + 1);
      writeIfFilledBy(row);
    }
  }

  private static boolean overlaps(Chips frame, Chips page) {
    return frame.shown().stream().anyMatch(page.shown()::contains);
  }

  private void routeAtOnce(Event.Routed routed, Chips page, Role role) {
    frames.replaceAll(_ -> List.of());
    for (int i = 0; i < page.shown().size(); i++) {
      place(page.shown().get(i), routed.shown().get(i).partition());
    }
    desk.load(page, page.shown().size());
    show(
        role,
        say(
            say("A page of ", bold(counted(page.count(), "row")), " of ", desk.name(role)),
            say(" is spread over the partitions' frames by ", Words.code(split.formula()), ".")),
        null);
  }

  private void place(Chip row, int partition) {
    nullNoted |= partition == Route.DROPPED && desk.join.spec().nullAwareKey();
    if (partition != Route.DROPPED && partition < frames.size()) {
      frames.set(partition, Stream.concat(frames.get(partition).stream(), Stream.of(row)).toList());
    }
  }

  private Narration sentence(Chip row, int partition, Role role) {
    if (partition == Route.DROPPED) {
      String noted =
          desk.join.spec().nullAwareKey()
              ? "The join drops it, but remembers that the build side has a NULL."
              : "This join has no use for a row without a match, so it is dropped.";
      return say("This row's key is ", Words.NULL, ", which equals nothing. ", noted);
    }
    Narration target = bold("partition " + SpillFiles.number(path(partition)));
    if (row.nullKey()) {
      return say(
          "This row's key is ", Words.NULL, ". It is still needed, and goes to ", target, ".");
    }
    if (!board.isFresh("route", role, split.path().size())) {
      return say(Words.row(row), " goes to ", target, ".");
    }
    String sum = split.formula().replace("key", Words.brief(row.key())) + " = " + partition;
    String why =
        role == Role.HELD
            ? ", as does every row with that key."
            : ". Any build row with that key went there too.";
    return say(Words.code(sum), ", so ", Words.row(row), " goes to ", target, why);
  }

  private void writeIfFilledBy(Chip row) {
    board
        .tape()
        .takeEarly(
            event ->
                event instanceof Written written
                    && written.page().count() == board.options().rowsPerPage()
                    && written.page().shown().getLast().id() == row.id(),
            this::isWrite)
        .ifPresent(event -> write((Written) event));
  }

  private boolean isWrite(Event event) {
    return event instanceof Written && event.node() == split.node();
  }

  /** Tells a write. Those that end a side, or follow a sampled page, are told together. */
  void write(Written first) {
    Role role = desk.role(first.side());
    boolean full = first.page().count() == board.options().rowsPerPage();
    int pages = 1;
    store(first, role);
    while ((sampled || !full) && board.tape().nextIs(this::isWrite)) {
      store((Written) board.tape().next(), role);
      pages++;
    }
    if (!full) {
      desk.load(Chips.NONE, 0);
    }
    show(role, writeSentence(first, full, pages, role), null);
  }

  private Narration writeSentence(Written first, boolean full, int pages, Role role) {
    Narration cost = bold(counted(pages, "page write"));
    if (!full) {
      return say(
          "No ",
          desk.term(role),
          " rows are left, so partly filled frames go to disk too: ",
          cost,
          ".");
    }
    if (pages > 1) {
      return say("Frames that have filled go to their spill files: ", cost, ".");
    }
    String frame = "The frame of partition " + SpillFiles.number(path(first.partition()));
    return board.isFresh("write")
        ? say(frame, " is full, so it goes to its spill file and is free again: ", cost, ".")
        : say(frame, " is full, and goes to disk.");
  }

  private void store(Written written, Role role) {
    if (written.partition() < frames.size()) {
      frames.set(written.partition(), List.of());
    }
    desk.files.write(path(written.partition()), role, desk.chips(role).of(written.page()));
  }

  /** After a gap in the recording, what the frames hold is no longer known. */
  void loseTrack() {
    sampled = true;
    waiting.clear();
    frames.replaceAll(_ -> List.of());
  }

  private List<Integer> path(int partition) {
    return SpillFiles.child(split.path(), partition);
  }

  private String title(Role role) {
    return split.path().isEmpty()
        ? "Partition " + desk.name(role)
        : "Split " + desk.subject(role) + " again";
  }

  private void show(Role role, Narration sentence, @Nullable Focus focus) {
    desk.workspace =
        new Workspace.Partitions(
            split.partitions(), List.copyOf(frames), sampled, nullNoted, List.copyOf(waiting));
    desk.show(title(role), sentence, focus);
  }
}
