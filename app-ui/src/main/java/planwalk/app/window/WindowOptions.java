package planwalk.app.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import planwalk.datasets.TypeChoices;

/**
 * What the window starts with.
 *
 * @param dataset a bundled dataset; with neither this nor {@code data}, the first example's
 * @param data files or folders to load as tables
 * @param types those chosen for their columns
 * @param sql the editor's text; when null, the dataset's first example
 * @param settings values by setting name, applied over the dataset's defaults
 * @param file a saved walk or a lesson to open, in place of all the rest
 */
public record WindowOptions(
    @Nullable String dataset,
    List<Path> data,
    TypeChoices types,
    @Nullable String sql,
    Map<String, String> settings,
    @Nullable Path file) {
  /** Whether it asks for anything, which then gets a tab of its own. */
  boolean namesSomething() {
    return dataset != null || !data.isEmpty() || sql != null || !settings.isEmpty() || file != null;
  }
}
