package planwalk.lessons.format;

/** Something that can be counted in a walk. */
public enum Measure implements Term {
  PAGE_READS("page reads"),
  PAGE_WRITES("page writes"),
  PAGE_IO("page I/O"),
  PEAK_PAGES("peak pages"),
  ROWS("rows"),
  ESTIMATED_ROWS("estimated rows"),
  ROWS_READ("rows read"),
  ROWS_EXCHANGED("rows exchanged"),
  SHUFFLES("shuffles"),
  SUBQUERY_RUNS("subquery runs"),
  BLOCKS("blocks"),
  PARTITIONS("partitions"),
  SORTED_RUNS("sorted runs"),
  PASSES("passes");

  private final String words;

  Measure(String words) {
    this.words = words;
  }

  @Override
  public String words() {
    return words;
  }
}
