package planwalk.app.state;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.file.AtomicFile;
import planwalk.executor.file.FileErrors;

/**
 * One window's place in the folder where windows keep their state. Each running window locks a
 * number and writes only that number's file. The system drops the lock when the process ends,
 * however it ends, and the next window to start takes over every file that is not locked.
 */
public final class StateFolder implements Closeable {
  private static final Pattern STATE_FILE = Pattern.compile("([1-9]\\d{0,5})\\.json");

  private final Path folder;
  private @Nullable Slot own;

  /**
   * What was there.
   *
   * @param remarks what the user should know, in whole sentences
   */
  public record Found(WindowState state, List<String> remarks) {}

  /** A state file, which is ours for as long as the channel is open. */
  private record Slot(Path file, FileChannel lock) {}

  /** It touches nothing until it is opened. */
  public StateFolder(Path folder) {
    this.folder = folder;
  }

  /** Takes over the state of every window that has ended. This is slow work. */
  public Found open() {
    List<String> remarks = new ArrayList<>();
    List<Slot> ended = new ArrayList<>();
    List<Path> running = new ArrayList<>();
    WindowState state = WindowState.FRESH;
    try {
      Files.createDirectories(folder);
      for (int number : numbers()) {
        Slot slot = lock(number).orElse(null);
        if (slot == null) {
          running.add(file(number));
        } else {
          ended.add(slot);
          WindowState left = readOrSetAside(slot.file, remarks);
          state = state.equals(WindowState.FRESH) ? left : state.joinedBy(left);
        }
      }
      if (ended.isEmpty() && !running.isEmpty()) {
        state = besideAnother(running.getFirst());
      }
      own = ended.isEmpty() ? firstFree() : ended.removeFirst();
      write(state.beforeWalking());
      for (Slot slot : ended) {
        Files.deleteIfExists(slot.file);
      }
    } catch (IOException e) {
      remarks.add(cannotWrite(e));
    } finally {
      ended.forEach(StateFolder::unlock);
    }
    return new Found(state, remarks);
  }

  /** Writes all of the state, or else leaves the earlier one. */
  public void write(WindowState state) throws IOException {
    Files.createDirectories(folder);
    if (own == null) {
      own = firstFree();
    }
    byte[] bytes = StateFile.encode(state);
    AtomicFile.write(own.file, out -> out.write(bytes));
  }

  public String cannotWrite(IOException failure) {
    return "Your tabs cannot be kept in " + folder + ": " + FileErrors.reason(failure) + ".";
  }

  @Override
  public void close() {
    if (own != null) {
      unlock(own);
      own = null;
    }
  }

  private List<Integer> numbers() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> STATE_FILE.matcher(String.valueOf(file.getFileName())))
          .filter(Matcher::matches)
          .map(name -> Integer.parseInt(name.group(1)))
          .sorted()
          .toList();
    }
  }

  /** A number that no window has, and that holds no window's work. */
  private Slot firstFree() throws IOException {
    for (int number = 1; ; number++) {
      Slot slot = lock(number).orElse(null);
      if (slot != null) {
        if (!Files.exists(slot.file)) {
          return slot;
        }
        unlock(slot);
      }
    }
  }

  /** The lock is on a file of its own, because each write replaces the state's file. */
  private Optional<Slot> lock(int number) throws IOException {
    FileChannel channel = FileChannel.open(folder.resolve(number + ".lock"), CREATE, WRITE);
    boolean isOurs = false;
    try {
      isOurs = channel.tryLock() != null;
    } catch (OverlappingFileLockException _) {
      // Another window of this process has it.
    } finally {
      if (!isOurs) {
        channel.close();
      }
    }
    return isOurs ? Optional.of(new Slot(file(number), channel)) : Optional.empty();
  }

  private static void unlock(Slot slot) {
    try {
      slot.lock.close();
    } catch (IOException _) {
      // The lock ends with the process at the latest.
    }
  }

  private Path file(int number) {
    return folder.resolve(number + ".json");
  }

  private WindowState readOrSetAside(Path file, List<String> remarks) throws IOException {
    if (!Files.exists(file)) {
      return WindowState.FRESH; // A window that started just before this one has taken it over.
    }
    String reason;
    try {
      return StateFile.read(file);
    } catch (SqlException refusal) {
      reason = String.valueOf(refusal.getMessage());
    } catch (IOException e) {
      reason = FileErrors.reason(e);
    }
    String name = "set-aside-" + System.currentTimeMillis() + "-" + file.getFileName();
    Path aside = Files.move(file, folder.resolve(name));
    remarks.add(
        "The file of your last tabs could not be read: " + reason + ". It is kept as " + aside);
    return WindowState.FRESH;
  }

  /** A second window looks like the first and knows its history, but has tabs of its own. */
  private static WindowState besideAnother(Path file) {
    try {
      WindowState other = StateFile.read(file);
      return new WindowState(
          other.appearance(), List.of(), 0, List.of(), other.history(), Optional.empty());
    } catch (IOException | SqlException _) {
      return WindowState.FRESH; // Its own window will write it again.
    }
  }
}
