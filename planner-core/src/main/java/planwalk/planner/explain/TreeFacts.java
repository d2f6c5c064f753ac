package planwalk.planner.explain;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;

/** A plan as indented lines, and as objects within objects. */
final class TreeFacts {
  private final BiConsumer<Facts, Outline> remark;

  private TreeFacts(BiConsumer<Facts, Outline> remark) {
    this.remark = remark;
  }

  /** The remark goes at the end of each node's line. */
  static Facts of(Outline root, BiConsumer<Facts, Outline> remark) {
    return new TreeFacts(remark).node(root, "", "");
  }

  private Facts node(Outline node, String lead, String indent) {
    Facts facts =
        new Facts()
            .words(lead)
            .key("id", node.id())
            .fact("role", Words.lower(node.role()), label(node.role()))
            .text("title", node.title());
    if (!node.algorithm().isEmpty()) {
      facts.words(" · ").text("algorithm", node.algorithm());
    }
    facts
        .words(node.detail().isEmpty() ? "" : "  ")
        .text("detail", node.detail())
        .key("columns", node.columns())
        .ifPresent(
            node.size(),
            (it, size) ->
                it.words("  (≈")
                    .count("estimated_rows", size.rows(), "row")
                    .key("estimated_pages", size.pages())
                    .words(eachCopy(size) + ")"));
    remark.accept(facts, node);
    List<Outline> children = node.children();
    return facts
        .endLine()
        .each(
            "children",
            IntStream.range(0, children.size()).boxed().toList(),
            i ->
                i == children.size() - 1
                    ? node(children.get(i), indent + "└─ ", indent + "   ")
                    : node(children.get(i), indent + "├─ ", indent + "│  "));
  }

  private static String label(Outline.Role role) {
    return switch (role) {
      case INPUT, PROBE, INNER -> "";
      case SUBQUERY -> "subquery: ";
      case BUILD, OUTER -> "held: ";
    };
  }

  private static String eachCopy(Outline.Size size) {
    return size.copies() == 1
        ? ""
        : ": %s on each of %d workers"
            .formatted(Words.number(size.rows() / size.copies()), size.copies());
  }
}
