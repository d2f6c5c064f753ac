package planwalk.lessons;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The example queries. Each dataset has a file of them beside this class, in which one reads:
 *
 * <pre>
 * -- title: What the menu calls it
 * -- set: join_strategy = hash
 * SELECT 'the query, after any statements that it needs';
 * </pre>
 */
public final class Examples {
  private static final Pattern EXAMPLE =
      Pattern.compile(
          "^-- title: (?<title>.+)\\R(?<settings>(?:-- set: .+\\R)*)(?<sql>(?s:.+?));\\s*(?=^-- title: |\\z)",
          Pattern.MULTILINE);
  private static final Pattern SETTING = Pattern.compile("-- set: (?<name>\\w+) = (?<value>.+)");

  private Examples() {}

  /** The examples for a dataset, if it has any. Every scale of {@code tpch} has the same. */
  public static List<Example> of(String dataset) {
    String file = "examples/" + dataset.replaceFirst(":.*", "") + ".sql";
    try (InputStream bytes = Examples.class.getResourceAsStream(file)) {
      String text = bytes == null ? "" : new String(bytes.readAllBytes(), UTF_8);
      return EXAMPLE.matcher(text).results().map(match -> example(dataset, match)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What the window shows when it is given nothing. */
  public static Example firstLaunch() {
    return of("university").getFirst();
  }

  private static Example example(String dataset, MatchResult match) {
    Map<String, String> settings =
        SETTING
            .matcher(match.group("settings"))
            .results()
            .collect(Collectors.toMap(set -> set.group("name"), set -> set.group("value")));
    return new Example(match.group("title"), dataset, match.group("sql"), settings);
  }
}
