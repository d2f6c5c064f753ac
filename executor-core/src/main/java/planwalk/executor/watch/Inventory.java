package planwalk.executor.watch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import planwalk.executor.page.Page;
import planwalk.executor.trace.Store;
import planwalk.executor.trace.Task;

/** The stores that are open in a replayed run. It copies nothing until it is asked to. */
public final class Inventory {
  /** An operator in one of its tasks. */
  public record Owner(Task task, int node) {}

  /** A store, whose rows may be counted or read only while the engine waits. */
  public record Item(Task task, Store store, LongSupplier rowCount, Supplier<List<Page>> pages) {}

  /** Keeps a store on the list until it is closed. */
  public interface Listing extends AutoCloseable {
    Listing NONE = () -> {};

    @Override
    void close();
  }

  private final Map<Long, Item> items = new LinkedHashMap<>();
  private final Map<Owner, Integer> openFiles = new HashMap<>();
  private final List<Owner> spillsBegun = new ArrayList<>();
  private long added;

  Listing add(Item item) {
    long key = added++;
    items.put(key, item);
    Owner owner = new Owner(item.task, item.store.node());
    boolean isFile = item.store.kind() == Store.Kind.SPILL_FILE;
    if (isFile && openFiles.merge(owner, 1, Integer::sum) == 1) {
      spillsBegun.add(owner);
    }
    return () -> {
      if (items.remove(key) != null && isFile) {
        openFiles.merge(owner, -1, Integer::sum);
      }
    };
  }

  List<Item> items() {
    return List.copyOf(items.values());
  }

  List<Owner> takeSpillsBegun() {
    List<Owner> taken = List.copyOf(spillsBegun);
    spillsBegun.clear();
    return taken;
  }
}
