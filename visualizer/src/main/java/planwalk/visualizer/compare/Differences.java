package planwalk.visualizer.compare;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.compare.Difference.Kind;
import planwalk.visualizer.scene.TextStyle;

/**
 * Finds how two plans differ. They may come from two queries, whose node ids are unrelated, so a
 * node is known by what it does and by the tables below it.
 */
final class Differences {
  private static final double LONGEST_DETAIL = 380;
  private static final Pattern LITERAL_OR_QUALIFIER =
      Pattern.compile("('[^']*')|\\b\\p{Alpha}\\w*\\.");

  private final Set<String> tablesOfA;
  private final Set<String> tablesOfB;

  /** Nodes that have no counterpart yet, from the bottom up. */
  private final List<Outline> loneA;

  private final List<Outline> loneB;
  private final List<Difference> found = new ArrayList<>();

  private Differences(Outline a, Outline b) {
    tablesOfA = Set.copyOf(tables(a));
    tablesOfB = Set.copyOf(tables(b));
    loneA = new ArrayList<>(a.nodes().toList().reversed());
    loneB = new ArrayList<>(b.nodes().toList().reversed());
  }

  /** Sorted by kind, and then from the bottom of the plans up. */
  static List<Difference> between(Outline a, Outline b) {
    return new Differences(a, b).find();
  }

  private List<Difference> find() {
    // The surest likenesses come first, so that a looser one cannot take a node's true twin.
    pairOff(node -> List.of(node.title(), tables(node), gist(node)), this::compare);
    pairOff(node -> List.of(node.title(), tables(node)), this::compare);
    pairOff(node -> isJoin(node) ? tables(node) : null, this::compare);
    pairOff(node -> isJoin(node) ? null : List.of(node.title(), gist(node)), this::compare);
    pairOff(node -> node.category() == Outline.Category.JOIN ? node.title() : null, this::regroup);
    loneA.forEach(node -> alone("A", node, Optional.of(node), Optional.empty()));
    loneB.forEach(node -> alone("B", node, Optional.empty(), Optional.of(node)));
    return found.stream().sorted(Comparator.comparing(Difference::kind)).toList();
  }

  /** Takes each two lone nodes that have equal keys. A node whose key is null stays alone. */
  private void pairOff(
      Function<Outline, @Nullable Object> keyOf, BiConsumer<Outline, Outline> onPair) {
    Map<Object, Deque<Outline>> waiting = new HashMap<>();
    for (Outline b : loneB) {
      Object key = keyOf.apply(b);
      if (key != null) {
        waiting.computeIfAbsent(key, _ -> new ArrayDeque<>()).add(b);
      }
    }
    for (Outline a : List.copyOf(loneA)) {
      Deque<Outline> twins = waiting.get(keyOf.apply(a));
      if (twins != null && !twins.isEmpty()) {
        Outline b = twins.remove();
        loneA.removeIf(node -> node.id() == a.id());
        loneB.removeIf(node -> node.id() == b.id());
        onPair.accept(a, b);
      }
    }
  }

  private void compare(Outline a, Outline b) {
    boolean haveSameInputs = inputs(a).equals(inputs(b));
    if (isJoin(a) && !haveSameInputs) {
      regroup(a, b);
    } else if (!a.title().equals(b.title()) || !readAlike(a, b)) {
      add(Kind.DETAIL, a, b, "Where A has **%s**, B has **%s**.", said(a), said(b));
    } else if (a.category() == Outline.Category.FILTER && !haveSameInputs) {
      add(
          Kind.PLACE,
          a,
          b,
          "A tests **%s** on the rows of %s, and B on those of %s.",
          a.detail(),
          name(a),
          name(b));
    }
    if (!a.algorithm().equals(b.algorithm())) {
      add(
          Kind.ALGORITHM,
          a,
          b,
          "For %s, A uses **%s** and B uses **%s**.",
          name(a),
          algorithm(a),
          algorithm(b));
    }
    Optional<Outline> heldByA = held(a);
    Optional<Outline> heldByB = held(b);
    if (haveSameInputs
        && heldByA.isPresent()
        && heldByB.isPresent()
        && !tables(heldByA.get()).equals(tables(heldByB.get()))) {
      add(
          Kind.HELD_SIDE,
          a,
          b,
          "A %s, while B %s.",
          holding(heldByA.get()),
          holding(heldByB.get()));
    }
  }

  /** Two joins that do not bring the same two inputs together. */
  private void regroup(Outline a, Outline b) {
    // If a table is new or gone, the joins differ in more than their order.
    boolean isReordered = tablesOfA.containsAll(tables(b)) && tablesOfB.containsAll(tables(a));
    add(
        isReordered ? Kind.ORDER : Kind.DETAIL,
        a,
        b,
        "A joins %s, while B joins %s.",
        meeting(a),
        meeting(b));
  }

  private void alone(String side, Outline node, Optional<Outline> inA, Optional<Outline> inB) {
    String where = node.children().isEmpty() ? "" : ", over " + name(node);
    String sentence = "Only %s has **%s**%s.".formatted(side, said(node), where);
    found.add(new Difference(Kind.ONLY_IN_ONE, inA, inB, sentence));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(Kind kind, Outline a, Outline b, String sentence, Object... words) {
    found.add(new Difference(kind, Optional.of(a), Optional.of(b), sentence.formatted(words)));
  }

  private static boolean isJoin(Outline node) {
    return node.category() == Outline.Category.JOIN
        || node.category() == Outline.Category.DEPENDENT_JOIN;
  }

  /** The titles of the leaves below a node, in an order that does not depend on the plan's. */
  private static List<String> tables(Outline node) {
    return node.nodes().filter(it -> it.children().isEmpty()).map(Outline::title).sorted().toList();
  }

  private static Set<List<String>> inputs(Outline node) {
    return node.children().stream().map(Differences::tables).collect(Collectors.toSet());
  }

  /** A node's detail, less what means nothing: a scan's columns, and which way round a test is. */
  private static List<String> gist(Outline node) {
    return gist(node, node.detail());
  }

  private static List<String> gist(Outline node, String detail) {
    return switch (node.category()) {
      case SCAN -> node.title().startsWith("Scan ") ? List.of() : List.of(detail);
      case JOIN, DEPENDENT_JOIN, FILTER ->
          Arrays.stream(detail.split(" AND ", -1))
              .map(test -> Arrays.stream(test.split(" = ", -1)).sorted().toList().toString())
              .sorted()
              .toList();
      default -> List.of(detail);
    };
  }

  /** One query may write s.name where another, with only one table in scope, writes name. */
  private static boolean readAlike(Outline a, Outline b) {
    return gist(a).equals(gist(b))
        || gist(a, unqualified(a.detail())).equals(gist(b))
        || gist(b, unqualified(b.detail())).equals(gist(a));
  }

  private static String unqualified(String detail) {
    return LITERAL_OR_QUALIFIER.matcher(detail).replaceAll("$1");
  }

  private static Optional<Outline> held(Outline join) {
    return join.children().stream()
        .filter(input -> input.role() == Outline.Role.BUILD || input.role() == Outline.Role.OUTER)
        .findFirst();
  }

  private static String holding(Outline input) {
    return input.role() == Outline.Role.BUILD
        ? "builds on **" + name(input) + "**"
        : "has **" + name(input) + "** as the outer input";
  }

  private static String meeting(Outline join) {
    return join.children().stream()
        .map(input -> "**" + name(input) + "**")
        .collect(Collectors.joining(" with "));
  }

  private static String algorithm(Outline node) {
    if (!node.algorithm().isEmpty()) {
      return node.algorithm();
    }
    return isJoin(node) ? "a rerun of the right side for each row" : "a plain " + node.title();
  }

  private static String said(Outline node) {
    String detail = gist(node).isEmpty() ? "" : TextStyle.BODY.fit(node.detail(), LONGEST_DETAIL);
    return (node.title() + " " + detail).strip();
  }

  /** Such as "course ⋈ enrolled". */
  private static String name(Outline node) {
    List<String> names =
        tables(node).stream().map(title -> title.replaceFirst("^(Scan|Read) ", "")).toList();
    return names.size() <= 3
        ? String.join(" ⋈ ", names)
        : "%s ⋈ %s ⋈ %d more".formatted(names.get(0), names.get(1), names.size() - 2);
  }
}
