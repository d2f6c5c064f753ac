package planwalk.planner.print.algebra;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static planwalk.planner.print.Doc.Break.NEW_LINE;
import static planwalk.planner.print.Doc.Break.NOTHING_OR_BREAK;
import static planwalk.planner.print.Doc.Break.SPACE_OR_BREAK;
import static planwalk.planner.print.Doc.keyword;
import static planwalk.planner.print.Doc.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.SetOperator;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outliner;
import planwalk.planner.outline.Words;
import planwalk.planner.print.Doc;
import planwalk.planner.print.Layout;
import planwalk.planner.print.Listing;
import planwalk.planner.print.Listing.Style;

/**
 * A plan in relational algebra, such as {@code π[s.name](student s ⋉[s.id = e.id] enrolled e)}.
 * What a textbook sets as a subscript is in square brackets.
 */
public final class Algebra {
  /** How an outline's detail mentions a subquery. */
  private static final Pattern SUBQUERY = Pattern.compile("\\(subquery\\)|(?<=\\()subquery(?=: )");

  private final Map<Integer, Plan> nodes = new HashMap<>();

  /** The WITH queries and subqueries, each after those that it uses. */
  private final List<Doc> lines = new ArrayList<>();

  private int subqueries;

  private Algebra() {}

  /** With lines of at most this many characters, where it can be done. */
  public static Listing of(BoundQuery query, int width) {
    Algebra algebra = new Algebra();
    Plans.nodesWithSubqueries(query.plan()).forEach(node -> algebra.nodes.put(node.id(), node));
    Doc result = algebra.expression(Outliner.of(query.plan()));
    algebra.lines.add(result);
    return Layout.of(Doc.join(NEW_LINE, algebra.lines), width);
  }

  private Doc expression(Outline node) {
    Plan plan = requireNonNull(nodes.get(node.id()));
    Doc doc =
        switch (plan) {
          case Plan.Scan it -> text(relation(it.table().name(), it));
          case Plan.SharedScan it -> text(relation(it.name(), it));
          case Plan.Values _ -> operator("values", node);
          case Plan.Series _ -> operator("series", node);
          case Plan.Domain it -> operator(Column.qualifierOf(it.columns(), "d"), node);
          case Plan.Filter _ -> unary("σ", node);
          case Plan.Project _ -> unary("π", node);
          case Plan.Aggregate _ -> unary("γ", node);
          case Plan.Window _ -> unary("ω", node);
          case Plan.ForWorkers it -> throw it.unexpected();
          case Plan.Sort _ -> unary("τ", node);
          case Plan.Limit _ -> unary("λ", node);
          case Plan.Join it -> binary(operator(sign(it.match()), node), node);
          case Plan.DependentJoin it -> binary(operator(sign(it.kind()) + "→", node), node);
          case Plan.SetOperation it -> binary(keyword(sign(it.operator(), it.all())), node);
          case Plan.Recursive it -> {
            Doc union = binary(keyword(sign(SetOperator.UNION, it.all())), node);
            yield Doc.of(keyword("μ"), subscript(text(it.name())), argument(union));
          }
          case Plan.With it -> {
            define(it.name(), node.children().getFirst(), it.id());
            yield expression(node.children().getLast());
          }
        };
    return doc.group().from(node.id());
  }

  private static String relation(String name, Plan scan) {
    String alias = Column.qualifierOf(scan.columns(), name);
    return alias.equals(name) ? name : name + " " + alias;
  }

  private Doc unary(String sign, Outline node) {
    return Doc.of(operator(sign, node), argument(expression(node.children().getFirst())));
  }

  private static Doc argument(Doc input) {
    return Doc.of(NOTHING_OR_BREAK, input).indented().bracketed().group();
  }

  private Doc binary(Doc operator, Outline node) {
    return Doc.join(
        SPACE_OR_BREAK,
        List.of(operand(node.children().get(0)), operator, operand(node.children().get(1))));
  }

  private Doc operand(Outline node) {
    boolean isBinary = requireNonNull(nodes.get(node.id())).inputs().size() == 2;
    return isBinary ? expression(node).asBlock().from(node.id()) : expression(node);
  }

  private void define(String name, Outline value, int node) {
    Doc expression = Doc.of(SPACE_OR_BREAK, expression(value)).indented();
    lines.add(Doc.of(text(name + " "), keyword("←"), expression).group().from(node));
  }

  /**
   * The sign and its subscript. A subquery there is named, with the outer columns that it takes.
   */
  private Doc operator(String sign, Outline node) {
    List<String> names = new ArrayList<>();
    for (Outline child : node.children()) {
      if (child.role() == Outline.Role.SUBQUERY) {
        Set<Column> outer = Plans.outerColumns(requireNonNull(nodes.get(child.id())));
        String parameters = outer.stream().map(Column::label).collect(joining(", ", "(", ")"));
        names.add("Q" + ++subqueries + (outer.isEmpty() ? "" : parameters));
        define(names.getLast(), child, node.id());
      }
    }
    if (node.detail().isEmpty()) {
      return keyword(sign);
    }
    Doc detail = words(naming(node.detail(), names), node).indented().indented();
    return Doc.of(keyword(sign), subscript(detail));
  }

  private static Doc subscript(Doc content) {
    return Doc.of(new Doc.Text("[", Style.BRACKET), content, new Doc.Text("]", Style.BRACKET));
  }

  /** BETWEEN mentions one subquery twice, and then the mentions cannot be told apart. */
  private static String naming(String detail, List<String> names) {
    if (names.size() != 1 && SUBQUERY.matcher(detail).results().count() != names.size()) {
      return names.isEmpty() ? detail : detail + " with " + Words.list(names);
    }
    Iterator<String> next = names.iterator();
    return SUBQUERY
        .matcher(detail)
        .replaceAll(_ -> Matcher.quoteReplacement(next.hasNext() ? next.next() : names.getLast()));
  }

  /** A node's detail, which may break at any space, with its correlated columns picked out. */
  private static Doc words(String detail, Outline node) {
    String correlated =
        node.outerReads().stream()
            .map(read -> "|(?<![\\w.])" + Pattern.quote(read.column()) + "(?![\\w.])")
            .collect(joining());
    Matcher piece = Pattern.compile("('[^']*')| " + correlated).matcher(detail);
    List<Doc> parts = new ArrayList<>();
    int end = 0;
    while (piece.find()) {
      parts.add(text(detail.substring(end, piece.start())));
      Style style = piece.group(1) == null ? Style.CORRELATED : Style.LITERAL;
      parts.add(
          piece.group().equals(" ") ? SPACE_OR_BREAK.group() : new Doc.Text(piece.group(), style));
      end = piece.end();
    }
    parts.add(text(detail.substring(end)));
    return Doc.of(parts);
  }

  private static String sign(Match match) {
    return match.equals(Match.CROSS) ? "×" : sign(match.kind());
  }

  private static String sign(JoinKind kind) {
    return switch (kind) {
      case INNER -> "⋈";
      case LEFT -> "⟕";
      case RIGHT -> "⟖";
      case FULL -> "⟗";
      case SEMI -> "⋉";
      case ANTI -> "▷";
      case MARK -> "⟕M";
      case EXISTENCE -> "⟕E";
      case SINGLE -> "⟕¹";
    };
  }

  private static String sign(SetOperator operator, boolean all) {
    String sign =
        switch (operator) {
          case UNION -> "∪";
          case INTERSECT -> "∩";
          case EXCEPT -> "−";
        };
    return all ? sign + "all" : sign;
  }
}
