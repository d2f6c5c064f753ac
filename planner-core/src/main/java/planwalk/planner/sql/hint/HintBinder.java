package planwalk.planner.sql.hint;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.hint.Hint;
import planwalk.planner.hint.HintTable;
import planwalk.planner.hint.Hints;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.Spelling;
import planwalk.planner.sql.Token;

/**
 * Gathers the FROM items and the hints of one text, a statement or a view, as it is bound. A hint
 * may name a table that comes later, so the hints are read at the end.
 */
public final class HintBinder {
  /** An item of a FROM clause. */
  private record Item(String alias, Plan plan) {
    /** What the item reads, if that is one table or WITH query. */
    String table() {
      return switch (plan) {
        case Plan.Scan it -> it.table().name();
        case Plan.SharedScan it -> it.name();
        default -> alias;
      };
    }
  }

  private record HintedSelect(List<Token> comments, List<Item> from, Plan plan) {}

  private final List<Item> items = new ArrayList<>();
  private final List<HintedSelect> selects = new ArrayList<>();
  private final List<Hint> ofViews = new ArrayList<>();

  /** The FROM items of each SELECT that is being bound, the innermost first. */
  private final Deque<List<Item>> open = new ArrayDeque<>();

  /** Binds a SELECT that these hint comments follow. */
  public <T> T inSelect(List<Token> comments, Supplier<T> binding, Function<T, Plan> planOf) {
    List<Item> from = new ArrayList<>();
    open.push(from);
    T bound = binding.get();
    open.pop();
    if (!comments.isEmpty()) {
      selects.add(new HintedSelect(comments, from, planOf.apply(bound)));
    }
    return bound;
  }

  public void noteTable(String alias, Plan plan) {
    Item item = new Item(alias, plan);
    items.add(item);
    if (!open.isEmpty()) {
      open.getFirst().add(item);
    }
  }

  /** Takes over the tables and hints of a view that is read at this place. */
  public void noteView(HintBinder view, Plan plan, Span place) {
    ofViews.addAll(view.read(new WrittenLeaves(plan, view.itemPlans()), _ -> place));
    items.addAll(view.items);
  }

  /** The hints of the statement that has this plan. */
  public Hints finish(Plan root) {
    WrittenLeaves leaves = new WrittenLeaves(root, itemPlans());
    return new Hints(read(leaves, span -> span), leaves.all(), names(leaves), List.of());
  }

  private List<Plan> itemPlans() {
    return items.stream().map(Item::plan).toList();
  }

  private List<Hint> read(WrittenLeaves leaves, Function<Span, Span> shownAt) {
    List<Hint> hints = new ArrayList<>();
    ofViews.forEach(hint -> hints.add(hint.at(shownAt.apply(hint.span()))));
    for (HintedSelect select : selects) {
      if (leaves.isKept(select.plan)) {
        HintParser.Select about =
            new HintParser.Select(
                leaves.of(select.plan),
                leaves.isSubquery(select.plan),
                name -> table(name, select.from, leaves));
        for (Token comment : select.comments) {
          for (Hint hint : HintParser.parse(comment, about)) {
            hints.add(hint.at(shownAt.apply(hint.span())));
          }
        }
      }
    }
    return List.copyOf(hints);
  }

  /** The SELECT's own items come first, and an alias before the name of a table. */
  private HintTable table(Token name, List<Item> from, WrittenLeaves leaves) {
    List<Item> all = kept(leaves);
    for (List<Item> scope : List.of(from, all)) {
      for (Function<Item, String> calledBy :
          List.<Function<Item, String>>of(Item::alias, Item::table)) {
        List<Item> found =
            scope.stream().filter(it -> calledBy.apply(it).equals(name.value())).toList();
        if (found.size() > 1) {
          throw new SqlException(
                  SqlState.DUPLICATE_ALIAS,
                  "the query has more than one table called \"" + name.value() + "\"")
              .withHint("Give each an alias of its own, and use that in the hint.")
              .at(name.span());
        }
        if (found.size() == 1) {
          return new HintTable.Named(found.getFirst().alias, leaves.of(found.getFirst().plan));
        }
      }
    }
    SqlException error =
        new SqlException(
                SqlState.UNDEFINED_TABLE, "the query has no table called \"" + name.value() + "\"")
            .at(name.span());
    throw Spelling.suggest(error, "table", name.value(), all.stream().map(Item::alias).toList());
  }

  private Map<Integer, String> names(WrittenLeaves leaves) {
    List<Item> all = kept(leaves);
    Map<String, Long> uses = new HashMap<>();
    all.forEach(item -> uses.merge(item.alias, 1L, Long::sum));
    all.stream()
        .filter(item -> !item.table().equals(item.alias))
        .forEach(item -> uses.merge(item.table(), 1L, Long::sum));
    return all.stream()
        .filter(item -> item.plan.inputs().isEmpty() && !item.alias.isEmpty())
        .filter(item -> uses.getOrDefault(item.alias, 0L) == 1)
        .collect(
            Collectors.toUnmodifiableMap(it -> it.plan.id(), Item::alias, (inner, _) -> inner));
  }

  private List<Item> kept(WrittenLeaves leaves) {
    return items.stream().filter(item -> leaves.isKept(item.plan)).toList();
  }
}
