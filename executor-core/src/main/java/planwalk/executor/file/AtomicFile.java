package planwalk.executor.file;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/**
 * A file that appears whole or not at all. It is drafted beside its target and then renamed, so a
 * failure or a cancellation leaves the earlier file as it was.
 */
public final class AtomicFile implements Closeable {
  /** What a file holds. It leaves the stream open. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path target;
  private final Path draft;

  /** A link is followed, and stays a link. */
  public AtomicFile(Path file) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      throw new FileSystemException(null, null, "it is a folder or a device");
    }
    // A rename would replace even a file that the user has made read-only.
    if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    this.target = exists ? file.toRealPath() : file.toAbsolutePath();
    this.draft = target.resolveSibling(".planwalk-" + UUID.randomUUID() + ".tmp");
  }

  public static void write(Path file, Content content) throws IOException {
    try (AtomicFile atomic = new AtomicFile(file)) {
      atomic.draft(content);
      atomic.commit();
    }
  }

  /** Puts the content on the disk, under another name. */
  public void draft(Content content) throws IOException {
    draft.toFile().deleteOnExit(); // For Ctrl+C, and for closing the window in mid-write.
    try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
      var permissions = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (permissions != null && Files.exists(target)) {
        permissions.setPermissions(Files.getPosixFilePermissions(target));
      }
      OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
      content.writeTo(out);
      out.flush();
      channel.force(false);
    }
  }

  public void commit() throws IOException {
    Files.move(draft, target, ATOMIC_MOVE);
  }

  /** Drops the draft, unless it was committed. */
  @Override
  public void close() throws IOException {
    Files.deleteIfExists(draft);
  }
}
