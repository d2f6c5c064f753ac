package planwalk.app.window.tabs;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import planwalk.lessons.Example;
import planwalk.lessons.Examples;

/** Names a text, so that nobody has to name a tab. */
final class Titles {
  /** This runs at each key, so it reads only the start. */
  private static final int CHARACTERS_READ = 2000;

  private static final Pattern COMMENT = Pattern.compile("\\A\\s*--[ \\t]*(\\S.*)");
  private static final Pattern TABLE =
      Pattern.compile("(?iU)\\b(?:from|join|into|update|table)\\s+\"?(\\w+)");

  private static final Map<String, List<Example>> EXAMPLES = new ConcurrentHashMap<>();

  private Titles() {}

  /** Its example's title, or else its opening comment, or else the tables that it names. */
  static String of(String text, String dataset) {
    String start = text.substring(0, Math.min(text.length(), CHARACTERS_READ));
    List<String> tables =
        TABLE.matcher(start).results().map(it -> it.group(1)).distinct().limit(3).toList();
    return EXAMPLES.computeIfAbsent(dataset, Examples::of).stream()
        .filter(example -> example.sql().equals(text))
        .map(Example::title)
        .findFirst()
        .or(() -> COMMENT.matcher(start).results().map(it -> it.group(1)).findFirst())
        .or(() -> Optional.of(String.join(", ", tables)).filter(it -> !it.isEmpty()))
        .orElse(start.strip().lines().findFirst().orElse("New query"));
  }
}
