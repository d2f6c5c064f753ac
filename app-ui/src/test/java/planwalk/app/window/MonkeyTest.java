package planwalk.app.window;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.UnixOperatingSystemMXBean;
import com.sun.prism.impl.ResourcePool;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import planwalk.app.window.model.Message;
import planwalk.datasets.Datasets;
import planwalk.executor.error.SqlState;

/**
 * Lets a {@link Monkey} loose on the window. Set monkey.minutes for a long run, and monkey.seed to
 * vary it. A seed fixes the dice, but not which of them find the engine still at work.
 */
class MonkeyTest extends WindowDriver {
  private static final int MINUTES = Integer.getInteger("monkey.minutes", 0);
  private static final int ACTS_A_ROUND = MINUTES == 0 ? 40 : 400;
  private static final int ACTS_REPORTED = 12;

  /** Room for what fills up and then stays: classes, glyphs, statistics, history and undo. */
  private static final long HEAP_SLACK = 40 << 20;

  private static final long SLACK = 6;

  /** What the process holds at rest. A spill file is an open file for as long as it exists. */
  private record Holdings(long heap, long threads, long openFiles) {}

  private final List<String> diary = new CopyOnWriteArrayList<>();
  private final Map<String, Throwable> faults = new ConcurrentHashMap<>();

  @Test
  void nothingIsThrownAndNothingPilesUp() throws Exception {
    Thread windowThread = read(Thread::currentThread);
    Thread.UncaughtExceptionHandler usual = windowThread.getUncaughtExceptionHandler();
    windowThread.setUncaughtExceptionHandler((_, fault) -> note(fault));
    try {
      List<Holdings> holdings = play();

      assertThat(faults.values()).isEmpty();
      Holdings first = holdings.getFirst();
      Holdings last = holdings.getLast();
      assertThat(last.heap).as("%s", holdings).isLessThan(first.heap + HEAP_SLACK);
      assertThat(last.threads).as("%s", holdings).isLessThan(first.threads + SLACK);
      assertThat(last.openFiles).as("%s", holdings).isLessThan(first.openFiles + SLACK);
    } finally {
      windowThread.setUncaughtExceptionHandler(usual);
    }
  }

  /** What was held after each round. */
  private List<Holdings> play() throws Exception {
    // The window keeps each dataset that it has loaded, so all come before the first measure.
    List<String> datasets = MINUTES == 0 ? List.of("chinook", "university") : Datasets.names();
    for (String name : datasets) {
      interact(() -> workbench.chooseDataset(name));
      settle();
    }
    Stage stage = read(() -> (Stage) editor().getScene().getWindow());
    interact(() -> workbench.draft().message().subscribe(this::hear));
    Monkey monkey =
        new Monkey(Long.getLong("monkey.seed", 1), workbench, stage, datasets, this::remember);
    Instant end = Instant.now().plus(Duration.ofMinutes(MINUTES));
    List<Holdings> holdings = new ArrayList<>();
    while (holdings.size() < 2 || Instant.now().isBefore(end)) {
      for (int i = 0; i < ACTS_A_ROUND; i++) {
        act(monkey);
      }
      holdings.add(atRest(monkey));
      if (MINUTES > 0) {
        System.out.println(holdings.size() * ACTS_A_ROUND + " acts: " + holdings.getLast());
      }
    }
    return holdings;
  }

  /** It waits a little for the engine, so that some acts meet its work and some its answer. */
  private void act(Monkey monkey) throws Exception {
    read(
        () -> {
          try {
            monkey.act();
          } catch (RuntimeException fault) {
            note(fault);
          }
          return monkey;
        });
    sleep(10);
    for (int i = 0; i < 5 && !read(() -> workbench.activity().getValue().isEmpty()); i++) {
      sleep(20);
    }
  }

  private Holdings atRest(Monkey monkey) throws Exception {
    interact(
        () -> {
          monkey.leaveLesson();
          IntStream.range(0, 5).forEach(_ -> workbench.escape());
        });
    startFromTheFirstExample();
    assertThat(place().timeline().walk().outcome().error()).isEmpty();
    WaitForAsyncUtils.waitFor(60, SECONDS, () -> threads("planwalk-worker") == 0);

    long files =
        ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
            ? unix.getOpenFileDescriptorCount()
            : 0;
    // The engine's idle threads, of which a query may ask for many, end after a minute.
    long threads = threads("") - threads("engine-");
    return new Holdings(liveHeap() - pooledPixels(), threads, files);
  }

  /** JavaFX keeps buffers for drawing in a pool, which it limits to a quarter of the heap. */
  private static long pooledPixels() throws ReflectiveOperationException {
    Field pool = Class.forName("com.sun.prism.sw.SWTexturePool").getDeclaredField("instance");
    pool.setAccessible(true);
    return ((ResourcePool<?>) pool.get(null)).managed();
  }

  /** A collector may leave dead objects in place, and clear them only every fourth time. */
  private static long liveHeap() {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 4; i++) {
      System.gc();
      least = Math.min(least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
    return least;
  }

  private static long threads(String prefix) {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith(prefix))
        .count();
  }

  private void hear(Message message) {
    if (message instanceof Message.Problem problem
        && problem.error().state() == SqlState.INTERNAL_ERROR) {
      note(problem.error().getCause() == null ? problem.error() : problem.error().getCause());
    }
  }

  private void remember(String act) {
    diary.add(act);
    if (diary.size() > ACTS_REPORTED) {
      diary.removeFirst();
    }
  }

  /** Each place is reported once, with the query and the acts that led to it. */
  private void note(Throwable fault) {
    String place = Arrays.stream(fault.getStackTrace()).limit(8).toList().toString();
    String story =
        workbench.draft().text().get()
            + "\n"
            + workbench.settings().getValue()
            + "\n"
            + String.join("\n", diary);
    AssertionError report = new AssertionError(story, fault);
    if (faults.putIfAbsent(place, report) == null) {
      report.printStackTrace();
    }
  }
}
