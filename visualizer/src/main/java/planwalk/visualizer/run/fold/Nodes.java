package planwalk.visualizer.run.fold;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.SetOperator;
import planwalk.executor.table.Table;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;

/** The plan that ran: who feeds whom, and what each node is called. */
public final class Nodes {
  private static final String GROUPS = " groups";
  private static final int LONGEST_DETAIL = 400;

  private final PhysicalPlan root;
  private final UnaryOperator<Table> local;
  private final Map<Integer, PhysicalPlan> byId = new HashMap<>();
  private final Map<Integer, PhysicalPlan> consumers = new HashMap<>();
  private final Map<Integer, PhysicalPlan> definitions = new HashMap<>();
  private final Map<Integer, Outline> outlines = new HashMap<>();
  private final Set<Integer> rerun = new HashSet<>();

  /**
   * Almost every sentence names a node's tables. The key is by identity, as a plan hashes slowly.
   */
  private final IdentityHashMap<PhysicalPlan, List<String>> tablesOf = new IdentityHashMap<>();

  private final IdentityHashMap<PhysicalPlan, BitSet> idsWithin = new IdentityHashMap<>();

  /** {@code local} gives the rows of a table that are where the nodes ran. */
  public Nodes(PhysicalPlan root, Outline outline, UnaryOperator<Table> local) {
    this.local = local;
    this.root = root;
    index(root, null);
    index(outline);
  }

  private void index(PhysicalPlan node, @Nullable PhysicalPlan consumer) {
    byId.put(node.id(), node);
    if (node instanceof PhysicalPlan.DependentJoin || node instanceof PhysicalPlan.Recursive) {
      descendants(node.inputs().getLast()).forEach(below -> rerun.add(below.id()));
    }
    if (node instanceof PhysicalPlan.Share share) {
      definitions.put(share.key(), share.definition());
      index(share.definition(), null);
      index(share.body(), consumer);
      return;
    }
    if (node instanceof PhysicalPlan.Recursive recursive) {
      definitions.put(recursive.key(), recursive);
    }
    if (consumer != null) {
      consumers.put(node.id(), consumer);
    }
    node.inputs().forEach(input -> index(input, isReported(node) ? node : consumer));
  }

  private void index(Outline outline) {
    outlines.put(outline.id(), outline);
    outline.children().forEach(this::index);
  }

  private static boolean isReported(PhysicalPlan node) {
    return node.id() >= 0;
  }

  public PhysicalPlan root() {
    return root;
  }

  /** The rows that a scan has to read: its table's, or on a worker its shard's. */
  public int rowCount(PhysicalPlan.Scan scan) {
    return local.apply(scan.table()).rowCount();
  }

  public PhysicalPlan get(int id) {
    return Objects.requireNonNull(byId.get(id));
  }

  /** The reported node that takes this one's pages. The result and a shared part have none. */
  public @Nullable PhysicalPlan consumer(PhysicalPlan node) {
    return consumers.get(node.id());
  }

  /** The first node downstream whose picture will show this one's pages coming in. */
  public @Nullable PhysicalPlan audience(PhysicalPlan node) {
    PhysicalPlan consumer = consumer(node);
    return consumer != null && passesThrough(consumer) ? audience(consumer) : consumer;
  }

  /** Whether a node only picks columns or hands rows on, which is not worth a moment. */
  public static boolean passesThrough(PhysicalPlan node) {
    return !isReported(node)
        || node instanceof PhysicalPlan.Share
        || (node instanceof PhysicalPlan.Project project
            && project.expressions().stream().allMatch(Scalar.Input.class::isInstance));
  }

  /** The node whose rows these are, past any that pass them through. */
  public static PhysicalPlan origin(PhysicalPlan node) {
    return passesThrough(node) && !node.inputs().isEmpty() ? origin(node.inputs().getLast()) : node;
  }

  /** The node whose events carry this one's rows. */
  public PhysicalPlan reporter(PhysicalPlan node) {
    if (isReported(node) && !(node instanceof PhysicalPlan.Share)) {
      return node;
    }
    return reporter(
        node instanceof PhysicalPlan.SharedScan scan
            ? Objects.requireNonNull(definitions.get(scan.key()))
            : node.inputs().getLast());
  }

  /** The positions of the input columns that an expression reads. */
  public static IntStream columnsRead(@Nullable Scalar scalar) {
    if (scalar instanceof Scalar.Call call) {
      return call.arguments().stream().flatMapToInt(Nodes::columnsRead).distinct();
    }
    return scalar instanceof Scalar.Input input ? IntStream.of(input.index()) : IntStream.empty();
  }

  public static boolean isJoin(@Nullable PhysicalPlan node) {
    return node instanceof PhysicalPlan.Join || node instanceof PhysicalPlan.DependentJoin;
  }

  /** The first node downstream that does more with a page than hand it on changed. */
  public @Nullable PhysicalPlan sink(PhysicalPlan node) {
    PhysicalPlan consumer = consumer(node);
    return consumer != null && consumer.streams() ? sink(consumer) : consumer;
  }

  /** Whether a node is a plain operator that rows pass on their way into this join. */
  boolean streamsInto(int id, PhysicalPlan target) {
    PhysicalPlan node = get(id);
    PhysicalPlan sink = sink(node);
    return isJoin(target)
        && node.streams()
        && !isJoin(node.source())
        && sink != null
        && sink.id() == target.id();
  }

  /** Whether the node is on the right side of a dependent join, or in a recursion's step. */
  public boolean isRerun(PhysicalPlan node) {
    return rerun.contains(node.id());
  }

  public static boolean has(PhysicalPlan tree, PhysicalPlan node) {
    return descendants(tree).anyMatch(below -> below.id() == node.id());
  }

  /** The same for a reported node, with the answers kept: the telling asks at every event. */
  public boolean isWithin(PhysicalPlan node, PhysicalPlan tree) {
    return idsWithin.computeIfAbsent(tree, Nodes::reportedIds).get(node.id());
  }

  private static BitSet reportedIds(PhysicalPlan tree) {
    BitSet ids = new BitSet();
    descendants(tree).filter(Nodes::isReported).forEach(node -> ids.set(node.id()));
    return ids;
  }

  public static Stream<PhysicalPlan> descendants(PhysicalPlan node) {
    List<PhysicalPlan> all = new ArrayList<>();
    addDescendants(node, all);
    return all.stream();
  }

  private static void addDescendants(PhysicalPlan node, List<PhysicalPlan> into) {
    into.add(node);
    node.inputs().forEach(input -> addDescendants(input, into));
  }

  /** The node's name in the plan tree. */
  public String title(PhysicalPlan node) {
    return outline(node).title();
  }

  public String detail(PhysicalPlan node) {
    return Words.abridged(outline(node).detail(), LONGEST_DETAIL);
  }

  public boolean isDomain(PhysicalPlan node) {
    return outline(node).category() == Outline.Category.DOMAIN;
  }

  private Outline outline(PhysicalPlan node) {
    return Objects.requireNonNull(outlines.get(reporter(node).id()));
  }

  /** A short name for a node's rows, after the tables that they come from. */
  public String rowsName(PhysicalPlan node) {
    PhysicalPlan source = node.source();
    if (source instanceof PhysicalPlan.Aggregate groups) {
      if (isDomain(groups)) {
        return "domain";
      }
      String name = rowsName(groups.input());
      if (name.contains(" + ") && !groups.keys().isEmpty()) {
        String keys =
            groups.fields().stream()
                .limit(groups.keys().size())
                .map(field -> field.name())
                .collect(Collectors.joining(", "));
        return Phrases.brief(keys) + GROUPS;
      }
      return name.endsWith(GROUPS) ? name : name + GROUPS;
    }
    if (source instanceof PhysicalPlan.Sort
        || source instanceof PhysicalPlan.Exchange
        || passesLeftRowsOn(source)) {
      return rowsName(source.inputs().getFirst());
    }
    return tableNames(source);
  }

  /** The tables that a node's rows are made from. */
  public String tableNames(PhysicalPlan source) {
    List<String> tables =
        tablesOf.computeIfAbsent(source, _ -> tables(source, new HashSet<>()).distinct().toList());
    return tables.size() <= 2
        ? String.join(" + ", tables)
        : tables.getFirst() + " + " + (tables.size() - 1) + " more";
  }

  /** The name of an input, with its alias or its side if the other has the same name. */
  public String inputName(PhysicalPlan node, PhysicalPlan input) {
    String name = rowsName(input);
    List<PhysicalPlan> inputs = node.inputs();
    if (inputs.size() == 1 || !rowsName(inputs.getFirst()).equals(rowsName(inputs.getLast()))) {
      return name;
    }
    if (inputs.stream().map(Nodes::alias).filter(alias -> !alias.isEmpty()).distinct().count()
        == 2) {
      return name + " " + alias(input);
    }
    return (input.equals(inputs.getFirst()) ? "left " : "right ") + name;
  }

  private static String alias(PhysicalPlan node) {
    String column = node.fields().isEmpty() ? "" : node.fields().getFirst().name();
    return column.matches("\\w+\\.\\w+") ? column.substring(0, column.indexOf('.')) : "";
  }

  private static boolean passesLeftRowsOn(PhysicalPlan node) {
    return (node instanceof PhysicalPlan.Join join && !join.spec().kind().emitsPairs())
        || (node instanceof PhysicalPlan.DependentJoin dependent
            && !dependent.spec().kind().emitsPairs());
  }

  /** A shared part is visited once: by way of its readers, nested domains have 2^n paths. */
  private Stream<String> tables(PhysicalPlan node, Set<Integer> sharesSeen) {
    if (node instanceof PhysicalPlan.Scan scan) {
      return Stream.of(scan.table().name());
    }
    if (!node.inputs().isEmpty()) {
      return node.inputs().stream().flatMap(input -> tables(input, sharesSeen));
    }
    // A WITH query's name is only in its reader's title.
    return isReported(node)
        ? Stream.of(title(node).replaceFirst("^Read ", ""))
        : tablesOnce(reporter(node), sharesSeen);
  }

  private Stream<String> tablesOnce(PhysicalPlan shared, Set<Integer> sharesSeen) {
    return sharesSeen.add(shared.id()) ? tables(shared, sharesSeen) : Stream.empty();
  }

  /** Whether a node gives nothing before the last row of its input is in. */
  public static boolean waitsForAll(PhysicalPlan node) {
    return node instanceof PhysicalPlan.SetOperation set
        ? !(set.operator() == SetOperator.UNION && set.all())
        : node instanceof PhysicalPlan.Aggregate
            || node instanceof PhysicalPlan.Sort
            || node instanceof PhysicalPlan.Window;
  }

  /** Whether a node may keep rows on disk without reporting it. */
  static boolean spillsUnseen(PhysicalPlan node) {
    return (node instanceof PhysicalPlan.Aggregate aggregate
            && aggregate.calls().stream().anyMatch(AggregateCall::distinct))
        || node instanceof PhysicalPlan.Share
        || node instanceof PhysicalPlan.Recursive
        || node instanceof PhysicalPlan.Window;
  }
}
