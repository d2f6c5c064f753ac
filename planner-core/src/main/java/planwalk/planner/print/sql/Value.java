package planwalk.planner.print.sql;

import planwalk.planner.print.Doc;

/**
 * How a SELECT block says one of its columns.
 *
 * @param local whether it reads the block's own columns or aggregates them, outside any window
 * @param stored whether it is a column of a relation in FROM
 * @param unrepeatable whether it should be written only once: it is long, volatile or a subquery
 */
record Value(Term term, boolean local, boolean stored, boolean unrepeatable) {
  static Value stored(Doc name) {
    return new Value(Term.atom(name), true, true, false);
  }

  String text() {
    return term.doc().flat();
  }
}
