package planwalk.executor.runtime;

import java.util.function.Predicate;
import planwalk.executor.page.Page;

/** Ends an input's run once its reader has seen enough, by unwinding the operators in between. */
public final class EarlyStop {
  private EarlyStop() {}

  /** Feeds pages, in order, to a reader until it answers that it wants no more. */
  public static void readWhile(Operator input, Predicate<Page> reader) {
    Enough enough = new Enough();
    try {
      input.run(
          Sink.serial(
              page -> {
                if (!reader.test(page)) {
                  throw enough;
                }
              }));
    } catch (Enough stop) {
      if (!stop.equals(enough)) {
        throw stop; // from a reader further downstream
      }
    }
  }

  static final class Enough extends RuntimeException {
    Enough() {
      super(null, null, false, false);
    }
  }
}
