package planwalk.executor.runtime;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;

/** Pages that are pulled, not pushed. A merge needs this, as it chooses which input moves next. */
@FunctionalInterface
public interface PageCursor extends AutoCloseable {
  /** The next page, which is not empty, or null after the last. */
  @Nullable Page next();

  @Override
  default void close() {}

  /** Pushes the remaining pages. */
  default void drainTo(Consumer<Page> consumer) {
    for (Page page = next(); page != null; page = next()) {
      consumer.accept(page);
    }
  }
}
