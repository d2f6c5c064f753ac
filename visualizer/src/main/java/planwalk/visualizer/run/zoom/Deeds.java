package planwalk.visualizer.run.zoom;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.brief;
import static planwalk.visualizer.run.fold.Phrases.code;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.List;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Field;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.SpillFiles;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Narration;

/** Puts each kind of event into words, and finds its rows. */
final class Deeds {
  private final ReplayedEvent now;
  private final Narration operator;

  private Deeds(ReplayedEvent now) {
    this.now = now;
    this.operator = code(now.run().title(now.event().node()));
  }

  static Deed of(ReplayedEvent now) {
    return new Deeds(now).deed();
  }

  private Deed deed() {
    Side held = now.held();
    return switch (now.event()) {
      case Event.Started _ -> Deed.without("start", say(operator, " starts."));
      case Event.Finished end ->
          Deed.without("end", say(operator, " has given its last row, of ", rows(end.rows()), "."));
      case Event.Produced out -> produced(out.page());
      case Event.Skipped _ -> throw new IllegalArgumentException("a replay has no gaps");
      case Event.Held in ->
          ofSide(
              "hold",
              held,
              in.page(),
              say(
                  "The join takes ",
                  rowsOf(in.page().count(), held),
                  " into its frames. It now holds "),
              say(count(in.rowsHeld(), "row"), " in ", count(in.framesHeld(), "frame"), "."));
      case Event.Deduplicated repeats ->
          ofSide(
              "repeat",
              held,
              repeats.repeats(),
              say("The join drops ", rowsOf(repeats.repeats().count(), held)),
              ", as it holds the same keys already and asks only whether a key is there.");
      case Event.Overflowed split -> overflowed(split);
      case Event.FirstKept _ ->
          Deed.without(
              "keep",
              say("There is room to keep ", partition(0), " in memory, so it costs no write."));
      case Event.FirstEvicted _ ->
          Deed.without(
              "evict",
              say(
                  "There is no more room for ",
                  partition(0),
                  ", so it goes to disk like the others."));
      case Event.Routed routed ->
          spilled(
              "route",
              routed.side(),
              routes(routed.shown(), routed.count()),
              say("The hash of the key sends each of ", spilledRows(routed.count(), routed.side())),
              " to its partition's frame.");
      case Event.Written written -> written(written);
      case Event.Partitioned done ->
          Deed.without(
              "split",
              say(
                  "The input is now in ",
                  bold(count(done.partitions(), "partition")),
                  ". Equal keys are in the same one, so each can be taken on its own."));
      case Event.PairBegan pair -> pairBegan(pair);
      case Event.Read read ->
          spilled(
              "read",
              read.side(),
              read.page(),
              say("A page with ", spilledRows(read.page().count(), read.side())),
              " comes back from its spill file.");
      case Event.Built built ->
          Deed.without(
              "hash",
              say(
                  say(
                      built.layout() == Event.Layout.CHAINED
                          ? "The hash table chains "
                          : "The table, which has a slot for each key, takes ",
                      rowsOf(built.rowsHeld() - built.nullKeys().count(), held)),
                  say(" into ", count(built.slots(), "slot"), " by ", code(built.formula()), ".")));
      case Event.BlockReady block ->
          ofSide(
              "block",
              held,
              block.block(),
              say("The frames hold ", rowsOf(block.block().count(), held)),
              ", and the other side will now stream past them.");
      case Event.Probed probed ->
          ofSide(
              isHash() ? "probe" : "match",
              held.other(),
              fates(probed.shown().stream().map(Event.Lookup::fate).toList(), probed.count()),
              say("The join looks for the matches of ", rowsOf(probed.count(), held.other())),
              isHash()
                  ? ", each in the one chain that its key leads to."
                  : " among the rows that it holds.");
      case Event.Settled settled ->
          ofSide(
              "settle",
              held,
              fates(settled.shown(), settled.count()),
              say("No more matches can come for ", rowsOf(settled.count(), held)),
              ", so the join decides.");
      case Event.Rerun rerun ->
          ofSide(
              "rerun",
              Side.LEFT,
              one(rerun.left()),
              "The subquery runs again for this row",
              values(rerun));
      case Event.RunFormed run ->
          new Deed(
              "sort",
              now.tone(run.side()),
              say(
                  "The frames sort ",
                  rowsOf(run.sorted().count(), run.side()),
                  run.toDisk()
                      ? ", which go to disk as run " + number(run.run() + 1) + "."
                      : ", which all fit in memory."),
              now.fields(run.side()),
              run.sorted().shown(),
              run.sorted().count());
      case Event.MergeBegan merge ->
          Deed.without(
              "merge",
              say(
                  "Pass ",
                  merge.pass(),
                  " merges ",
                  bold(count(merge.runs(), "run")),
                  say(" of ", count(merge.rows(), "row"), " in all"),
                  merge.last() ? ", and hands them on unwritten." : " into one."));
      case Event.Merged merged ->
          ofSide(
              "merge",
              merged.side(),
              routes(merged.shown(), merged.count()),
              say("The output frame takes the next ", rowsOf(merged.count(), merged.side())),
              ", each the first of all that the runs have left.");
      case Event.Grouped grouped -> grouped(grouped);
      case Event.RoundBegan round ->
          Deed.without(
              "round",
              say(
                  "Round ",
                  number(round.round()),
                  " runs the step over the ",
                  rows(round.rowsOfLastRound()),
                  " of the round before."));
      case Event.Descended lookup ->
          ofSide(
              "index",
              held,
              one(lookup.outer()),
              say(
                  "Looking this row up reads ",
                  bold(count(lookup.treePageCount(), "page")),
                  " of the index"),
              say(", which lead to ", count(lookup.dataPageCount(), "page"), " of the table."));
      case Event.SendingBegan _ ->
          Deed.without("start", say("This sender starts on its rows for ", operator, "."));
      case Event.Sent sent ->
          new Deed(
              "send",
              Tone.PLAIN,
              say(operator, " sends ", rows(sent.count()), " to their receivers."),
              now.node().fields(),
              routes(sent.shown(), sent.count()).shown(),
              sent.count());
      case Event.SendingEnded _ ->
          Deed.without("end", say("This sender has no more rows for ", operator, "."));
      case Event.Received inbox ->
          Deed.without(
              "inbox",
              say(
                  "The inbox has ",
                  rows(inbox.rows()),
                  inbox.pagesOnDisk() == 0
                      ? ", in memory."
                      : ", in " + count(inbox.pagesOnDisk(), "page") + " on disk."));
    };
  }

  private boolean isHash() {
    return now.node() instanceof PhysicalPlan.Join join && join.method() instanceof JoinMethod.Hash;
  }

  private Deed produced(Rows page) {
    boolean isScan = now.node() instanceof PhysicalPlan.Scan && !now.hasDroppedRows();
    Narration sentence =
        say(
            say(
                operator,
                isScan ? " reads a page with " : " hands on a page of ",
                rows(page.count())),
            say(". That makes ", count(now.produced(), "row"), " so far."));
    return new Deed(
        isScan ? "read" : "out",
        Tone.PLAIN,
        sentence,
        now.node().fields(),
        page.shown(),
        page.count());
  }

  private Deed overflowed(Event.Overflowed split) {
    String why =
        now.groups()
            ? "The groups have outgrown their frames, so they are"
            : split.page().count() == 0 ? "Both sides are" : "No frame is left, so both sides are";
    return Deed.without(
        "spill",
        say(
            why,
            " split into ",
            bold(count(split.partitions(), "partition")),
            " by ",
            code(split.formula()),
            "."));
  }

  private Deed written(Event.Written written) {
    Narration file =
        switch (now.detail().standing().phase().kind()) {
          case RUN, MERGE -> bold("run " + number(written.partition() + 1));
          case SPLIT, PAIR -> partition(written.partition());
          case PLAIN, HOT_PAIR, BLOCK, LAST_BLOCK, STRETCH -> say("a spill file");
        };
    return spilled(
        "write",
        written.side(),
        written.page(),
        say("A frame with ", spilledRows(written.page().count(), written.side())),
        say(" is written to ", file, "."));
  }

  private Deed pairBegan(Event.PairBegan pair) {
    Narration name = bold((now.groups() ? "partition " : "pair ") + SpillFiles.number(pair.path()));
    String how =
        now.groups()
            ? "."
            : pair.oneKey()
                ? ", which no hash can split further."
                : ", with " + brief(now.name(pair.build())) + " as its build side.";
    return Deed.without("next", say("Next is ", name, how));
  }

  /** Rows from the input have an id and all their columns. Groups from disk have only a key. */
  private Deed grouped(Event.Grouped grouped) {
    Rows rows = routes(grouped.shown(), grouped.count());
    boolean fromInput = rows.shown().stream().allMatch(row -> row.id() >= 0);
    Narration sentence =
        say(
            say("A page of ", rows(grouped.count()), " goes into the table, which now has "),
            say(bold(count(grouped.groups().count(), "group")), "."));
    List<Field> fields = fromInput ? now.fields(Side.LEFT) : now.node().fields();
    return new Deed("group", Tone.PLAIN, sentence, fields, rows.shown(), rows.count());
  }

  private static Narration values(Event.Rerun rerun) {
    String values = String.join(", ", Phrases.equations(rerun));
    return values.isEmpty() ? say(".") : say(", with ", code(values, Tone.CORRELATED), ".");
  }

  private Deed ofSide(String verb, Side side, Rows rows, Object... sentence) {
    return new Deed(
        verb, now.tone(side), say(sentence), now.fields(side), rows.shown(), rows.count());
  }

  private Deed spilled(String verb, Side side, Rows rows, Object... sentence) {
    return new Deed(
        verb, now.tone(side), say(sentence), now.spilledFields(side), rows.shown(), rows.count());
  }

  private Narration partition(int number) {
    return bold("partition " + now.partition(number));
  }

  private static Narration rows(long count) {
    return bold(count(count, "row"));
  }

  private Narration rowsOf(long count, Side side) {
    return say(bold(count(count, "row"), now.tone(side)), " of ", brief(now.name(side)));
  }

  private Narration spilledRows(long count, Side side) {
    return now.groups() ? bold(count(count, "group")) : rowsOf(count, side);
  }

  private static Rows one(Row row) {
    return new Rows(List.of(row), 1);
  }

  private static Rows routes(List<Event.Route> routes, long count) {
    return new Rows(routes.stream().map(Event.Route::row).toList(), count);
  }

  private static Rows fates(List<Fate> fates, long count) {
    return new Rows(fates.stream().map(Fate::row).toList(), count);
  }
}
