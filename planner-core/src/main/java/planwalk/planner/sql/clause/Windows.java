package planwalk.planner.sql.clause;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.WindowItem;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.parse.ParsedQuery;

/** The window calls of one query. Those with the same partition and order share a node. */
public final class Windows {
  private record Window(List<Expr> partition, List<Ordering> order, List<WindowItem> items) {}

  private final Ids ids;
  private final ParsedQuery parsed;
  private final List<Window> windows = new ArrayList<>();
  private int calls;

  public Windows(Ids ids, ParsedQuery parsed) {
    this.ids = ids;
    this.parsed = parsed;
  }

  /** Adds a call unless the same one is there already, and gives its column. */
  public Column add(List<Expr> partition, List<Ordering> order, WindowItem item) {
    List<WindowItem> items = window(partition, order, item.span()).items;
    for (WindowItem earlier : items) {
      if (earlier.function().equals(item.function())
          && earlier.frame().equals(item.frame())
          && Sameness.same(earlier.arguments(), item.arguments(), parsed)
          && Sameness.same(earlier.filter(), item.filter(), parsed)) {
        return earlier.column();
      }
    }
    Limits.COLUMNS.check(++calls, item.span());
    items.add(item);
    return item.column();
  }

  /** Adds a row number, and gives the test for the first row of each partition. */
  public Expr isFirst(List<Expr> partition, List<Ordering> order, Span span) {
    WindowItem item = WindowItem.rowNumber(ids.column("row_number", "", Type.BIGINT), span);
    Expr number = new Expr.ColumnRef(add(partition, order, item), span);
    return Exprs.test(Function.EQUAL, number, new Expr.Literal(1L, Type.BIGINT, span));
  }

  private Window window(List<Expr> partition, List<Ordering> order, Span span) {
    for (Window window : windows) {
      if (Sameness.same(window.partition, partition, parsed) && isSame(window.order, order)) {
        return window;
      }
    }
    windows.add(new Window(partition, order, new ArrayList<>()));
    Limits.WINDOWS.check(windows.size(), span);
    return windows.getLast();
  }

  private boolean isSame(List<Ordering> a, List<Ordering> b) {
    return a.size() == b.size()
        && IntStream.range(0, a.size())
            .allMatch(
                i ->
                    a.get(i).descending() == b.get(i).descending()
                        && a.get(i).nullsFirst() == b.get(i).nullsFirst()
                        && Sameness.same(a.get(i).value(), b.get(i).value(), parsed));
  }

  /** Everything that the calls and their windows evaluate. */
  public Stream<Expr> expressions() {
    List<Expr> all = new ArrayList<>();
    for (Window window : windows) {
      all.addAll(window.partition);
      window.order.forEach(key -> all.add(key.value()));
      for (WindowItem item : window.items) {
        all.addAll(item.arguments());
        Stream.ofNullable(item.filter()).forEach(all::add);
      }
    }
    return all.stream();
  }

  public boolean isEmpty() {
    return windows.isEmpty();
  }

  /** The first of these calls that an expression holds. */
  public Optional<Expr.ColumnRef> callIn(Expr expr) {
    return References.in(expr).stream().filter(ref -> gives(ref.column())).findFirst();
  }

  private boolean gives(Column column) {
    return windows.stream()
        .flatMap(window -> window.items.stream())
        .anyMatch(item -> item.column().equals(column));
  }

  /**
   * Puts the nodes on a plan. The first window comes last, and so decides the order of the rows.
   *
   * @param restate what each expression must go through to read that plan
   */
  public Plan over(Plan input, UnaryOperator<Expr> restate) {
    Plan plan = input;
    for (Window it : windows.reversed()) {
      Span span = it.items.getFirst().span();
      Plan node =
          new Plan.Window(ids.node(), span, plan, it.partition, it.order, List.copyOf(it.items));
      plan = withPlainExpressions(Plans.mapExpressions(node, restate));
    }
    return plan;
  }

  /**
   * A window may evaluate an expression twice, so subqueries and random() go in a project below.
   */
  private Plan withPlainExpressions(Plan window) {
    List<Item> computed = new ArrayList<>();
    Plan plain =
        Plans.mapExpressions(
            window,
            expr -> {
              if (!Exprs.hasSubquery(expr) && !Effects.isVolatile(expr)) {
                return expr;
              }
              computed.add(
                  new Item(ids.column(parsed.excerpt(expr.span()), "", expr.type()), expr));
              return new Expr.ColumnRef(computed.getLast().column(), expr.span());
            });
    if (computed.isEmpty()) {
      return window;
    }
    return Plans.mapInputs(
        plain,
        input ->
            new Plan.Project(
                ids.node(), window.span(), input, Item.andPassing(computed, input.columns())));
  }
}
