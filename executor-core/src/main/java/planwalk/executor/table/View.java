package planwalk.executor.table;

import java.util.List;
import java.util.Set;
import planwalk.executor.type.Field;

/**
 * A named query.
 *
 * @param fields a name and type for each of the query's columns
 * @param sql the query's text, which sees only the catalog and no WITH item around its use
 * @param reads the tables and views that it needs
 */
public record View(String name, List<Field> fields, String sql, Set<String> reads) {}
