package planwalk.visualizer.run.join;

import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Values;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.story.Narration;

/** The rows that a merge join has seen of each side, in order, and where its two cursors stand. */
final class Cursors implements Trail.Finder {
  /** More rows on either side of a cursor than any picture has room for. */
  private static final int REACH = 12;

  private final JoinDesk desk;
  private final Sequence held = new Sequence(Role.HELD);
  private final Sequence streamed = new Sequence(Role.STREAMED);
  private Set<Long> block = Set.of();
  private boolean inBlocks;

  /** Whether some rows went unrecorded, so that two neighbours here need not be neighbours. */
  private boolean sampled;

  Cursors(JoinDesk desk) {
    this.desk = desk;
  }

  void add(Side side, Rows rows) {
    sampled |= rows.hidden() > 0;
    rows.shown().forEach((side == desk.held ? held : streamed)::add);
  }

  void hold(Rows rows, boolean partOfAGroup) {
    inBlocks = partOfAGroup;
    add(desk.held, rows);
    block = rows.shown().stream().map(Row::id).collect(Collectors.toSet());
  }

  /** A row with a NULL key is settled where it is met, and takes no part in the merge. */
  void dropNullKeys() {
    List<JoinSpec.Key> keys = desk.join.spec().keys();
    Predicate<Row> aside =
        row ->
            IntStream.range(0, keys.size())
                .anyMatch(i -> row.key().get(i) == null && !keys.get(i).nullSafe());
    held.removeIf(aside);
    streamed.removeIf(aside);
  }

  void loseTrack() {
    sampled = true;
  }

  @Override
  public void reveal(Row row) {
    held.moveTo(row);
    show();
  }

  @Override
  public Trail follow(Event.Lookup lookup, Chip chip, Chips matches) {
    Row row = lookup.fate().row();
    streamed.moveTo(row);
    add(desk.held, lookup.matches());
    if (matches.count() > 0) {
      held.moveTo(lookup.matches().shown().getFirst());
    } else if (!chip.nullKey()) {
      held.moveToKeyOf(row);
    }
    show();
    Narration key = Phrases.key(chip);
    Narration hit = say("Both cursors are at key ", key, ", so ", Phrases.row(chip));
    if (matches.count() > 0 || sampled || chip.nullKey() || held.cursor == held.rows.size()) {
      return new Trail(
          OptionalInt.empty(), hit, null, matches.count() > 0 ? Trail.matches(matches) : "");
    }
    Row ahead = held.rows.get(held.cursor);
    if (compare(ahead, row) == 0) {
      Narration miss = say("Both cursors are at key ", key, ", but the rest of the test fails");
      return new Trail(OptionalInt.empty(), hit, miss, "no match");
    }
    Narration miss =
        say(
            say("The ", desk.name(Role.HELD), " cursor is already at "),
            say(Phrases.key(desk.chips(Role.HELD).of(ahead)), ", past ", key, ", so "),
            say(Phrases.row(chip), " can have no match"));
    return new Trail(OptionalInt.empty(), hit, miss, "no match");
  }

  void show() {
    desk.workspace =
        new Workspace.Cursors(
            held.excerpt(), streamed.excerpt(), inBlocks ? block : Set.of(), sampled);
  }

  private static int compare(Row a, Row b) {
    Comparator<@Nullable Object> order = Comparator.nullsLast(Values::compare);
    return IntStream.range(0, a.key().size())
        .map(i -> order.compare(a.key().get(i), b.key().get(i)))
        .filter(sign -> sign != 0)
        .findFirst()
        .orElse(0);
  }

  /** One side. Its rows are reported in several events, whose samples may interleave. */
  private final class Sequence {
    final Role role;
    final List<Row> rows = new ArrayList<>();
    final Set<Long> ids = new HashSet<>();
    int cursor;

    Sequence(Role role) {
      this.role = role;
    }

    void add(Row row) {
      if (ids.add(row.id())) {
        int at = rows.size();
        while (at > 0 && compare(rows.get(at - 1), row) > 0) {
          at--;
        }
        rows.add(at, row);
      }
    }

    void removeIf(Predicate<Row> unwanted) {
      if (rows.removeIf(unwanted) && cursor > rows.size()) {
        cursor = rows.size();
      }
    }

    void moveTo(Row row) {
      add(row);
      moveToFirst(other -> other.id() == row.id());
    }

    void moveToKeyOf(Row row) {
      moveToFirst(
          other ->
              compare(other, row) > 0 || (compare(other, row) == 0 && block.contains(other.id())));
    }

    private void moveToFirst(Predicate<Row> wanted) {
      cursor = (int) rows.stream().takeWhile(wanted.negate()).count();
    }

    Workspace.Sorted excerpt() {
      int start = Math.max(0, cursor - REACH);
      List<Chip> near =
          rows.subList(start, Math.min(rows.size(), cursor + REACH)).stream()
              .map(desk.chips(role)::of)
              .toList();
      return new Workspace.Sorted(desk.label(role), desk.side(role), near, cursor - start);
    }
  }
}
