package planwalk.planner.session;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.type.Values;
import planwalk.planner.settings.Settings;

/** A session that takes text and gives text. */
final class TestSession {
  static final Path RESOURCES = Path.of("src/test/resources/planwalk/planner/session");

  final Session session;

  TestSession(Settings defaults) {
    session = new Session(new Catalog(List.of()), defaults);
  }

  /** A session with the three small tables of {@code tables.sql}. */
  static TestSession withTables(Settings defaults) {
    TestSession test = new TestSession(defaults);
    test.run(read(RESOURCES.resolve("tables.sql")));
    return test;
  }

  static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a script and gives the last reply. */
  Reply run(String script) {
    return Script.split(script).stream().map(this::run).toList().getLast();
  }

  Reply run(Statement statement) {
    return session.execute(statement, new Cancellation());
  }

  List<String> rows(String script) {
    return lines(((Reply.Rows) run(script)).result());
  }

  SqlException error(String script) {
    return catchThrowableOfType(SqlException.class, () -> run(script));
  }

  static List<String> lines(Result result) {
    return IntStream.range(0, result.rowCount())
        .mapToObj(result::row)
        .map(
            row ->
                IntStream.range(0, row.size())
                    .mapToObj(i -> Values.format(row.get(i), result.fields().get(i).type()))
                    .collect(Collectors.joining(" | ")))
        .toList();
  }
}
