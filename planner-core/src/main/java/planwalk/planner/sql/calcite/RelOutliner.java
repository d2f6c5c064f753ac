package planwalk.planner.sql.calcite;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Correlate;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.core.Values;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import planwalk.executor.error.Span;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outline.Category;
import planwalk.planner.outline.Words;

/** Makes the outline of a Calcite plan, with names in place of Calcite's column numbers. */
final class RelOutliner {
  private static final int LONGEST_LABEL = 30;

  private record Box(String title, String detail, Category category, List<String> columns) {}

  /** The left side of each correlate, whose columns its right side reads. */
  private final Map<CorrelationId, Outline> outerRows = new HashMap<>();

  private final Map<String, Integer> namesGiven = new HashMap<>();
  private int ids;

  private RelOutliner() {}

  static Outline of(RelNode plan) {
    return new RelOutliner().outline(plan);
  }

  private Outline outline(RelNode node) {
    List<Outline> children = new ArrayList<>();
    for (RelNode input : node.getInputs()) {
      children.add(outline(input));
      if (node instanceof Correlate correlate && children.size() == 1) {
        outerRows.put(correlate.getCorrelationId(), children.getFirst());
      }
    }
    List<String> inputs = children.stream().flatMap(child -> child.columns().stream()).toList();
    RexText text = new RexText(inputs, outerRows, node.getCluster().getRexBuilder());
    Box box = box(node, inputs, text);
    return new Outline(
        ++ids,
        box.title,
        box.detail,
        "",
        Span.NONE,
        box.category,
        Outline.Role.INPUT,
        Optional.empty(),
        text.outerReads(),
        box.columns,
        List.copyOf(children));
  }

  private Box box(RelNode node, List<String> inputs, RexText text) {
    List<String> fields =
        node.getRowType().getFieldNames().stream().map(RelOutliner::label).toList();
    List<String> passed = inputs.size() < fields.size() ? fields : inputs.subList(0, fields.size());
    return switch (node) {
      case TableScan it -> scan(it);
      case Values it ->
          new Box("Values", Words.count(it.getTuples().size(), "row"), Category.SCAN, fields);
      case Filter it -> new Box("Filter", text.of(it.getCondition()), Category.FILTER, passed);
      case Project it -> project(it, text);
      case Aggregate it -> aggregate(it, inputs);
      case Sort it -> sort(it, inputs, text);
      case Join it when it.getCondition().isAlwaysTrue() ->
          new Box(title(it.getJoinType(), "join", "Cross join"), "", Category.JOIN, passed);
      case Join it ->
          new Box(
              title(it.getJoinType(), "join", "Join"),
              text.of(it.getCondition()),
              Category.JOIN,
              passed);
      case Correlate it ->
          new Box(
              title(it.getJoinType(), "correlate", "Correlate"),
              "for each " + pick(inputs, it.getRequiredColumns().asList()),
              Category.DEPENDENT_JOIN,
              passed);
      case SetOp it ->
          new Box(
              words(it.kind.name()) + (it.all ? " all" : ""), "", Category.SET_OPERATION, passed);
      default -> {
        String name = node.getRelTypeName().replace("Logical", "");
        yield new Box(
            words(name.replaceAll("(?<=[a-z])(?=[A-Z])", " ")), "", Category.WITH, passed);
      }
    };
  }

  /** Calcite forgets aliases, so a name that comes again gets a number. */
  private String distinct(String name) {
    int count = namesGiven.merge(name, 1, Integer::sum);
    return count == 1 ? name : name + (name.matches(".*\\p{L}") ? "" : "#") + count;
  }

  private Box scan(TableScan scan) {
    String table = scan.getTable().getQualifiedName().getLast();
    String alias = distinct(table);
    return new Box(
        "Scan " + table + (alias.equals(table) ? "" : " " + alias),
        "",
        Category.SCAN,
        scan.getRowType().getFieldNames().stream().map(name -> alias + "." + name).toList());
  }

  private Box project(Project project, RexText text) {
    List<String> items = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    for (int i = 0; i < project.getProjects().size(); i++) {
      RexNode value = project.getProjects().get(i);
      String name = project.getRowType().getFieldNames().get(i);
      String said = text.of(value);
      boolean speaksForItself =
          value instanceof RexInputRef
              || (name.contains("$") && !value.isAlwaysTrue() && said.length() <= LONGEST_LABEL);
      labels.add(speaksForItself ? said : distinct(label(name)));
      items.add(speaksForItself ? said : said + " AS " + labels.getLast());
    }
    return new Box("Project", String.join(", ", items), Category.PROJECT, labels);
  }

  /** Calcite makes up names such as $f3 and EXPR$0. */
  private static String label(String name) {
    return name.replace("$", "").replace("EXPR", "expr");
  }

  private Box aggregate(Aggregate aggregate, List<String> inputs) {
    List<String> calls =
        aggregate.getAggCallList().stream().map(it -> distinct(call(it, inputs))).toList();
    List<Integer> keys = aggregate.getGroupSet().asList();
    String groups =
        aggregate.getGroupSets().size() == 1
            ? pick(inputs, keys)
            : aggregate.getGroupSets().stream()
                .map(set -> "(" + pick(inputs, set.asList()) + ")")
                .collect(joining(", "));
    String by = calls.isEmpty() || groups.isEmpty() ? "" : " by ";
    return new Box(
        calls.isEmpty() ? "Distinct" : "Aggregate",
        String.join(", ", calls) + by + groups,
        Category.AGGREGATE,
        Stream.concat(keys.stream().map(inputs::get), calls.stream()).toList());
  }

  private static String call(AggregateCall call, List<String> inputs) {
    String arguments =
        Stream.concat(
                call.rexList.stream().map(RexNode::toString),
                call.getArgList().stream().map(inputs::get))
            .collect(joining(", "));
    return RexText.name(call.getAggregation())
        + (call.isDistinct() ? "(DISTINCT " : "(")
        + (arguments.isEmpty() ? "*" : arguments)
        + (call.hasFilter() ? ") FILTER (" + inputs.get(call.filterArg) + ")" : ")");
  }

  private static Box sort(Sort sort, List<String> inputs, RexText text) {
    List<String> parts = new ArrayList<>();
    for (RelFieldCollation key : sort.getCollation().getFieldCollations()) {
      parts.add(inputs.get(key.getFieldIndex()) + (key.direction.isDescending() ? " DESC" : ""));
    }
    boolean sorts = !parts.isEmpty();
    if (sort.offset != null) {
      parts.add("skip " + text.of(sort.offset));
    }
    if (sort.fetch != null) {
      parts.add("first " + text.of(sort.fetch));
    }
    String detail = String.join(", ", parts);
    return sorts
        ? new Box("Sort", detail, Category.SORT, inputs)
        : new Box("Limit", detail, Category.LIMIT, inputs);
  }

  private static String title(JoinRelType kind, String noun, String ifInner) {
    return kind == JoinRelType.INNER ? ifInner : words(kind.name()) + " " + noun;
  }

  private static String words(String name) {
    return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private static String pick(List<String> labels, List<Integer> places) {
    return places.stream().map(labels::get).collect(joining(", "));
  }
}
