package planwalk.planner.debug;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import planwalk.executor.Result;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Store;
import planwalk.executor.trace.Task;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.watch.Inventory;
import planwalk.executor.watch.Point;
import planwalk.planner.walk.Walk;

/**
 * All that the engine holds at one event, read from its own structures while a replay waits there.
 *
 * @param contents those of the event's own operator come first
 */
public record RunState(long tick, Counters counters, List<Content> contents) {
  /** Stores are read unasked until they have given this many rows. */
  private static final long ROWS_READ_UNASKED = 200_000;

  /** Above a typical value's size, what its page and its decoding take. */
  private static final int BYTES_TO_SPARE = 8;

  private static final double SHARE_OF_HEAP = 0.25;

  /**
   * A store that has rows.
   *
   * @param rows all of them, each after the number of its slot, frame or page; empty if not read
   */
  public record Content(Task task, Store store, long rowCount, Optional<Result> rows) {
    public boolean isSameStoreAs(Content other) {
      return task.equals(other.task)
          && store.node() == other.store.node()
          && store.kind() == other.store.kind()
          && store.name().equals(other.store.name());
    }

    /** Whether it is a file too large to be read into memory. */
    public boolean isTooLarge() {
      long rowBytes =
          store.fields().stream().mapToLong(it -> it.type().typicalBytes() + BYTES_TO_SPARE).sum();
      return store.kind() == Store.Kind.SPILL_FILE
          && rowCount * rowBytes > Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP;
    }
  }

  /** The state at an event, with the rows of the wanted stores and of any that are small. */
  public static Optional<RunState> at(
      long tick, Walk walk, Predicate<Content> wanted, Cancellation cancellation) {
    int rowsPerPage = walk.settings().runOptions().rowsPerPage();
    return walk.outcome()
        .replay()
        .flatMap(
            replay ->
                replay.first(
                    tick, point -> Optional.of(read(point, wanted, rowsPerPage)), cancellation));
  }

  private static RunState read(Point point, Predicate<Content> wanted, int rowsPerPage) {
    Comparator<Inventory.Item> nearestFirst =
        Comparator.<Inventory.Item, Boolean>comparing(
                it -> !it.task().equals(point.address().task()))
            .thenComparing(it -> it.store().node() != point.address().node())
            .thenComparingInt(it -> it.task().worker())
            .thenComparingInt(it -> it.store().node())
            .thenComparing(it -> it.store().kind());
    List<Content> contents = new ArrayList<>();
    long room = ROWS_READ_UNASKED;
    for (Inventory.Item item : point.stores().stream().sorted(nearestFirst).toList()) {
      var content =
          new Content(item.task(), item.store(), item.rowCount().getAsLong(), Optional.empty());
      if (content.rowCount == 0) {
        continue;
      }
      if ((content.rowCount <= room || wanted.test(content)) && !content.isTooLarge()) {
        room -= content.rowCount;
        content =
            new Content(
                item.task(), item.store(), content.rowCount, Optional.of(rows(item, rowsPerPage)));
      }
      contents.add(content);
    }
    return new RunState(point.tick(), point.counters(), List.copyOf(contents));
  }

  private static Result rows(Inventory.Item item, int rowsPerPage) {
    Store store = item.store();
    List<Field> fields = new ArrayList<>(store.fields());
    List<Page> pages = item.pages().get();
    switch (store.kind()) {
      case HASH_TABLE -> fields.addFirst(new Field("slot", Type.BIGINT));
      case FRAMES, SPILL_FILE -> {
        boolean isFile = store.kind() == Store.Kind.SPILL_FILE;
        fields.addFirst(new Field(isFile ? "page" : "frame", Type.BIGINT));
        pages = numbered(pages, isFile, rowsPerPage);
      }
      case GROUPS, BIND_VALUES -> {}
    }
    int[] shown = Positions.range(0, fields.size());
    return new Result(fields, pages.stream().map(page -> page.project(shown)).toList());
  }

  /**
   * A file's pages are as they were written. Frames are packed, whatever pieces the rows came in.
   */
  private static List<Page> numbered(List<Page> pages, boolean isFile, int rowsPerPage) {
    List<Page> numbered = new ArrayList<>();
    long before = 0;
    for (Page page : pages) {
      long[] numbers = new long[page.size()];
      long first = before;
      Arrays.setAll(numbers, row -> 1 + (isFile ? numbered.size() : (first + row) / rowsPerPage));
      numbered.add(Page.of(new LongVector(Type.BIGINT, numbers, null)).beside(page));
      before += page.size();
    }
    return numbered;
  }
}
