package planwalk.planner.order;

import static planwalk.executor.plan.JoinKind.FULL;
import static planwalk.executor.plan.JoinKind.INNER;
import static planwalk.executor.plan.JoinKind.LEFT;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Nulls;

/**
 * Every tree of joins that the textbook's identities lead to, a step at a time. It shares nothing
 * with the orderer, which reaches the same trees through conflict rules.
 */
final class Rewrites {
  private Rewrites() {}

  /** A tree without right joins, whose inner joins have their conjuncts in a fixed order. */
  sealed interface Tree {
    Set<Column> columns();
  }

  record Leaf(Plan plan) implements Tree {
    @Override
    public Set<Column> columns() {
      return Set.copyOf(plan.columns());
    }

    @Override
    public int hashCode() {
      return plan.id();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Leaf it && it.plan.id() == plan.id();
    }
  }

  record Node(Tree left, Match match, Tree right) implements Tree {
    @Override
    public Set<Column> columns() {
      Set<Column> columns = new HashSet<>(left.columns());
      if (match.kind().emitsPairs()) {
        columns.addAll(right.columns());
      } else if (match.kind().marks()) {
        columns.add(match.markColumn());
      }
      return columns;
    }

    JoinKind kind() {
      return match.kind();
    }

    boolean isStrictOn(Tree input) {
      return Nulls.rejects(match.condition(), input.columns());
    }
  }

  static Tree of(Plan plan) {
    if (!(plan instanceof Plan.Join join)) {
      return new Leaf(plan);
    }
    Tree right = join.kind().emitsPairs() ? of(join.right()) : new Leaf(join.right());
    return switch (join.kind()) {
      case RIGHT -> new Node(right, Match.of(LEFT, join.condition()), of(join.left()));
      case INNER -> inner(of(join.left()), Exprs.conjuncts(join.condition()), right);
      default -> new Node(of(join.left()), join.match(), right);
    };
  }

  static Set<Tree> closure(Tree start) {
    Set<Tree> seen = new HashSet<>(Set.of(start));
    Deque<Tree> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      steps(waiting.poll()).stream().filter(seen::add).forEach(waiting::add);
    }
    return seen;
  }

  private static List<Tree> steps(Tree tree) {
    List<Tree> next = new ArrayList<>();
    if (tree instanceof Node top) {
      steps(top.left).forEach(it -> next.add(new Node(it, top.match, top.right)));
      steps(top.right).forEach(it -> next.add(new Node(top.left, top.match, it)));
      rotations(top).stream().filter(Rewrites::isSound).forEach(next::add);
    }
    return next;
  }

  private static List<Node> rotations(Node top) {
    List<Node> next = new ArrayList<>();
    if (top.kind() == INNER || top.kind() == FULL) {
      next.add(new Node(top.right, top.match, top.left));
    }
    if (top.left instanceof Node low) {
      if (low.kind() == INNER && top.kind() == INNER) {
        next.add(regrouped(low, top));
      } else {
        if (associate(low, top, low.right)) {
          next.add(new Node(low.left, low.match, new Node(low.right, top.match, top.right)));
        }
        if (swapOnTheLeft(low, top)) {
          next.add(new Node(new Node(low.left, top.match, top.right), low.match, low.right));
        }
      }
    }
    if (top.right instanceof Node low && associate(top, low, low.left)) {
      next.add(new Node(new Node(top.left, top.match, low.left), low.match, low.right));
    }
    return next;
  }

  /** Whether (x a middle) b z = x a (middle b z). */
  private static boolean associate(Node a, Node b, Tree middle) {
    return switch (a.kind()) {
      case INNER -> b.kind() != FULL;
      case LEFT -> b.kind() == LEFT && b.isStrictOn(middle);
      case FULL ->
          b.isStrictOn(middle) && (b.kind() == LEFT || (b.kind() == FULL && a.isStrictOn(middle)));
      default -> false;
    };
  }

  /** Whether (x a y) b z = (x b z) a y. */
  private static boolean swapOnTheLeft(Node a, Node b) {
    Tree x = a.left;
    if (a.kind() == FULL) {
      return b.isStrictOn(x) && (b.kind() == LEFT || (b.kind() == FULL && a.isStrictOn(x)));
    }
    return b.kind() != FULL || (a.kind() == LEFT && a.isStrictOn(x));
  }

  /** Two inner joins share out their conjuncts anew. */
  private static Node regrouped(Node low, Node top) {
    List<Expr> all =
        new ArrayList<>(Exprs.conjuncts(Exprs.and(low.match.condition(), top.match.condition())));
    List<Expr> early = all.stream().filter(it -> !Exprs.reads(it, low.left.columns())).toList();
    all.removeAll(early);
    return inner(low.left, all, inner(low.right, early, top.right));
  }

  private static Node inner(Tree left, List<Expr> conjuncts, Tree right) {
    List<Expr> sorted =
        conjuncts.stream().sorted(Comparator.comparingInt(it -> it.span().start())).toList();
    return new Node(left, Match.of(INNER, Exprs.and(sorted)), right);
  }

  /** Whether each condition has its columns, and reads both sides. */
  private static boolean isSound(Tree tree) {
    if (!(tree instanceof Node node)) {
      return true;
    }
    Set<Column> read = new HashSet<>();
    Stream.of(node.match.condition(), node.match.test())
        .filter(Objects::nonNull)
        .forEach(it -> read.addAll(Exprs.columns(it)));
    return read.removeAll(node.left.columns())
        && read.removeAll(node.right.columns())
        && read.isEmpty()
        && isSound(node.left)
        && isSound(node.right);
  }
}
