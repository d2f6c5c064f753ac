package planwalk.datasets.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.DoubleConsumer;
import planwalk.executor.runtime.Cancellation;

/** Tells whoever waits for a load how far it is, and stops it when they cancel. */
public record Progress(Cancellation cancellation, DoubleConsumer listener) {
  public static Progress unwatched() {
    return new Progress(new Cancellation(), _ -> {});
  }

  /** Reports a share of the work, from 0 to 1. Any thread may call it. */
  public void reached(double share) {
    cancellation.check();
    listener.accept(share);
  }

  /** The progress of a step that takes up this stretch of the work. */
  public Progress between(double from, double to) {
    return new Progress(cancellation, share -> listener.accept(from + share * (to - from)));
  }

  /** A stream of this many bytes, which reports progress as they are read. */
  public InputStream following(InputStream bytes, long size) {
    return new FilterInputStream(bytes) {
      private long done;

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        done += Math.max(count, 0);
        reached(Math.min(1, (double) done / Math.max(size, 1)));
        return count;
      }
    };
  }
}
