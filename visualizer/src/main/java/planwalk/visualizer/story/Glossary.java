package planwalk.visualizer.story;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one-line explanation of each term, wherever it is shown. */
public final class Glossary {
  private static final String ENTRIES =
      """
      Aggregate: folds each group of rows into one row, with functions such as count and sum.
      Anti join: keeps each left row that has no match on the right.
      B+-tree: an index whose inner pages lead to the leaf that holds a key, in as many page reads as it has levels.
      Block nested loop: holds as many pages of one input as fit, and reads the other once for each such block.
      Bloom filter: a few bits for each key of a set. It passes every member, and a few strangers too.
      Broadcast: copies every row to every worker.
      Buffer page: one of the B frames that a join, sort or aggregate may hold at once.
      Build: the input that a join keeps in memory, to look for matches in.
      Clustered index: an index in whose order the table is stored, so that equal keys lie on neighbouring pages.
      Coordinator: runs the top of a plan, and gathers what the workers give.
      Correlated: reads a column of the outer query, so its result can differ for each outer row.
      Cross join: pairs every left row with every right row.
      Dependent join: runs its right side again for each left row, with that row's values filled in.
      Distinct: keeps one of each set of equal rows. Here NULLs count as equal.
      Domain: the distinct outer values that a subquery reads, so that it can be computed once for all of them.
      Estimate: the planner's guess from statistics, made before any row is read.
      Except: keeps the rows of its first input that its second lacks.
      Exchange: moves rows between workers, or between them and the coordinator.
      Existence join: gives each left row TRUE if it has a match and FALSE if not, never NULL.
      External merge sort: sorts B pages at a time into runs, then merges B − 1 runs at a time until one is left.
      Fan-out: how many children an index page has, or how many partitions a split makes.
      Filter: keeps the rows for which its condition is TRUE, and drops those where it is FALSE or NULL.
      Frame: room in memory for one page.
      Full join: keeps all matching pairs, and pads the unmatched rows of both sides with NULLs.
      Grace hash: splits both inputs into files by hash, then joins each pair of files in memory.
      Hash join: puts one input in a hash table by its key, then looks up each row of the other.
      Hash table: rows chained in slots by the hash of their key, so that a lookup reads one chain.
      Hybrid hash: a hash join that keeps what fits in memory and spills only the rest. join_strategy calls it hash.
      Index nested loop: looks up each outer row's key in an index on the inner table, and reads only the matches.
      Inner input: the side of a nested loop that is read again for each outer row or block.
      Inner join: keeps every pair of rows for which the condition is TRUE.
      Intersect: keeps the rows that both of its inputs have.
      Join filter: the keys that a hash join has built, sent down to a scan so that it drops the rows that cannot match.
      Lane: all that one worker holds and does.
      Left join: keeps all matching pairs, and pads each unmatched left row with NULLs.
      Limit: passes on no more than a given number of rows.
      Mark: a row's answer to IN or EXISTS: TRUE, FALSE, or NULL if a NULL leaves it unknown.
      Mark join: keeps every left row and adds a mark: TRUE if it has a match, FALSE if not, NULL if that is unknown.
      Match bit: records that a row has found a match, so that the rows without one can be emitted at the end.
      Nested loop: compares each outer row with every inner row.
      NULL: an unknown value. Comparing it with anything gives NULL, neither TRUE nor FALSE.
      Null-safe: compares as IS NOT DISTINCT FROM does, written ≡, so that NULL matches NULL.
      Outer input: the side of a nested loop that is read only once.
      Page: a fixed number of rows, which is the unit of reading and writing.
      Page I/O: pages read plus pages written, which is the textbook measure of cost.
      Partition: the rows whose keys hash alike. Rows that match are always in the same partition.
      Pipeline: operators that pass rows straight up, from a source to one that must collect them all first.
      Predicate: a condition, which for each row is TRUE, FALSE or NULL.
      Probe: the input whose rows pass by one at a time, each looking for its matches.
      Project: computes the output columns from each input row.
      Recursive: runs its second input on the rows that the last round added, until a round adds none.
      Residual: the part of a join's condition that is checked on each pair whose keys are equal.
      Right join: keeps all matching pairs, and pads each unmatched right row with NULLs.
      Round trip: one message between two workers and its answer, carrying at most a page of rows.
      Scan: reads a table page by page.
      Selectivity: the share of rows that a condition keeps.
      Semi join: keeps each left row that has a match on the right, once.
      Shard: the rows of a table that are on one worker.
      Shuffle: sends each row to the worker that its key hashes to, so that equal keys meet.
      Single join: a left join that fails if a row has two matches, as a scalar subquery must.
      Skew: many rows with one key, which no hash function can spread over partitions.
      Slot: one chain of a hash table.
      Sort: puts the rows in order. NULLs come last ascending and first descending.
      Sort-merge: sorts both inputs by the key, then moves through them in step to pair equal keys.
      Sorted run: pages whose rows are in order, written by one pass of a sort for the next to merge.
      Spill: to write pages to a temporary file because the frames have run out.
      Straggler: the worker with the most to do, for which all the others wait.
      Subquery: a query inside another query's expression.
      Union: the rows of both inputs, without duplicates unless it is UNION ALL.
      Window: gives each row a value worked out from related rows, such as its rank, and folds none away.
      """;

  private static final Map<String, String> BY_TERM =
      ENTRIES.lines().collect(Collectors.toMap(entry -> lower(entry.split(":", 2)[0]), e -> e));

  /** Longest first, so that "mark join" is not read as "mark". */
  private static final Pattern TERM =
      Pattern.compile(
          BY_TERM.keySet().stream()
              .sorted(Comparator.comparingInt(String::length).reversed())
              .map(Pattern::quote)
              .collect(Collectors.joining("|", "\\b(", ")s?\\b")),
          Pattern.CASE_INSENSITIVE);

  /** A stretch of text, with its explanation if it is a term. */
  public record Piece(String text, @Nullable String explanation) {}

  private Glossary() {}

  /** Each term, a colon and its explanation, in alphabetical order. */
  public static List<String> entries() {
    return ENTRIES.lines().toList();
  }

  /** The text cut into terms and what lies between them. */
  public static List<Piece> split(String text) {
    List<Piece> pieces = new ArrayList<>();
    Matcher term = TERM.matcher(text);
    int done = 0;
    while (term.find()) {
      pieces.add(new Piece(text.substring(done, term.start()), null));
      pieces.add(new Piece(term.group(), BY_TERM.get(lower(term.group(1)))));
      done = term.end();
    }
    pieces.add(new Piece(text.substring(done), null));
    return pieces.stream().filter(piece -> !piece.text().isEmpty()).toList();
  }

  /** A line for each term in the text, or null if it has none. */
  public static @Nullable String explain(String text) {
    String lines =
        split(text).stream()
            .map(Piece::explanation)
            .filter(Objects::nonNull)
            .distinct()
            .collect(Collectors.joining("\n"));
    return lines.isEmpty() ? null : lines;
  }

  private static String lower(String term) {
    return term.toLowerCase(Locale.ROOT);
  }
}
