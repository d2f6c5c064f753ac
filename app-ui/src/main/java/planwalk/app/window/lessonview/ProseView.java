package planwalk.app.window.lessonview;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.ThematicBreak;
import planwalk.app.window.parts.Controls;
import planwalk.lessons.format.Markdown;

/** Sets Markdown as text nodes. No HTML is made, so nothing in a lesson can run or load. */
final class ProseView {
  private static final int LONGEST_WORD = 12;

  private ProseView() {}

  static VBox of(String markdown, String... styleClasses) {
    return Controls.styled(blocks(Markdown.parse(markdown)), styleClasses);
  }

  /** Text that is not Markdown, wrapped like the rest. */
  static TextFlow plain(String words, String... styleClasses) {
    return Controls.styled(new TextFlow(text(words, List.of())), styleClasses);
  }

  private static VBox blocks(org.commonmark.node.Node parent) {
    VBox box = Controls.styled(new VBox(), "prose");
    children(parent).forEach(child -> box.getChildren().add(block(child)));
    return box;
  }

  private static Node block(org.commonmark.node.Node block) {
    return switch (block) {
      case Heading _ -> flow(block, "strong");
      case BlockQuote _ -> Controls.styled(blocks(block), "quote");
      case FencedCodeBlock code -> plain(code.getLiteral().stripTrailing(), "listing");
      case IndentedCodeBlock code -> plain(code.getLiteral().stripTrailing(), "listing");
      case ListBlock list -> list(list);
      case TableBlock table -> table(table);
      case ThematicBreak _ -> Controls.styled(new HBox(), "rule");
      default -> flow(block);
    };
  }

  private static Node list(ListBlock list) {
    VBox items = Controls.styled(new VBox(), "items");
    for (var item : children(list).toList()) {
      String marker =
          list instanceof OrderedList numbered
              ? (numbered.getMarkerStartNumber() + items.getChildren().size()) + "."
              : "•";
      VBox body = blocks(item);
      HBox.setHgrow(body, Priority.ALWAYS);
      items.getChildren().add(new HBox(8, Controls.rigid(plain(marker)), body));
    }
    return items;
  }

  private static Node table(TableBlock table) {
    GridPane grid = Controls.styled(new GridPane(), "cells");
    for (var row : children(table).flatMap(ProseView::children).toList()) {
      String weight = row.getParent() instanceof TableHead ? "strong" : "plain";
      grid.addRow(
          grid.getRowCount(),
          children(row).map(cell -> cell(flow(cell, weight))).toArray(Node[]::new));
    }
    return grid;
  }

  /** A long cell may wrap, but must not squeeze its neighbours into breaking a word. */
  private static Node cell(TextFlow flow) {
    int longestWord =
        flow.getChildren().stream()
            .flatMap(text -> Stream.of(((Text) text).getText().split(" ", -1)))
            .mapToInt(String::length)
            .reduce(1, Math::max);
    flow.setStyle("-fx-min-width: " + (1 + Math.min(longestWord, LONGEST_WORD) * 0.65) + "em");
    return Controls.styled(flow, "table-box");
  }

  private static TextFlow flow(org.commonmark.node.Node block, String... styles) {
    List<Text> texts = new ArrayList<>();
    children(block).forEach(child -> inline(child, List.of(styles), texts));
    return new TextFlow(texts.toArray(Node[]::new));
  }

  private static void inline(org.commonmark.node.Node node, List<String> styles, List<Text> to) {
    switch (node) {
      case org.commonmark.node.Text words -> to.add(text(words.getLiteral(), styles));
      case Code code -> to.add(text(code.getLiteral(), with(styles, "mono")));
      case SoftLineBreak _ -> to.add(text(" ", styles));
      case HardLineBreak _ -> to.add(text("\n", styles));
      case StrongEmphasis _ -> children(node).forEach(it -> inline(it, with(styles, "strong"), to));
      case Emphasis _ -> children(node).forEach(it -> inline(it, with(styles, "stress"), to));
      default -> children(node).forEach(it -> inline(it, styles, to));
    }
  }

  private static Text text(String words, List<String> styles) {
    return Controls.styled(new Text(words), with(styles, "text").toArray(String[]::new));
  }

  private static List<String> with(List<String> styles, String another) {
    return Stream.concat(styles.stream(), Stream.of(another)).toList();
  }

  private static Stream<org.commonmark.node.Node> children(org.commonmark.node.Node parent) {
    return Stream.iterate(parent.getFirstChild(), it -> it != null, it -> it.getNext());
  }
}
