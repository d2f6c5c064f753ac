package planwalk.executor.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A real row, copied out for a picture.
 *
 * @param id stays the same through filters, projections, sorts, frames and spill files. The rows
 *     that a join or an aggregate makes are new rows, but a semi, anti or mark join passes its left
 *     rows on. In a replay, or past a gap in a large run, a row may lose its id or have none: -1
 * @param values one for each field of the node that produced it
 * @param key its join key's values, in the events of a join that has keys; otherwise empty
 */
public record Row(long id, List<@Nullable Object> values, List<@Nullable Object> key) {}
