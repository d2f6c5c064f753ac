package planwalk.lessons.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/** A lesson's prose: CommonMark with tables, in which nothing runs, loads or leads anywhere. */
public final class Markdown {
  private static final int DEEPEST = 40;
  private static final List<Extension> TABLES = List.of(TablesExtension.create());
  private static final Parser PARSER =
      Parser.builder()
          .extensions(TABLES)
          .includeSourceSpans(IncludeSourceSpans.BLOCKS)
          .maxOpenBlockParsers(DEEPEST)
          .enabledBlockTypes(
              Set.of(
                  Heading.class,
                  BlockQuote.class,
                  FencedCodeBlock.class,
                  IndentedCodeBlock.class,
                  ListBlock.class,
                  ThematicBreak.class))
          .build();

  private Markdown() {}

  /** The tree has no HTML, link or image: each has become text. */
  public static Node parse(String markdown) {
    Node document = PARSER.parse(markdown);
    document.accept(new Disarming());
    return document;
  }

  public static String html(String markdown) {
    return HtmlRenderer.builder()
        .extensions(TABLES)
        .escapeHtml(true)
        .build()
        .render(parse(markdown));
  }

  /** The words without their emphasis. */
  static String plain(Node node) {
    return TextContentRenderer.builder().build().render(node).strip();
  }

  static List<Node> children(Node parent) {
    List<Node> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      children.add(child);
    }
    return children;
  }

  private static final class Disarming extends AbstractVisitor {
    @Override
    public void visit(HtmlInline html) {
      unwrap(html, html.getLiteral());
    }

    @Override
    public void visit(Link link) {
      boolean showsAddress =
          link.getFirstChild() instanceof Text text
              && text.getLiteral().equals(link.getDestination());
      unwrap(link, showsAddress ? "" : " (" + link.getDestination() + ")");
    }

    @Override
    public void visit(Image image) {
      unwrap(image, "");
    }

    private void unwrap(Node node, String ending) {
      visitChildren(node);
      children(node).forEach(node::insertBefore);
      node.insertBefore(new Text(ending));
      node.unlink();
    }
  }
}
