package planwalk.planner.pin;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.executor.error.Span;
import planwalk.planner.hint.HintTable;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Words;

/** Tells which of the tables that the user wrote lie under a part of the rewritten plan. */
public final class Leaves {
  private final BoundQuery query;
  private final Map<Integer, Plan> definitions = new HashMap<>();

  public Leaves(BoundQuery query) {
    this.query = query;
    Plans.nodes(query.plan(), Plan.With.class)
        .forEach(with -> definitions.put(with.id(), with.definition()));
  }

  /** The word before the number in a name such as {@code domain#12}. */
  public static String label(Plan leaf) {
    return switch (leaf) {
      case Plan.Scan it -> it.table().name();
      case Plan.SharedScan _ -> "shared";
      case Plan.Domain _ -> "domain";
      case Plan.Series _ -> "series";
      default -> "values";
    };
  }

  public boolean has(Plan part, HintTable table) {
    return switch (table) {
      case HintTable.Named it -> written(part).stream().anyMatch(it.leaves()::contains);
      case HintTable.Numbered it ->
          of(part).stream()
              .anyMatch(leaf -> leaf.id() == it.id() && label(leaf).equals(it.label()));
    };
  }

  /**
   * Whether this is the join at which some tables meet: it has them all, and neither input does.
   */
  public boolean meetAt(Plan.AnyJoin join, List<HintTable> tables) {
    return hasAll(join, tables) && !hasAll(join.left(), tables) && !hasAll(join.right(), tables);
  }

  /** The joins at which the tables that a hint names meet. It is an error if there is none. */
  List<Plan.AnyJoin> requireMeeting(Plan plan, List<HintTable> tables, Span hint) {
    for (HintTable table : tables) {
      if (!has(plan, table)) {
        throw Pin.impossible(hint, "the plan does not read " + table.name());
      }
    }
    List<Plan.AnyJoin> found =
        Plans.nodes(plan, Plan.AnyJoin.class).filter(join -> meetAt(join, tables)).toList();
    if (found.isEmpty()) {
      String names = Words.list(tables.stream().map(HintTable::name).toList());
      throw Pin.impossible(hint, "no join brings " + names + " together");
    }
    return found;
  }

  private boolean hasAll(Plan part, List<HintTable> tables) {
    return tables.stream().allMatch(table -> has(part, table));
  }

  /** The ids, as written, of the leaves under a part. A copy counts as its original. */
  public Set<Integer> written(Plan part) {
    Set<Integer> ids = new HashSet<>();
    for (Plan leaf : of(part)) {
      int id = query.ids().original(leaf.id());
      if (query.hints().written().contains(id)) {
        ids.add(id);
      } else if (leaf instanceof Plan.SharedScan scan) {
        // A rule has put something of the user's aside, to read it more than once.
        Plan definition = definitions.get(scan.owner());
        ids.addAll(definition == null ? Set.of() : written(definition));
      }
    }
    return ids;
  }

  public static Set<Integer> ids(Plan part) {
    return of(part).stream().map(Plan::id).collect(Collectors.toSet());
  }

  public static List<Plan> of(Plan part) {
    return Plans.nodes(part).filter(node -> node.inputs().isEmpty()).toList();
  }
}
