package planwalk.lessons;

import java.util.Map;

/**
 * A query worth walking.
 *
 * @param settings values by setting name, to apply over the dataset's defaults
 */
public record Example(String title, String dataset, String sql, Map<String, String> settings) {
  public Example {
    settings = Map.copyOf(settings);
  }
}
