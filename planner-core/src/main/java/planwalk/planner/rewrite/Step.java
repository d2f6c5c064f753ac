package planwalk.planner.rewrite;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outliner;
import planwalk.planner.outline.Words;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.simplify.EqualConstants;
import planwalk.planner.rewrite.simplify.ImpliedFilters;
import planwalk.planner.rewrite.simplify.PushFilters;
import planwalk.planner.walk.Lazy;
import planwalk.planner.walk.RewriteStep;

/** What the user sees as one step: one rule's firing, or clean-ups that follow one another. */
public final class Step {
  private final List<Firing> firings;

  Step(List<Firing> firings) {
    this.firings = firings;
  }

  boolean isRoutine() {
    return firings.getFirst().routine();
  }

  Step andThen(Firing next) {
    return new Step(Stream.concat(firings.stream(), Stream.of(next)).toList());
  }

  private List<String> rules() {
    return firings.stream().map(Firing::rule).distinct().toList();
  }

  /** The whole plan that the step left, which is put together only when it is asked for. */
  public Plan after() {
    return firings.getLast().context().around(firings.getLast().rewrite().plan());
  }

  /** Puts the step into words and pictures, given the picture of the plan before it. */
  public RewriteStep describe(Lazy<Outline> before) {
    Lazy<Outline> outline = new Lazy<>(() -> Outliner.of(after()));
    Rewrite main = main().rewrite();
    return new RewriteStep(
        rules(),
        rules().size() == 1 ? main.title().full() : "Clean up: " + chores(),
        rules().size() == 1 ? main.title().brief() : "Clean up",
        main.why().get(),
        before,
        outline,
        firings.getLast().rewrite().plan().id(),
        new Lazy<>(() -> changed(before.get(), outline.get())),
        main.span());
  }

  /** Of several clean-ups, the sentence is about a filter that is new, or else one that moved. */
  private Firing main() {
    return Stream.of(EqualConstants.class, ImpliedFilters.class, PushFilters.class)
        .flatMap(rule -> firings.stream().filter(it -> it.rule().equals(rule.getSimpleName())))
        .findFirst()
        .orElseGet(firings::getFirst);
  }

  /** A title has room for two. Of more, it names the one that the sentence is about. */
  private String chores() {
    List<String> chores = firings.stream().map(Step::chore).distinct().toList();
    return chores.size() <= 2
        ? Words.list(chores)
        : chore(main()) + ", and " + (chores.size() - 1) + " more";
  }

  private static String chore(Firing firing) {
    return firing.rewrite().title().brief().toLowerCase(Locale.ROOT);
  }

  private static Set<Integer> changed(Outline before, Outline after) {
    Map<Integer, Look> was = looks(before);
    Map<Integer, Look> is = looks(after);
    Set<Integer> changed = new TreeSet<>(was.keySet());
    changed.addAll(is.keySet());
    changed.removeIf(
        id -> was.containsKey(id) && is.containsKey(id) && is.get(id).keeps(was.get(id)));
    return changed;
  }

  private static Map<Integer, Look> looks(Outline outline) {
    Map<Integer, Look> looks = new HashMap<>();
    addLooks(outline, 0, looks);
    return looks;
  }

  private static void addLooks(Outline node, int parent, Map<Integer, Look> into) {
    List<Integer> children = node.children().stream().map(Outline::id).toList();
    into.put(node.id(), new Look(node.title() + " " + node.detail(), parent, children));
    node.children().forEach(child -> addLooks(child, node.id(), into));
  }

  private record Look(String text, int parent, List<Integer> children) {
    /** A node with one new neighbour has stayed where it was: the neighbour is what moved. */
    boolean keeps(Look earlier) {
      return text.equals(earlier.text)
          && (parent == earlier.parent || children.equals(earlier.children));
    }
  }
}
