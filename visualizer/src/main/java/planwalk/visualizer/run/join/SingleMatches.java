package planwalk.visualizer.run.join;

import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.fold.Routine;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.SecondMatch;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;

/** Remembers the matches of a single join's left rows, to show both if one of them gets two. */
final class SingleMatches {
  private final JoinDesk desk;
  private final Map<Long, List<Row>> matches = new HashMap<>();
  private @Nullable Row culprit;
  private List<Row> found = List.of();

  SingleMatches(JoinDesk desk) {
    this.desk = desk;
  }

  boolean hasFailed() {
    return culprit != null;
  }

  /** Notes a search's matches, and says whether one of them is a left row's second. */
  boolean findsSecond(Event.Lookup lookup) {
    if (desk.kind() == JoinKind.SINGLE && desk.board.failedWith(SqlState.CARDINALITY_VIOLATION)) {
      Row streamed = lookup.fate().row();
      for (Row held : lookup.matches().shown()) {
        if (desk.held == Side.LEFT) {
          note(held.id(), held, streamed);
        } else {
          note(desk.bits.identity(streamed), streamed, held);
        }
      }
      if (lookup.fate().reason() == Fate.Reason.SECOND_MATCH) {
        culprit = streamed;
        found = matches.getOrDefault(desk.bits.identity(streamed), List.of());
      }
    }
    return hasFailed();
  }

  private void note(long identity, Row left, Row right) {
    List<Row> rows = matches.computeIfAbsent(identity, _ -> new ArrayList<>());
    rows.add(right);
    if (rows.size() == 2 && culprit == null) {
      culprit = left;
      found = rows;
    }
  }

  void show() {
    Row left = Objects.requireNonNull(culprit);

    PhysicalPlan.Join join = desk.join;
    Chip chip = desk.chips(desk.role(Side.LEFT)).of(left);
    var picture =
        new SecondMatch(
            Grids.of(
                "The row of " + desk.name(desk.role(Side.LEFT)),
                join.left().fields(),
                new Rows(List.of(left), 1)),
            Grids.of(
                "Its matches in " + desk.name(desk.role(Side.RIGHT)),
                join.right().fields(),
                new Rows(found.stream().limit(2).toList(), 2)));
    Narration sentence = say(Phrases.row(chip), " has a second match", FateWords.ONLY_ONE);
    desk.board.add(
        new Caption("A second match", desk.board.nodes().detail(join), sentence, join.id()),
        picture,
        Routine.NONE,
        Act.END);
  }
}
