package planwalk.planner.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** Every setting: its name, default, meaning and the values it takes. */
public enum Setting {
  ROWS_PER_PAGE(
      "2048", new Syntax.Count(1, 1 << 20), "Rows in a page, for tables and spill files alike."),
  BUFFER_PAGES(
      "auto",
      new Syntax.WordOr("auto", new Syntax.Count(3, 1_000_000_000)),
      "B: the frames that each join may hold, its input and output frames included."),
  MEMORY_LIMIT(
      "auto",
      new Syntax.WordOr("auto", Quantity.BYTES),
      "A query's working memory, such as 64MB. auto is half of the heap that the tables leave."),
  DISK_LIMIT(
      "auto",
      new Syntax.WordOr("auto", Quantity.BYTES),
      "The ceiling on spill files, such as 2GB. auto is nine tenths of the free disk."),
  THREADS(
      Integer.toString(Runtime.getRuntime().availableProcessors()),
      new Syntax.Count(1, 1024),
      "How many pages are worked on at once."),
  SHORTCUTS(
      "on",
      new Syntax.Switch(),
      "Whether to use tricks that the textbook formulas do not know. When off, page I/O decides."),
  HASH_FUNCTION(
      "mix",
      new Syntax.OneOf(List.of("mix", "modulo")),
      "How a key picks its partition and slot. modulo can be checked by hand."),
  DECORRELATE(
      "on",
      new Syntax.Switch(),
      "Whether subqueries become joins. When off, each runs once for each outer row."),
  REWRITE_STEPS(
      "all",
      new Syntax.WordOr("all", new Syntax.Count(0, 1_000_000_000)),
      "Stop rewriting after this many steps. 0 runs the query as written."),
  SEMANTICS(
      "standard",
      new Syntax.OneOf(List.of("standard", "spark")),
      "How IN and NOT IN treat NULL. standard is three-valued, and spark is never NULL."),
  JOIN_ORDER(
      "auto",
      new Syntax.OneOf(List.of("auto", "as_written")),
      "as_written keeps the order of the joins, with the left input as the outer or probe side."),
  JOIN_STRATEGY(
      "auto",
      new Syntax.OneOf(
          List.of(
              "auto",
              "nested_loop",
              "block_nested_loop",
              "index_nested_loop",
              "sort_merge",
              "hash",
              "grace_hash")),
      "The algorithm for every join that it can serve. auto takes the cheapest."),
  MERGE_REFINEMENT(
      "on",
      new Syntax.Switch(),
      "Whether a sort-merge join joins during the last merge pass, when all its runs fit."),
  WORKERS(
      "1",
      new Syntax.Count(1, 16),
      "How many workers share the query, each with its own part of the tables and its own frames."),
  JOIN_DISTRIBUTION(
      "auto",
      new Syntax.OneOf(
          List.of("auto", "shuffle", "broadcast_right", "lookup", "colocated", "apply")),
      "The strategy that brings the sides of a join together on workers. auto moves the fewest rows."),
  STATEMENT_TIMEOUT(
      "none",
      new Syntax.WordOr("none", Quantity.MILLISECONDS),
      "Cancel a statement that runs longer than this, such as 20s.");

  private final String defaultValue;

  @SuppressWarnings("ImmutableEnumChecker") // Every syntax is a record of immutable parts.
  private final Syntax syntax;

  private final String meaning;

  Setting(String defaultValue, Syntax syntax, String meaning) {
    this.defaultValue = defaultValue;
    this.syntax = syntax;
    this.meaning = meaning;
  }

  /** The setting of this name, in either case. */
  public static Setting named(String name) {
    String wanted = name.strip().toLowerCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(setting -> setting.sqlName().equals(wanted))
        .findAny()
        .orElseThrow(
            () ->
                new SqlException(
                        SqlState.UNDEFINED_OBJECT,
                        "unrecognized configuration parameter \"" + name + "\"")
                    .withHint("SHOW ALL lists the settings."));
  }

  /** The name that SET and SHOW use. */
  public String sqlName() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** What it does, in a sentence or two. */
  public String meaning() {
    return meaning;
  }

  /** Every value that it takes, or nothing if it takes any number. */
  public List<String> choices() {
    return syntax.choices();
  }

  String defaultValue() {
    return defaultValue;
  }

  /** The one spelling of a value that SHOW prints and that the typed getters read. */
  String canonical(String value) {
    String text = value.strip().toLowerCase(Locale.ROOT);
    String hint = sqlName() + " takes " + syntax.description() + ".";
    String problem = "invalid value for parameter \"" + sqlName() + "\": \"" + value + "\"";
    return syntax
        .read(text)
        .orElseThrow(
            () -> new SqlException(SqlState.INVALID_PARAMETER_VALUE, problem).withHint(hint));
  }
}
