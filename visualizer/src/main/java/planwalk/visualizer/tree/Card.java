package planwalk.visualizer.tree;

import java.util.List;
import planwalk.planner.outline.Outline;

/**
 * One box of a drawn tree, measured but not yet placed. Cards compare by identity, as the layout
 * needs.
 */
final class Card {
  final String key;

  /** The one node that it shows, or all those that it folds away. */
  final List<Outline> nodes;

  final boolean isFold;
  final String title;
  final List<String> detail;
  final double width;
  final double height;
  final List<Card> children;

  private Card(
      String key,
      List<Outline> nodes,
      boolean isFold,
      String title,
      List<String> detail,
      Density density) {
    this.key = key;
    this.nodes = nodes;
    this.isFold = isFold;
    this.title = title;
    this.detail = detail;
    this.children = List.of();
    double widestDetail = detail.stream().mapToDouble(density.detail()::width).max().orElse(0);
    double text = Math.max(density.title().width(title), widestDetail);
    this.width = Math.ceil(Math.max(text, 5 * density.title().size()) + 2 * density.sidePadding());
    this.height =
        density.titleHeight()
            + detail.size() * density.detailHeight()
            + 2 * (isFold ? 2 : density.padding);
  }

  private Card(Card same, List<Card> children) {
    this.key = same.key;
    this.nodes = same.nodes;
    this.isFold = same.isFold;
    this.title = same.title;
    this.detail = same.detail;
    this.width = same.width;
    this.height = same.height;
    this.children = children;
  }

  static Card of(Outline node, String title, List<String> detail, Density density) {
    return new Card("n" + node.id(), List.of(node), false, title, detail, density);
  }

  static Card fold(List<Outline> hidden, String title, Density density, List<Card> children) {
    String key = children.isEmpty() ? "fold" + hidden.getFirst().id() : "above";
    return new Card(key, hidden, true, title, List.of(), density).over(children);
  }

  Card over(List<Card> newChildren) {
    return new Card(this, newChildren);
  }

  /** The node at the top of what it stands for. */
  Outline node() {
    return nodes.getFirst();
  }
}
