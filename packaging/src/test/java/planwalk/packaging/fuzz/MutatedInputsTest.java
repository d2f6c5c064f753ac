package planwalk.packaging.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.app.state.StateFile;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.datasets.Loader;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.outline.Words;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;

/**
 * Whatever is done to an input, it is taken or refused in our own words. Set mutations and
 * fuzz.seed to vary it.
 */
class MutatedInputsTest {
  private static final int COUNT = Integer.getInteger("mutations", 500);
  private static final Cancellation NEVER = new Cancellation();
  private static final List<String> TYPES =
      List.of("text", "boolean", "integer", "double", "decimal", "decimal-comma", "dmy", "mdy");

  private final Dice dice = new Dice(Long.getLong("fuzz.seed", 1));

  @TempDir Path folder;

  private interface Reader<T> {
    void read(T input) throws IOException;
  }

  @Test
  void statements() throws IOException {
    Dataset university = Datasets.load("university");
    // A number that is made large must not make the test long.
    Settings settings =
        university.settings().with(Map.of("statement_timeout", "200ms", "disk_limit", "8MB"));
    check(
        new Mutator(dice, inputs("statements.txt"))::text,
        text -> {
          Session session = new Session(university.catalog(), settings);
          for (Statement statement : Script.split(text)) {
            try {
              session.isQuery(statement);
              session.execute(statement, NEVER);
            } catch (SqlException error) {
              assertThat(error.span().end()).isLessThanOrEqualTo(text.length());
              throw error;
            }
          }
        });
  }

  @Test
  void settings() {
    List<String> values =
        List.of("3", "16", "auto", "on", "1.5 MB", "64kB", "20s", "250 ms", "2min", "sort_merge");
    List<String> names = Arrays.stream(Setting.values()).map(Setting::sqlName).toList();
    Mutator mutator = new Mutator(dice, values);
    check(
        mutator::text,
        value -> {
          Setting setting = Setting.named(dice.pick(names));
          Settings changed = Settings.DEFAULTS.with(setting, value);
          changed.runOptions();
          assertThat(Settings.DEFAULTS.with(setting, changed.show(setting))).isEqualTo(changed);
        });
  }

  @Test
  void csvFiles() throws IOException {
    check(
        new Mutator(dice, inputs("tables.txt"))::bytes,
        bytes -> {
          Map<String, String> types =
              dice.oneIn(3) ? Map.of(dice.pick("a", "b", "c"), dice.pick(TYPES)) : Map.of();
          Loader.load(Files.write(folder.resolve("t.csv"), bytes), types, NEVER);
        });
  }

  @Test
  void dumps() throws IOException {
    Files.writeString(folder.resolve("rows.csv"), "a,b\n1,x\n");
    check(
        new Mutator(dice, inputs("dumps.txt"))::bytes,
        bytes -> Loader.load(Files.write(folder.resolve("dump.sql"), bytes)));
  }

  @Test
  void windowStates() throws IOException {
    String state = Files.readString(Path.of("../app-ui/src/test/resources/state/version-1.json"));
    check(
        new Mutator(dice, List.of(state))::bytes,
        bytes ->
            StateFile.decode(bytes).datasets().stream()
                .flatMap(data -> data.contents().stream())
                .forEach(tables -> tables.unpack(note -> assertIsOurs(note), NEVER)));
  }

  /** Fails with the shortest input for each place where something went wrong. */
  private static <T> void check(Supplier<T> inputs, Reader<T> reader) {
    Map<String, String> faults = new TreeMap<>();
    int taken = 0;
    for (int n = 0; n < COUNT; n++) {
      T input = inputs.get();
      try {
        taken += isTaken(input, reader) ? 1 : 0;
      } catch (IOException | RuntimeException | AssertionError | StackOverflowError fault) {
        String text = input instanceof byte[] bytes ? new String(bytes, UTF_8) : input.toString();
        faults.merge(
            place(fault), fault + " from\n" + text, (a, b) -> a.length() <= b.length() ? a : b);
      }
    }
    faults.replaceAll((_, report) -> Words.abridged(report, 2000) + "\n");
    assertThat(faults).isEmpty();
    assertThat(taken).as("inputs that were taken").isBetween(1, COUNT - 1);
  }

  private static <T> boolean isTaken(T input, Reader<T> reader) throws IOException {
    try {
      reader.read(input);
      return true;
    } catch (SqlException refusal) {
      if (refusal.state() == SqlState.INTERNAL_ERROR) {
        throw refusal;
      }
      assertIsOurs(refusal.getMessage());
      return false;
    }
  }

  private static void assertIsOurs(String message) {
    assertThat(message).doesNotContain("internal error", "java.", "jackson", "Exception");
  }

  private static String place(Throwable fault) {
    return Optional.ofNullable(fault.getCause())
        .map(MutatedInputsTest::place)
        .orElseGet(
            () ->
                Arrays.stream(fault.getStackTrace())
                    .map(StackTraceElement::toString)
                    .filter(frame -> frame.startsWith("planwalk."))
                    .limit(2)
                    .toList()
                    .toString());
  }

  private static List<String> inputs(String resource) throws IOException {
    try (InputStream in = MutatedInputsTest.class.getResourceAsStream(resource)) {
      return List.of(new String(in.readAllBytes(), UTF_8).split("(?m)^----\r?\n", -1));
    }
  }
}
