package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;

/** What each node's box says. The room goes to the nodes that the moment is about. */
final class Wording {
  private static final int FEW_CHANGES = 3;

  /** These may run wider than a density allows before they are cut. */
  private static final double TITLE_ROOM = 230;

  private static final double FOCUS_ROOM = 220;
  private static final double CHANGED_ROOM = 186;

  /** A heading that is wider than this is long enough to be worth stacking. */
  private static final double STACKED_ROOM = 125;

  /** More than a box can show. A list of values may have a million, which are slow to measure. */
  static final int LONGEST_DETAIL = 400;

  private static final int LONGEST_TOOLTIP = 1000;

  private final PlanTreeScene tree;
  private final Density density;

  /** Folding tries many trees of the same nodes, and measuring text is most of the work. */
  private final Map<Integer, Card> leaves = new HashMap<>();

  /** The focus, or the nearest join above it. */
  private final @Nullable Outline currentJoin;

  Wording(PlanTreeScene tree, Density density) {
    this.tree = tree;
    this.density = density;
    this.currentJoin =
        tree.plan().pathTo(tree.focus()).stream()
            .filter(node -> !node.algorithm().isEmpty() && !node.children().isEmpty())
            .reduce((_, lower) -> lower)
            .orElse(null);
  }

  Card card(Outline node, List<Card> children) {
    return leaves.computeIfAbsent(node.id(), _ -> leaf(node)).over(children);
  }

  private Card leaf(Outline node) {
    Change change = tree.changes().get(node.id());
    boolean isStacked =
        density.stacksTitles()
            && !node.algorithm().isEmpty()
            && density.title().width(node.heading()) > STACKED_ROOM;
    String heading =
        Text.printable(isStacked ? node.title() : node.heading())
            + (change == null ? "" : change.suffix);
    double room = density.maxWidth - 2 * density.sidePadding();
    String title = density.title().fit(heading, Math.max(room, TITLE_ROOM));
    room = Math.max(room, density.title().width(title));

    String role = role(node);
    String detail = Text.printable(Words.abridged(detail(node, role), LONGEST_DETAIL));
    int lines = density.detailLines;
    if (node.id() == tree.focus() || change != null) {
      room = Math.max(room, node.id() == tree.focus() ? FOCUS_ROOM : CHANGED_ROOM);
      boolean standsOut = node.id() == tree.focus() || tree.changes().size() <= FEW_CHANGES;
      lines = Math.max(lines, standsOut ? 3 : 2);
    } else if (isDispensable(node, detail, room)) {
      // Nodes above it use the names that a projection gives, so those stay.
      String named = node.id() == tree.plan().id() ? "" : Definitions.of(node);
      detail = role.isEmpty() ? Words.abridged(named, LONGEST_DETAIL) : role;
    }
    room = Math.max(room, Math.min(CHANGED_ROOM, widestWord(detail)));
    List<String> details = new ArrayList<>(wrap(detail, room, lines));
    if (change != null && !change.tag.isEmpty()) {
      details.add(change.sign() + " " + change.tag);
    }
    if (isStacked) {
      details.addFirst(node.algorithm());
    }
    return Card.of(node, title, details, density);
  }

  /** A box widens rather than cut a column's name in two. */
  private double widestWord(String detail) {
    return Arrays.stream(detail.split(" ", -1))
        .mapToDouble(density.detail()::width)
        .max()
        .orElse(0);
  }

  /** A long condition reads best with each AND at the start of a line, and a role on its own. */
  private List<String> wrap(String detail, double room, int lines) {
    TextStyle style = density.detail();
    if (style.width(detail) <= room) {
      return detail.isEmpty() ? List.of() : List.of(detail);
    }
    List<String> tests = List.of(detail.split(" (?=AND )|(?<=^(inner|outer) loop) · ", -1));
    boolean fits =
        tests.size() <= lines && tests.stream().allMatch(test -> style.width(test) <= room);
    return fits ? tests : style.wrap(detail, room, lines);
  }

  /** Near a join, only that join's sides are told apart: "build" then means one thing. */
  Outline.Role shownRole(Outline node) {
    boolean isElsewhere =
        currentJoin != null
            && currentJoin.children().stream().noneMatch(input -> input.id() == node.id());
    return isElsewhere ? Outline.Role.INPUT : node.role();
  }

  /** The word for what a node's colour says: its side of the join above it. */
  private String role(Outline node) {
    return word(shownRole(node));
  }

  private static String word(Outline.Role role) {
    return switch (role) {
      case INPUT, SUBQUERY -> "";
      case BUILD -> "build";
      case PROBE -> "probe";
      case OUTER -> "outer loop";
      case INNER -> "inner loop";
    };
  }

  static String tooltip(Outline node) {
    List<String> lines = new ArrayList<>();
    lines.add((node.heading() + "  " + Words.abridged(node.detail(), LONGEST_TOOLTIP)).strip());
    if (!node.outerReads().isEmpty()) {
      lines.add("Reads " + OuterReadArrows.columns(node.outerReads()) + " from the outer query.");
    }
    node.size()
        .ifPresent(
            size ->
                lines.add(
                    "Estimated at %s on %s%s."
                        .formatted(
                            Words.count(size.rows() / size.copies(), "row"),
                            Words.count(size.pages() / size.copies(), "page"),
                            size.copies() == 1 ? "" : ", on each worker")));
    return Stream.concat(
            lines.stream(),
            Stream.ofNullable(
                Glossary.explain(node.heading() + ", " + word(node.role()) + " input")))
        .collect(Collectors.joining("\n"));
  }

  private static String detail(Outline node, String role) {
    if (role.isEmpty()) {
      return node.detail();
    }
    // A table's size matters more to the join above it than its columns do.
    String rest =
        node.size()
            .filter(_ -> node.category() == Outline.Category.SCAN)
            .map(size -> Words.count(size.pages() / size.copies(), "page"))
            .orElse(node.detail());
    return rest.isEmpty() ? role : role + " · " + rest;
  }

  /** Lists of columns go first, and then any detail of which only a stub would be left. */
  private boolean isDispensable(Outline node, String detail, double room) {
    if (density.showsColumns || !node.outerReads().isEmpty()) {
      return false;
    }
    boolean listsColumns =
        node.category() == Outline.Category.PROJECT
            || (node.category() == Outline.Category.SCAN && role(node).isEmpty());
    return listsColumns || (density == Density.TIGHT && density.detail().width(detail) > room);
  }
}
