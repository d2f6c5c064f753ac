package planwalk.planner.sql.clause;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.typing.Typing;

/**
 * Groups by several sets of keys at once. The sets are written out as rows, every input row is
 * paired with every set, and one aggregate groups by the set's number and the keys, each made NULL
 * in the sets that lack it.
 *
 * <p>The empty set has a group even if there are no rows. A left join keeps it, with a padded row
 * that no measure counts.
 */
public final class GroupingSets {
  /** A call of GROUPING. It has a bit for each of these keys, which is 1 where the set lacks it. */
  public record Bits(Column column, List<Column> keys) {
    long in(Set<Column> set) {
      long bits = 0;
      for (Column key : keys) {
        bits = 2 * bits + (set.contains(key) ? 0 : 1);
      }
      return bits;
    }
  }

  private final List<Set<Column>> sets;
  private final Span span;
  private final Ids ids;

  /** The table of sets, which grows a column at a time. */
  private final List<Column> columns = new ArrayList<>();

  private final List<List<Expr>> rows = new ArrayList<>();

  private GroupingSets(List<Set<Column>> sets, Span span, Ids ids) {
    this.sets = sets;
    this.span = span;
    this.ids = ids;
    sets.forEach(_ -> rows.add(new ArrayList<>()));
  }

  /** The aggregate, by these sets of its keys. A key that some set lacks must have a new column. */
  public static Plan.Aggregate of(
      Plan.Aggregate plain, List<Set<Column>> sets, List<Bits> calls, Ids ids) {
    return new GroupingSets(sets, plain.span(), ids).expand(plain, calls);
  }

  private Plan.Aggregate expand(Plan.Aggregate plain, List<Bits> calls) {
    List<Item> keys = new ArrayList<>();
    keys.add(Item.passing(addColumn(ids.column("set", "", Type.INTEGER), set -> set + 1L)));
    for (Item key : plain.keys()) {
      keys.add(sets.stream().allMatch(set -> set.contains(key.column())) ? key : masked(key));
    }
    for (Bits call : calls) {
      keys.add(Item.passing(addColumn(call.column, set -> call.in(sets.get(set)))));
    }
    if (sets.stream().noneMatch(Set::isEmpty)) {
      Plan pairs = new Plan.Join(ids.node(), span, table(), plain.input(), Match.CROSS);
      return new Plan.Aggregate(plain.id(), span, pairs, keys, plain.measures());
    }
    Column present = ids.column("row", "", Type.BOOLEAN);
    Expr isRow = Exprs.test(Function.IS_NOT_NULL, Expr.of(present));
    Column total = addColumn(ids.column("total", "", Type.BOOLEAN), set -> sets.get(set).isEmpty());
    List<Item> marked =
        Item.andPassing(List.of(new Item(present, Expr.TRUE)), plain.input().columns());
    Plan input = new Plan.Project(ids.node(), span, plain.input(), marked);
    Plan pairs =
        new Plan.Join(ids.node(), span, table(), input, Match.of(JoinKind.LEFT, Expr.TRUE));
    Plan kept = new Plan.Filter(ids.node(), span, pairs, Exprs.or(List.of(isRow, Expr.of(total))));
    List<Measure> measures = plain.measures().stream().map(it -> onlyWhere(isRow, it)).toList();
    return new Plan.Aggregate(plain.id(), span, kept, keys, measures);
  }

  private Item masked(Item key) {
    Column flag = ids.column("by_" + key.column().name(), "", Type.BOOLEAN);
    addColumn(flag, set -> sets.get(set).contains(key.column()));
    return new Item(key.column(), Typing.onlyIf(Expr.of(flag), key.value()));
  }

  private Column addColumn(Column column, IntFunction<Object> valueInSet) {
    columns.add(column);
    IntStream.range(0, sets.size())
        .forEach(
            set -> rows.get(set).add(new Expr.Literal(valueInSet.apply(set), column.type(), span)));
    return column;
  }

  private Plan table() {
    return new Plan.Values(ids.node(), span, columns, rows);
  }

  private static Measure onlyWhere(Expr condition, Measure it) {
    Expr own = it.filter();
    Expr filter = own == null ? condition : Exprs.and(condition, own);
    return new Measure(
        it.column(), it.function(), it.arguments(), it.distinct(), filter, it.span());
  }
}
