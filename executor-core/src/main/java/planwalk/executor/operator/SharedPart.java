package planwalk.executor.operator;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageCollector;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.type.Type;

/**
 * Rows that a plan reads in several places, such as a CTE or a domain. They are computed when first
 * read, so that a part which nothing reads cannot fail, and are held in memory.
 */
public final class SharedPart {
  private final Operator definition;
  private final List<Type> types;
  private final Execution execution;
  private final Reservation memory;
  private @Nullable Page rows;

  public SharedPart(Operator definition, List<Type> types, Execution execution) {
    this.definition = definition;
    this.types = types;
    this.execution = execution;
    this.memory = execution.reserve("a shared part of the plan");
  }

  /** Runs the body and then forgets the rows, since the next run may have other parameters. */
  public Operator during(Operator body) {
    return sink -> {
      try (memory) {
        body.run(sink);
      } finally {
        rows = null;
      }
    };
  }

  /** Reads the columns at these positions. */
  public Operator reader(List<Integer> columns) {
    int[] positions = Positions.of(columns);
    return sink -> PageSource.push(execution, rows().project(positions), sink);
  }

  private Page rows() {
    if (rows == null) {
      // Each reader gives the rows ids of its own, as two copies may meet in one picture.
      rows = Page.concat(types, PageCollector.collect(definition, memory)).withRowIds(null);
    }
    return rows;
  }
}
