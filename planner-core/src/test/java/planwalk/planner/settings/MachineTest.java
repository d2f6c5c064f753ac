package planwalk.planner.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MachineTest {
  private static final int MEGABYTE = 1 << 20;

  @Test
  void tablesThatFillMostOfTheHeapCostOneCollectionAndNotOneForEachQuery() throws Exception {
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseG1GC",
                "-Xms200m",
                "-Xmx200m",
                "-cp",
                System.getProperty("java.class.path"),
                FullHeap.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<Long> said = run.inputReader().lines().map(Long::valueOf).toList();
    assertThat(run.waitFor()).isZero();
    assertThat(said.getFirst()).as("full collections").isEqualTo(1);
    assertThat(said.getLast()).as("free megabytes").isBetween(40L, 80L);
  }

  static final class FullHeap {
    static final byte[] TABLES = new byte[120 * MEGABYTE];

    private FullHeap() {}

    public static void main(String[] args) {
      long free = 0;
      for (int query = 0; query < 10; query++) {
        free = Machine.roughlyFreeHeap();
      }
      System.out.println(
          ManagementFactory.getGarbageCollectorMXBeans().stream()
              .filter(it -> it.getName().equals("G1 Old Generation"))
              .mapToLong(GarbageCollectorMXBean::getCollectionCount)
              .sum());
      System.out.println(free / MEGABYTE);
    }
  }
}
