package planwalk.lessons.format;

/** A kind of thing that happens in a walk, by which a lesson names a moment. */
public enum Occurrence implements Term {
  AS_WRITTEN("query as written"),
  REWRITE("rewrite"),

  ESTIMATES("estimates"),
  JOIN_ORDER("join order"),
  ALGORITHM_CHOICE("algorithm choice"),
  MEMORY_CHECK("memory check"),
  ROUTING("routing"),
  DISTRIBUTION_CHOICE("distribution choice"),

  RUN_START("start"),
  PAGE_READ("page read"),
  PAGE_WRITE("page write"),
  BLOCK("block"),
  HASH_TABLE("hash table"),
  PROBE("probe"),
  INDEX_LOOKUP("index lookup"),
  DECISION("decision"),
  MATCH("match"),
  MISS("miss"),
  NULL_KEY("NULL key"),
  PADDED_ROW("padded row"),
  MARK("mark"),
  TRUE_MARK("TRUE mark"),
  FALSE_MARK("FALSE mark"),
  NULL_MARK("NULL mark"),
  SECOND_MATCH("second match"),
  SPILL("spill"),
  PARTITIONED_ROW("partitioned row"),
  PAIR("pair"),
  REPARTITION("repartition"),
  SKEW_FALLBACK("skew fallback"),
  SORTED_RUN("sorted run"),
  MERGE("merge"),
  MERGED_ROW("merged row"),
  GROUPED_ROW("grouped row"),
  SUBQUERY_RUN("subquery run"),
  SENT_ROW("sent row"),
  ERROR("error"),
  RUN_END("end");

  private final String words;

  Occurrence(String words) {
    this.words = words;
  }

  @Override
  public String words() {
    return words;
  }
}
