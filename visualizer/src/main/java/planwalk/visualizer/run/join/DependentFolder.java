package planwalk.visualizer.run.join;

import static planwalk.planner.outline.Words.count;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.ChipMaker;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Routine;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.DependentSnapshot;
import planwalk.visualizer.run.snapshot.DependentSnapshot.Verdict;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;

/**
 * A dependent join. The first two runs of its right side are shown step by step. Each later one is
 * a single moment, with the values that went down and the rows that came back.
 */
public final class DependentFolder implements Folder {
  /** More turns than any picture has room for. */
  private static final int MOST_EARLIER = 16;

  private final PhysicalPlan.DependentJoin join;
  private final Storyboard board;
  private final Nodes nodes;
  private final ChipMaker chips;
  private final Routine routine;

  private List<String> passed = List.of();
  private @Nullable Row outer;
  private final List<DependentSnapshot.Turn> earlier = new ArrayList<>();
  private long runs;
  private long leftOfPage;

  /** Whether the right side was run for the row at hand. A guard can spare it that. */
  private boolean ran;

  public DependentFolder(PhysicalPlan.DependentJoin join, Storyboard board) {
    this.join = join;
    this.board = board;
    this.nodes = board.nodes();
    this.routine = new JoinRoutines(join.spec().kind(), Side.RIGHT).dependent();
    this.chips =
        new ChipMaker(Side.LEFT, Role.STREAMED, join.left().fields(), List.of(), List.of());
  }

  @Override
  public void receive(PhysicalPlan input, Rows page) {
    if (Nodes.has(join.left(), input)) {
      leftOfPage = page.count();
    }
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Rerun rerun) {
      rerun(rerun);
    } else if (event instanceof Event.Settled settled) {
      settled.shown().forEach(this::settle);
      if (--leftOfPage == 0) {
        board.endPage();
      }
      ran = false;
      passed = List.of();
    } else if (event instanceof Event.Skipped) {
      ran = false;
    }
  }

  private void rerun(Event.Rerun rerun) {
    ran = true;
    runs++;
    passed = Phrases.equations(rerun);
    if (outer == null) {
      board.chapter(join, "For each row of " + nodes.rowsName(join.left()));
    }
    outer = rerun.left();
    if (!board.isFresh(join.id(), "rerun")) {
      board.mute(join.right());
      return;
    }
    var scope =
        new View.Scope(
            nodes.rowsName(join.left()), chips.of(rerun.left()), passed, "subquery, run " + runs);
    board.enter(join.right(), scope);
    Narration row = Phrases.row(chips.of(rerun.left()));
    add(
        passed.isEmpty()
            ? say("For ", row, " the subquery runs from the start, though it reads nothing of it.")
            : say("For ", row, " the subquery runs from the start, with ", values(), "."),
        rerun.left(),
        null,
        null);
  }

  private Narration values() {
    return Phrases.code(String.join(" and ", passed), Tone.CORRELATED);
  }

  private void settle(Fate fate) {
    Chip row = chips.of(fate.row());
    Narration outcome =
        new FateWords(join.spec().kind(), "the subquery's")
            .outcome(fate, true, board.isFresh(join.id(), fate.reason(), fate.emission()));
    add(say(finding(fate, row), outcome), fate.row(), given(), verdict(fate));
    earlier.add(new DependentSnapshot.Turn(row, verdict(fate)));
    if (earlier.size() > MOST_EARLIER) {
      earlier.removeFirst();
    }
  }

  @Override
  public void interrupt(SqlException error) {
    if (outer == null || !ran) {
      return;
    }
    Chip row = chips.of(outer);
    if (join.spec().kind() == JoinKind.SINGLE
        && error.state() == SqlState.CARDINALITY_VIOLATION
        && answer().count() > 1) {
      add(
          say(lead(row), " the subquery gives a second row", FateWords.ONLY_ONE),
          outer,
          given(),
          Verdict.SECOND_MATCH);
    } else {
      add(say(lead(row), " the subquery is under way when the run fails."), outer, given(), null);
    }
  }

  private Rows answer() {
    return board.tape().output(nodes.reporter(join.right()));
  }

  private Narration lead(Chip row) {
    return passed.isEmpty() ? say("For ", Phrases.row(row)) : say("With ", values());
  }

  private @Nullable Grid given() {
    PhysicalPlan right = nodes.reporter(join.right());
    return !ran || board.tape().inGap(right)
        ? null
        : Grids.of("The subquery gave", right.fields(), answer());
  }

  private Narration finding(Fate fate, Chip row) {
    if (!ran) {
      return say("For ", Phrases.row(row), " the subquery is not needed, and counts as empty");
    }
    if (given() == null) {
      return say(lead(row), " the subquery ran, unrecorded");
    }
    String rows = answer().count() == 0 ? "no rows" : count(answer().count(), "row");
    Narration gave = say(lead(row), " the subquery gave ", rows);
    boolean compares = join.spec().test() != null || join.spec().residual() != null;
    boolean tested = answer().count() > 0 && (compares || !join.spec().keys().isEmpty());
    return switch (fate.reason()) {
      case MATCH -> tested ? say(gave, ", with a match") : gave;
      case NO_MATCH, OTHER_SIDE_IS_EMPTY, WAITS_FOR_LATER_BLOCKS ->
          tested ? say(gave, ", with no match") : gave;
      case SECOND_MATCH -> gave;
      case NULL_KEY, OTHER_SIDE_HAS_NULL, TEST_WAS_NULL ->
          say(gave, ". None is a sure match, but comparing with a NULL is unknown");
    };
  }

  private Verdict verdict(Fate fate) {
    if (fate.reason() == Fate.Reason.SECOND_MATCH) {
      return Verdict.SECOND_MATCH;
    }
    return switch (fate.emission()) {
      case NOTHING -> Verdict.DROPPED;
      case PAIRS -> Verdict.JOINED;
      case ROW -> Verdict.KEPT;
      case PADDED -> Verdict.PADDED;
      case MARK_TRUE -> Verdict.MARK_TRUE;
      case MARK_FALSE -> Verdict.MARK_FALSE;
      case MARK_NULL -> Verdict.MARK_NULL;
    };
  }

  private void add(Narration sentence, Row left, @Nullable Grid given, @Nullable Verdict verdict) {
    Grid row =
        Grids.of(
            "Outer row, from " + nodes.rowsName(join.left()),
            join.left().fields(),
            new Rows(List.of(left), 1));
    String subquery =
        !ran ? "Not run for this row" : "Subquery on " + nodes.tableNames(join.right());
    board.add(
        new Caption(nodes.title(join), nodes.detail(join), sentence, join.id()),
        new DependentSnapshot(row, passed, subquery, given, verdict, List.copyOf(earlier), runs),
        routine,
        verdict == null ? Act.RERUN : Act.EMIT);
  }
}
