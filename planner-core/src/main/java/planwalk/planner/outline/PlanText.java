package planwalk.planner.outline;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/** What a node is called, in a box or in a sentence. */
public final class PlanText {
  private PlanText() {}

  public static String title(Plan plan) {
    return switch (plan) {
      case Plan.Scan it -> "Scan " + name(it);
      case Plan.SharedScan it -> "Read " + it.name();
      case Plan.Values it -> it.columns().isEmpty() && it.rows().size() == 1 ? "One row" : "Values";
      case Plan.Series _ -> "Series";
      case Plan.Domain it -> ("Domain " + qualifier(it)).strip();
      case Plan.Filter _ -> "Filter";
      case Plan.Project _ -> "Project";
      case Plan.Aggregate it -> Words.capitalised(grouping(it.keys(), it.measures()));
      case Plan.AggregatePhase it ->
          (it.isFinal() ? "Final " : "Partial ") + grouping(it.keys(), it.measures());
      case Plan.Exchange it -> MoveText.title(it.move());
      case Plan.Sort _ -> "Sort";
      case Plan.Window _ -> "Window";
      case Plan.Recursive it -> "Recursive " + it.name();
      case Plan.Limit _ -> "Limit";
      case Plan.Join it ->
          Words.capitalised(it.match().equals(Match.CROSS) ? "cross join" : of(it.kind()));
      case Plan.DependentJoin it -> "Dependent " + of(it.kind());
      case Plan.SetOperation it ->
          Words.capitalised(Words.lower(it.operator())) + (it.all() ? " all" : "");
      case Plan.With it -> "With " + it.name();
    };
  }

  private static String grouping(List<Item> keys, List<Measure> measures) {
    return measures.isEmpty() && !keys.isEmpty() ? "distinct" : "aggregate";
  }

  /** Such as "mark join". */
  public static String of(JoinKind kind) {
    return kind == JoinKind.INNER ? "join" : Words.lower(kind) + " join";
  }

  public static String detail(Plan plan) {
    return switch (plan) {
      case Plan.Scan it -> labels(it.columns());
      case Plan.SharedScan it -> labels(it.columns());
      case Plan.Values it -> it.columns().isEmpty() ? "" : Words.count(it.rows().size(), "row");
      case Plan.Series it -> ExprText.of(it.start()) + " to " + ExprText.of(it.stop());
      case Plan.Domain it ->
          (it.sources().isEmpty() ? "any outer row" : "distinct " + labels(it.sources()))
              + clause(" where ", it.guard());
      case Plan.Filter it -> ExprText.of(it.predicate());
      case Plan.Project it -> items(it.items());
      case Plan.Aggregate it -> aggregate(it.keys(), it.measures());
      case Plan.AggregatePhase it -> aggregate(it.keys(), it.measures());
      case Plan.Exchange it -> MoveText.detail(it.move());
      case Plan.Sort it -> commas(it.keys().stream().map(PlanText::ordering).toList());
      case Plan.Limit it -> limit(it);
      case Plan.Window it -> window(it);
      case Plan.Recursive it -> (it.all() ? "union all" : "union") + ", until a round adds no row";
      case Plan.Join it -> match(it.match());
      case Plan.DependentJoin it -> dependentJoin(it);
      case Plan.SetOperation _, Plan.With _ -> "";
    };
  }

  /** The tables under a node, such as "student" or "student ⋈ enrolled". */
  public static String name(Plan plan) {
    List<String> names = new ArrayList<>();
    addNames(plan, names);
    return names.size() <= 3
        ? String.join(" ⋈ ", names)
        : names.getFirst() + " ⋈ … ⋈ " + names.getLast();
  }

  /** The same, saying so if the rows are not simply the tables': "grouped student". */
  public static String rowsName(Plan plan) {
    String done = lastChange(plan);
    String tables = name(plan);
    if (done.isEmpty() || tables.startsWith("the ")) {
      return done.isEmpty() ? tables : "the " + done + tables.substring("the".length());
    }
    return done + " " + (tables.contains(" ⋈ ") ? "(" + tables + ")" : tables);
  }

  /** What happened to a plan's rows since they were read or joined, or "" if they are all there. */
  private static String lastChange(Plan plan) {
    return switch (plan) {
      case Plan.Aggregate it when it.keys().isEmpty() -> "aggregated";
      case Plan.Aggregate it -> it.measures().isEmpty() ? "distinct" : "grouped";
      case Plan.AggregatePhase it -> it.keys().isEmpty() ? "aggregated" : "grouped";
      case Plan.Limit _ -> "limited";
      case Plan.Filter it -> filtered(it.input());
      case Plan.Unary it -> lastChange(it.input());
      case Plan.With it -> lastChange(it.body());
      case Plan.AnyJoin it when it.kind() == JoinKind.SEMI || it.kind() == JoinKind.ANTI ->
          filtered(it.left());
      case Plan.AnyJoin it when !it.kind().emitsPairs() -> lastChange(it.left());
      default -> "";
    };
  }

  private static String filtered(Plan input) {
    String before = lastChange(input);
    return before.isEmpty() ? "filtered" : before;
  }

  private static void addNames(Plan plan, List<String> into) {
    switch (plan) {
      case Plan.Scan it -> {
        String table = it.table().name();
        into.add(it.alias().equals(table) ? table : table + " " + it.alias());
      }
      case Plan.SharedScan it -> into.add(it.name());
      case Plan.Recursive it -> into.add(it.name());
      case Plan.Values it -> into.add(it.rows().size() == 1 ? "the one row" : "the values");
      case Plan.Series _ -> into.add("the series");
      case Plan.Domain _ -> into.add("the domain");
      case Plan.SetOperation it -> into.add("the " + Words.lower(it.operator()));
      case Plan.With it -> addNames(it.body(), into);
      case Plan.Unary it -> addNames(it.input(), into);
      case Plan.AnyJoin it -> {
        addNames(it.left(), into);
        if (it.kind().emitsPairs()) {
          addNames(it.right(), into);
        }
      }
    }
  }

  /** Such as "s.id and s.major". */
  public static String list(Collection<Column> columns) {
    return Words.list(columns.stream().map(Column::label).toList());
  }

  private static String qualifier(Plan.Domain domain) {
    return domain.columns().isEmpty() ? "" : domain.columns().getFirst().qualifier();
  }

  private static String aggregate(List<Item> groupKeys, List<Measure> calls) {
    String keys = ExprText.of(groupKeys.stream().map(Item::value).toList());
    String measures = commas(calls.stream().map(ExprText::of).toList());
    return keys.isEmpty() || measures.isEmpty() ? keys + measures : measures + " by " + keys;
  }

  private static String window(Plan.Window window) {
    List<String> order = window.order().stream().map(PlanText::ordering).toList();
    return commas(window.items().stream().map(ExprText::of).toList())
        + (window.partition().isEmpty() ? "" : " per " + ExprText.of(window.partition()))
        + (order.isEmpty() ? "" : " in order of " + commas(order));
  }

  private static String items(List<Item> items) {
    List<String> shown = new ArrayList<>();
    for (Item item : items) {
      String name = item.column().name();
      // A column with no alias is named after its own text, which need not be said twice.
      boolean isAlias =
          name.chars().allMatch(Character::isJavaIdentifierPart)
              && !name.chars().allMatch(Character::isDigit)
              && !(item.value() instanceof Expr.ColumnRef ref && ref.column().name().equals(name));
      shown.add(ExprText.of(item.value()) + (isAlias ? " AS " + name : ""));
    }
    return commas(shown);
  }

  static String ordering(Ordering key) {
    String nulls = key.nullsFirst() ? " NULLS FIRST" : " NULLS LAST";
    return ExprText.of(key.value())
        + (key.descending() ? " DESC" : "")
        + (key.nullsFirst() == key.descending() ? "" : nulls);
  }

  private static String limit(Plan.Limit limit) {
    Expr count = limit.count();
    Expr offset = limit.offset();
    return (count == null ? "all" : ExprText.of(count))
        + (offset == null ? "" : " after " + ExprText.of(offset));
  }

  private static String match(Match match) {
    Expr test = match.test();
    return test == null
        ? clause("", match.condition())
        : ExprText.of(test) + clause(" among ", match.condition());
  }

  private static String dependentJoin(Plan.DependentJoin join) {
    List<Column> read = Plans.correlation(join.left(), join.right());
    String match = match(join.match());
    return (match.isEmpty() ? "" : match + ", ")
        + (read.isEmpty() ? "rerun for each outer row" : "for each " + labels(read))
        + clause(" where ", join.guard());
  }

  private static String clause(String lead, Expr condition) {
    return Exprs.isTrue(condition) ? "" : lead + ExprText.of(condition);
  }

  private static String labels(List<Column> columns) {
    return columns.stream().map(Column::label).collect(Collectors.joining(", "));
  }

  private static String commas(List<String> parts) {
    return String.join(", ", parts);
  }
}
