package planwalk.executor.runtime;

import java.util.function.Consumer;
import java.util.function.Function;
import planwalk.executor.page.Page;

/**
 * Where an operator's pages go. They travel in lanes, which are opened in the order of their rows
 * and may be filled by several threads at once, one thread to a lane.
 */
@FunctionalInterface
public interface Sink {
  Lane open();

  /** Whether this sink needs its lanes one at a time and in order, on the calling thread. */
  default boolean isSerial() {
    return false;
  }

  /** A sink that takes pages in order, on the calling thread. */
  static Sink serial(Consumer<Page> consumer) {
    Sink sink = () -> consumer::accept;
    return sink.inOrder();
  }

  /** This sink, asking for its pages in order. */
  default Sink inOrder() {
    return new Sink() {
      @Override
      public Lane open() {
        return Sink.this.open();
      }

      @Override
      public boolean isSerial() {
        return true;
      }
    };
  }

  /** A sink that gives each page to this one and then to another. */
  default Sink and(Sink other) {
    Sink both =
        () -> {
          Lane first = open();
          Lane second = other.open();
          return new Lane() {
            @Override
            public void accept(Page page) {
              first.accept(page);
              second.accept(page);
            }

            @Override
            public void close() {
              first.close();
              second.close();
            }
          };
        };
    return (isSerial() || other.isSerial()) ? both.inOrder() : both;
  }

  /** This sink with one more step in front. The step is given a page's next stop. */
  default Sink through(Function<Lane, Consumer<Page>> step) {
    return new Sink() {
      @Override
      public Lane open() {
        Lane next = Sink.this.open();
        Consumer<Page> consumer = step.apply(next);
        return new Lane() {
          @Override
          public void accept(Page page) {
            consumer.accept(page);
          }

          @Override
          public void close() {
            next.close();
          }
        };
      }

      @Override
      public boolean isSerial() {
        return Sink.this.isSerial();
      }
    };
  }

  /** Sends one page down a lane of its own. */
  default void send(Page page) {
    Lane lane = open();
    lane.accept(page);
    lane.close();
  }
}
