package planwalk.packaging;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.app.Main;

/** In a heap of 512 MB, each huge statement runs or is refused by name, and the next one works. */
class SmallHeapTest {
  private record Case(String sql, String answer) {}

  private static final String THOUSAND = "generate_series(1, 1000)";
  private static final List<Case> CASES =
      List.of(
          new Case("SELECT " + "(".repeat(10_000) + 1 + ")".repeat(10_000), "100 levels"),
          new Case(
              IntStream.range(0, 100_000)
                  .mapToObj(n -> Integer.toString(2 * n))
                  .collect(
                      Collectors.joining(
                          ", ", "SELECT count(*) FROM " + THOUSAND + " n WHERE n IN (", ")")),
              "[[500]]"),
          new Case(
              "SELECT * FROM " + THOUSAND + " a, " + THOUSAND + " b, " + THOUSAND + " c",
              "the result does not fit"),
          new Case(
              "WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t) TABLE t",
              "the result does not fit"),
          new Case(
              "WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n FROM t) SELECT count(*) FROM t",
              "more than 10,000,000 rounds"),
          new Case(
              "WITH RECURSIVE t(n) AS (SELECT * FROM generate_series(1, 100000) UNION ALL TABLE t)"
                  + " SELECT count(*) FROM t",
              "more than 100,000,000 rows"),
          new Case("SELECT 6 * 7", "[[42]]"));

  @Test
  void theCommandLineHoldsUp(@TempDir Path folder) throws Exception {
    Path script = folder.resolve("huge.sql");
    Files.write(script, CASES.stream().map(it -> it.sql + ";").toList());
    Path output = folder.resolve("output");
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                "--format=json",
                "--keep-going",
                "-f",
                script.toString())
            .redirectOutput(output.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      assertThat(run.waitFor(5, MINUTES)).isTrue();
    } finally {
      run.destroyForcibly();
    }
    assertThat(Files.readAllLines(output))
        .zipSatisfy(CASES, (line, expected) -> assertThat(line).contains(expected.answer));
  }
}
