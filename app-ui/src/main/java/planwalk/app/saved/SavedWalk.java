package planwalk.app.saved;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import planwalk.executor.table.View;
import planwalk.planner.settings.Circumstances;

/**
 * What a file holds, field for field: docs/walk-files.md describes it. It is the state that the
 * query met and not the statements that led there, so opening it runs nothing but the query.
 *
 * @param query the text that every span points into
 * @param plan never run. It tells whether the query is still planned as it was
 */
public record SavedWalk(
    String query,
    Map<String, String> settings,
    Circumstances circumstances,
    Bookmarks bookmarks,
    List<SavedTable> tables,
    List<View> views,
    JsonNode plan) {}
