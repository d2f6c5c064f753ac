package planwalk.visualizer.run.join;

import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.Routine;

/** The pseudocode of each algorithm, worded for one join's kind and for the side that it holds. */
record JoinRoutines(JoinKind kind, Side held) {
  Routine simpleLoop() {
    return loop(
        Routine.named("SIMPLE NESTED LOOP")
            .line("for each row of the outer side:", Act.HOLD, Act.READY),
        "compare the two",
        true);
  }

  Routine blockLoop(boolean severalBlocks) {
    return loop(
        Routine.named("BLOCK NESTED LOOP")
            .line("for each block of the outer side:", Act.READY)
            .line("  read up to B − 2 pages", Act.HOLD),
        "compare it with the whole block",
        severalBlocks);
  }

  Routine hotKeyLoop() {
    return loop(
        Routine.named("ONE HOT KEY: A BLOCK LOOP")
            .line("for each block of the build file:", Act.FALL_BACK, Act.READY)
            .line("  read up to B − 2 pages", Act.HOLD),
        "search the block for its key",
        true);
  }

  private Routine loop(Routine start, String search, boolean severalBlocks) {
    boolean bits = severalBlocks && kind.tracks(held.other());
    Routine body =
        start
            .line("  for each row of the other side:", Act.STORE)
            .line("    " + search, Act.SEARCH);
    if (!bits) {
      return settle(emit(body, "    "), "  ");
    }
    return settle(
        body.line(
                "    a match: "
                    + (kind.emitsPairs() ? "emit it, set the bit" : "set the row's bit"),
                Act.EMIT,
                Act.SET_BIT)
            .line("    last pass: " + verdictByBit(), Act.SETTLE_STREAMED),
        "  ");
  }

  Routine indexLoop() {
    Routine start =
        Routine.named("INDEX NESTED LOOP")
            .line("for each row of the outer side:")
            .line("  descend the tree to its key's leaf", Act.DESCEND)
            .line("  read the data pages that it names", Act.FETCH)
            .line("  test the rows found there", Act.SEARCH);
    String verdict =
        switch (kind) {
          case INNER, LEFT, RIGHT, FULL, SINGLE -> "pad it if it has none";
          case SEMI -> "emit it if it has a match";
          case ANTI -> "emit it if it has no match";
          case MARK, EXISTENCE -> "mark it by what was found";
        };
    return (kind.emitsPairs() ? emit(start, "  ") : start.line("  note any match", Act.SET_BIT))
        .lineIf(kind.tracks(held), "  " + verdict, Act.SETTLE_HELD);
  }

  Routine dependent() {
    return emit(
        Routine.named("DEPENDENT JOIN")
            .line("for each row of the outer side:")
            .line("  run the subquery with its values", Act.RERUN),
        "  ");
  }

  Routine hash(boolean distinct) {
    Routine start =
        Routine.named("HASH JOIN")
            .line("hold the build rows in B − 2 frames", Act.HOLD)
            .lineIf(distinct, "  but drop a key that is held already", Act.DROP_REPEATS)
            .line("  if they do not fit, partition", Act.OVERFLOW)
            .line("chain them into a hash table", Act.READY)
            .line("for each probe row:")
            .line("  search the chain in its key's slot", Act.SEARCH);
    return settle(emit(start, "  "), "");
  }

  /** Grace's way, which a hybrid join takes too when no partition can stay in memory. */
  Routine fullSplit(boolean hybrid) {
    return pairs(
        Routine.named(hybrid ? "HYBRID HASH JOIN: ALL ON DISK" : "GRACE HASH JOIN")
            .line("for each build row, then probe row:", Act.STORE)
            .line("  put it in its partition's frame", Act.ROUTE_HELD, Act.ROUTE_STREAMED)
            .line("  write the frame when it is full", Act.WRITE_HELD, Act.WRITE_STREAMED));
  }

  Routine hybridPairs() {
    return pairs(Routine.named("HYBRID HASH JOIN: THE REST"));
  }

  private Routine pairs(Routine before) {
    Routine start =
        before
            .line("for each pair of partitions:", Act.NEXT_PARTITION)
            .line("  hold its build side", Act.HOLD, Act.DROP_REPEATS)
            .line("    too large: split the pair again", Act.OVERFLOW)
            .line("  chain the rows into a hash table", Act.READY)
            .line("  search it for each probe row", Act.SEARCH);
    return settle(emit(start, "    "), "  ");
  }

  Routine hybrid() {
    Routine start =
        Routine.named("HYBRID HASH JOIN")
            .line("for each build row:")
            .line("  partition 0: keep it while it fits", Act.KEEP, Act.EVICT)
            .line("  others: to a frame, then to disk", Act.ROUTE_HELD, Act.WRITE_HELD)
            .line("chain partition 0 into a hash table", Act.READY)
            .line("for each probe row:")
            .line("  partition 0: search its slot at once", Act.SEARCH);
    return settle(
            emit(start, "    ")
                .line("  others: to a frame, then to disk", Act.ROUTE_STREAMED, Act.WRITE_STREAMED),
            "")
        .line("join each pair of files on disk", Act.NEXT_PARTITION);
  }

  /** A search that finds nothing lights the line of this act, which says what the join is at. */
  Routine merge(Act searching) {
    Routine start =
        Routine.named("SORT-MERGE JOIN")
            .line("set aside the rows with a NULL key", Act.SET_ASIDE)
            .line("sort each side that is not in order")
            .line("put a cursor at the start of each", Act.BEGIN_MERGE)
            .line("until one side runs out:")
            .line("  advance the cursor on the lesser key", Act.SEARCH)
            .line("  hold the group of equal keys")
            .line("    too large: a block at a time", Act.FALL_BACK)
            .moving(Act.SEARCH, searching);
    return settle(emit(start, "  "), "  ");
  }

  /** Adds what becomes of a streamed row. */
  private Routine emit(Routine start, String indent) {
    boolean left = held == Side.RIGHT;
    String text =
        switch (kind) {
          case INNER, LEFT, RIGHT, FULL ->
              kind.keepsUnmatched(held.other())
                  ? "emit its matches, or else pad it"
                  : "emit a row for each match";
          case SINGLE ->
              left ? "emit its one match, or else pad it" : "emit each match; a second fails";
          case SEMI -> left ? "emit it if it has a match" : "tick the rows that it matches";
          case ANTI -> left ? "emit it if it has no match" : "tick the rows that it matches";
          case MARK -> left ? "mark it TRUE, FALSE or NULL" : "tick the rows that it matches";
          case EXISTENCE -> left ? "mark it TRUE or FALSE" : "tick the rows that it matches";
        };
    return start.line(indent + text, Act.EMIT, Act.SET_BIT, Act.SETTLE_STREAMED);
  }

  /** Adds what becomes of the held rows, if anything does. */
  private Routine settle(Routine start, String indent) {
    String text =
        switch (kind) {
          case INNER, LEFT, RIGHT, FULL, SINGLE -> "pad each held row without a tick";
          case SEMI -> "emit each held row with a tick";
          case ANTI -> "emit each held row without a tick";
          case MARK, EXISTENCE -> "mark each held row by its tick";
        };
    return start.lineIf(kind.tracks(held), indent + text, Act.SETTLE_HELD);
  }

  private String verdictByBit() {
    return switch (kind) {
      case INNER, LEFT, RIGHT, FULL, SINGLE -> "pad it if its bit is 0";
      case SEMI -> "emit it if its bit is 1";
      case ANTI -> "emit it if its bit is 0";
      case MARK, EXISTENCE -> "mark it by its bit";
    };
  }
}
