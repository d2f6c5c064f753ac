package planwalk.visualizer.run.operator;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Routine;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.fold.Tape;
import planwalk.visualizer.run.snapshot.RoundsSnapshot;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;

/**
 * A recursive query. Its first two rounds are shown step by step, and each later one as a moment.
 */
public final class RecursionFolder implements Folder {
  /** More rounds than any picture has room for. */
  private static final int MOST_ROUNDS = 6;

  private final PhysicalPlan.Recursive node;
  private final Storyboard board;
  private final Routine routine;
  private final List<RoundsSnapshot.Round> rounds = new ArrayList<>();
  private long round;
  private long total;
  private Rows found = Rows.NONE;

  public RecursionFolder(PhysicalPlan.Recursive node, Storyboard board) {
    this.node = node;
    this.board = board;
    this.routine =
        Routine.named("RECURSIVE QUERY")
            .line("run the seed: that is round 0", Act.SEED)
            .line("while the last round has rows:", Act.END)
            .line("  run the step over those rows", Act.ROUND)
            .lineIf(!node.all(), "  drop the rows seen before")
            .line("  emit what it gives, as a new round");
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Produced produced) {
      found = Tape.concat(found, produced.page());
    } else if (event instanceof Event.RoundBegan began) {
      begin(began);
    } else if (event instanceof Event.Finished finished) {
      endRound(0);
      String none = node.all() ? " gives no rows" : " gives no new rows";
      Narration all = bold(count(finished.rows(), "row"));
      show(
          Act.END,
          say("Round ", round, none, ", so the recursion ends, with ", all, " in all."),
          rounds);
    }
  }

  private void begin(Event.RoundBegan began) {
    board.chapter(node, "Rounds");
    round = began.round() - 1;
    endRound(began.rowsOfLastRound());
    Narration rows = bold(count(began.rowsOfLastRound(), "row"));
    Narration gave = say(round == 0 ? "The seed" : "Round " + round, " gives ", rows, ". ");
    List<RoundsSnapshot.Round> shown = new ArrayList<>(rounds);
    shown.add(new RoundsSnapshot.Round(began.round(), null));
    boolean fresh = board.isFresh(node.id(), "round");
    String only = fresh ? " those alone, and not over the earlier rounds." : " those.";
    show(
        round == 0 ? Act.SEED : Act.ROUND,
        say(gave, "Round ", began.round(), " runs the step over", round == 0 ? " those." : only),
        shown);
    if (fresh) {
      List<String> passed = List.of(count(began.rowsOfLastRound(), "row"));
      board.enter(
          node.step(),
          new View.Scope("Round " + round, null, passed, "step, round " + began.round()));
    } else {
      board.mute(node.step());
    }
    round = began.round();
  }

  private void endRound(long rows) {
    String caption = round == 0 ? "Round 0: the seed" : "Round " + round;
    List<Row> shown = found.shown().stream().limit(rows).toList();
    rounds.add(
        new RoundsSnapshot.Round(round, Grids.of(caption, node.fields(), new Rows(shown, rows))));
    if (rounds.size() > MOST_ROUNDS) {
      rounds.removeFirst();
    }
    found = Rows.NONE;
    total += rows;
  }

  private void show(Act act, Narration sentence, List<RoundsSnapshot.Round> shown) {
    Nodes nodes = board.nodes();
    board.add(
        new Caption(nodes.title(node), nodes.detail(node), sentence, node.id()),
        new RoundsSnapshot(List.copyOf(shown), total),
        routine,
        act);
  }
}
