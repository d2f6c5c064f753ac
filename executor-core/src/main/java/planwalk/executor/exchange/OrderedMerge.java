package planwalk.executor.exchange;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import planwalk.executor.order.ByteKeys;
import planwalk.executor.page.Page;
import planwalk.executor.page.PageBuilder;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vectors;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Crew;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.OperatorCursor;
import planwalk.executor.runtime.PageCursor;
import planwalk.executor.runtime.Projection;
import planwalk.executor.runtime.Sink;
import planwalk.executor.type.Type;

/**
 * Merges the workers' sorted streams on the coordinator. It looks at one page of each, and always
 * takes the least row. The lower worker wins a tie.
 */
public final class OrderedMerge implements Operator {
  private final SenderGroup senders;
  private final Execution execution;
  private final Projection keys;
  private final List<ByteKeys.Direction> directions;

  public OrderedMerge(SenderGroup senders, List<SortKey> order) {
    this.senders = senders;
    this.execution = senders.coordinator();
    this.keys = new Projection(order.stream().map(SortKey::value).toList(), execution);
    this.directions = order.stream().map(SortKey::direction).toList();
  }

  @Override
  public void run(Sink sink) {
    List<Head> all = senders.ask().stream().map(Head::new).toList();
    try {
      // A worker does most of its work, the sort, before its first page.
      Crew.forEachWorker(execution, all.size(), i -> all.get(i).turnPage());
      PriorityQueue<Head> heads = new PriorityQueue<>();
      all.stream().filter(Head::hasRow).forEach(heads::add);
      Lane out = sink.open();
      while (!heads.isEmpty()) {
        out.accept(nextPage(heads));
      }
      out.close();
    } finally {
      all.forEach(Head::close);
    }
  }

  private Page nextPage(PriorityQueue<Head> heads) {
    int pageRows = execution.options().rowsPerPage();
    PageBuilder output = new PageBuilder(senders.node().types(), pageRows);
    while (output.size() < pageRows && !heads.isEmpty()) {
      Head least = heads.remove();
      output.append(least.page, least.row);
      if (++least.row == least.page.size()) {
        least.turnPage();
      }
      if (least.hasRow()) {
        heads.add(least);
      }
    }
    return output.build();
  }

  /** A sender's latest page, and the first row of it that has not been taken. */
  private final class Head implements Comparable<Head> {
    private static final Page NO_ROWS = Page.of(0, List.of());

    final Dispatch dispatch;
    @Nullable PageCursor pages;
    @Nullable TextVector sortKeys;
    Page page = NO_ROWS;
    int row;

    Head(Dispatch dispatch) {
      this.dispatch = dispatch;
    }

    boolean hasRow() {
      return row < page.size();
    }

    void turnPage() {
      if (pages == null) {
        pages = new OperatorCursor(dispatch::gatherInto);
      }
      Page next = pages.next();
      page = next == null ? NO_ROWS : next;
      row = 0;
      if (next != null) {
        sortKeys = TextVector.over(Type.TEXT, ByteKeys.encode(keys.apply(next), directions), null);
      }
    }

    void close() {
      if (pages != null) {
        pages.close();
      }
    }

    @Override
    public int compareTo(Head other) {
      int byKey =
          Vectors.compare(requireNonNull(sortKeys), row, requireNonNull(other.sortKeys), other.row);
      return byKey != 0
          ? byKey
          : Integer.compare(dispatch.sender().worker(), other.dispatch.sender().worker());
    }
  }
}
