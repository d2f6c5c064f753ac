package planwalk.packaging.fuzz;

import java.sql.SQLException;
import java.util.Iterator;
import java.util.stream.Stream;
import planwalk.planner.print.sql.Dialect;

/** A query and tables that show a finding. */
record Example(Tables tables, Draft draft, Finding finding) {
  /** An example of the same thing from which no one part or row can be taken. */
  Example minimised(Checker checker) throws SQLException {
    Iterator<Example> candidates =
        Stream.concat(
                draft.smaller().map(it -> new Example(tables, it, finding)),
                tables.smaller().map(it -> new Example(it, draft, finding)))
            .iterator();
    while (candidates.hasNext()) {
      Example smaller = candidates.next();
      for (Finding found : checker.check(smaller.tables, smaller.draft)) {
        if (found.isLike(finding)) {
          return new Example(smaller.tables, smaller.draft, found).minimised(checker);
        }
      }
    }
    return this;
  }

  @Override
  public String toString() {
    return String.join(
        "\n", tables.insertion(), draft.sql(Dialect.POSTGRES) + ";", finding.detail());
  }
}
