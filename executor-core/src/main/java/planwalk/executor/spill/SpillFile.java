package planwalk.executor.spill;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.type.Type;
import planwalk.executor.watch.Meters;

/**
 * A temporary file of pages, which counts each one that goes in or out. Only its owner can read it,
 * and the operating system removes it when it is closed, even by the death of the process.
 *
 * <p>All the partitions of one split share a file, so a thousand partitions need one file handle.
 */
public final class SpillFile implements AutoCloseable {
  /** Where a page lies in the file. */
  record Address(long offset, int length) {}

  private final SpillDisk disk;
  private final Meters meters;
  private final int node;
  private final FileChannel channel;
  private final int rowsPerPage;
  private final Reservation frames;
  private final List<Runnable> onClose = new ArrayList<>();
  private long length;
  private boolean closed;

  SpillFile(SpillDisk disk, Meters meters, int node, int rowsPerPage, Reservation frames) {
    this.rowsPerPage = rowsPerPage;
    this.frames = frames;
    this.disk = disk;
    this.meters = meters;
    this.node = node;
    try {
      channel =
          FileChannel.open(
              Files.createTempFile("planwalk-", ".spill"), READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure("create", e);
    }
  }

  /** An empty list of rows in this file. Each page that it writes is shown to {@code onWrite}. */
  public SpilledRows newList(List<Type> types, Consumer<Page> onWrite) {
    return new SpilledRows(this, types, rowsPerPage, frames, onWrite);
  }

  synchronized Address write(Page page) {
    ByteBuffer bytes = PageCodec.encode(page);
    Address address = new Address(length, bytes.remaining());
    length += address.length;
    disk.take(address.length);
    try {
      while (bytes.hasRemaining()) {
        channel.write(bytes, address.offset + bytes.position());
      }
    } catch (IOException e) {
      throw failure("write to", e);
    }
    meters.spillPageWritten(node);
    return address;
  }

  Page read(Address address, List<Type> types) {
    meters.spillPageRead(node);
    return inspect(address, types);
  }

  /** Reads a page for a picture. It is not the query's work, so it is not counted. */
  Page inspect(Address address, List<Type> types) {
    ByteBuffer bytes = ByteBuffer.allocate(address.length);
    try {
      while (bytes.hasRemaining()) {
        if (channel.read(bytes, address.offset + bytes.position()) < 0) {
          throw new EOFException("the file ends early");
        }
      }
    } catch (IOException e) {
      throw failure("read from", e);
    }
    return PageCodec.decode(bytes.flip(), types);
  }

  void whenClosed(Runnable action) {
    onClose.add(action);
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    onClose.forEach(Runnable::run);
    frames.close();
    disk.fileClosed(length);
    try {
      channel.close();
    } catch (IOException e) {
      throw failure("close", e);
    }
  }

  private static SqlException failure(String action, IOException cause) {
    return new SqlException(
            SqlState.IO_ERROR, "could not " + action + " a spill file: " + cause.getMessage())
        .withHint("Spill files go to " + System.getProperty("java.io.tmpdir") + ".");
  }
}
