package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import planwalk.planner.logical.Column;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.parse.WrittenCall;

/** Reads GROUP BY as a list of sets of keys. A plain one has one set, and repeats are kept. */
final class GroupByBinder {
  private static final Set<Column> NO_KEYS = Set.of();

  private final Context context;
  private final Function<SqlNode, Column> key;

  /** The function binds one key, and gives the same column for the same key. */
  GroupByBinder(Context context, Function<SqlNode, Column> key) {
    this.context = context;
    this.key = key;
  }

  /** Each way to take one set from every element. */
  List<Set<Column>> sets(List<SqlNode> elements) {
    List<Set<Column>> sets = List.of(NO_KEYS);
    for (SqlNode element : elements) {
      sets = product(sets, setsOf(element), element);
    }
    return sets;
  }

  private List<Set<Column>> setsOf(SqlNode element) {
    List<Set<Column>> sets = new ArrayList<>();
    switch (WrittenCall.nameOf(element, context.parsed)) {
      case "rollup" -> {
        sets.add(NO_KEYS);
        operands(element).forEach(part -> sets.addFirst(union(sets.getFirst(), keysOf(part))));
      }
      case "cube" -> {
        List<Set<Column>> subsets = List.of(NO_KEYS);
        for (SqlNode part : operands(element)) {
          subsets = product(subsets, List.of(keysOf(part), NO_KEYS), element);
        }
        sets.addAll(subsets);
      }
      case "grouping sets" -> {
        for (SqlNode part : operands(element)) {
          sets.addAll(setsOf(part));
          check(sets.size(), element);
        }
      }
      default -> sets.add(keysOf(element));
    }
    return sets;
  }

  /** {@code (a, b)} means {@code a, b}. */
  private Set<Column> keysOf(SqlNode node) {
    if (node instanceof SqlNodeList || node.getKind() == SqlKind.ROW) {
      return operands(node).stream().map(this::keysOf).reduce(NO_KEYS, GroupByBinder::union);
    }
    return Set.of(key.apply(node));
  }

  private List<Set<Column>> product(
      List<Set<Column>> left, List<Set<Column>> right, SqlNode place) {
    check(left.size() * right.size(), place);
    return left.stream().flatMap(a -> right.stream().map(b -> union(a, b))).toList();
  }

  private void check(int sets, SqlNode place) {
    Limits.GROUPING_SETS.check(sets, context.span(place));
  }

  private static List<SqlNode> operands(SqlNode node) {
    return node instanceof SqlNodeList list ? list : ((SqlCall) node).getOperandList();
  }

  private static Set<Column> union(Set<Column> a, Set<Column> b) {
    Set<Column> both = new HashSet<>(a);
    both.addAll(b);
    return both;
  }
}
