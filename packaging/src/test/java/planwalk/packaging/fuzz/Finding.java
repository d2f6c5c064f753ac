package planwalk.packaging.fuzz;

/**
 * Something to count about one query.
 *
 * @param cause the same for all queries that show the same thing
 * @param detail the answers behind it
 */
record Finding(Kind kind, String cause, String detail) {
  enum Kind {
    FAULT("faults in Planwalk"),
    FAILS_AS_WRITTEN("fail as written, so only their planning is checked"),
    AGREED("give the same rows in DuckDB"),
    DUCKDB_REFUSED("are refused by DuckDB, or fail there"),
    DUCKDB_WRONG("give other rows in DuckDB, and PostgreSQL sides with Planwalk"),
    DISPUTED("give other rows in DuckDB, with no PostgreSQL to decide"),
    PRINTED_AGREED("give the same rows when printed for DuckDB"),
    PRINTED_REFUSED("cannot be printed for DuckDB, or fail there when printed"),
    PRINTED_DUCKDB_WRONG(
        "give other rows in DuckDB when printed, and PostgreSQL sides with Planwalk"),
    POSTGRES_AGREED("give the same rows when printed for PostgreSQL"),
    POSTGRES_FAILED("fail in PostgreSQL when printed, on a row that Planwalk does not evaluate");

    final String sentence;

    Kind(String sentence) {
      this.sentence = sentence;
    }

    boolean isBad() {
      return this == FAULT || this == DISPUTED;
    }
  }

  static Finding of(Kind kind) {
    return new Finding(kind, "", "");
  }

  boolean isLike(Finding other) {
    return kind == other.kind && cause.equals(other.cause);
  }
}
