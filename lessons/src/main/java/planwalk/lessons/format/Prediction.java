package planwalk.lessons.format;

/** What a student can be asked to foresee about one moment. */
public enum Prediction implements Term {
  SLOT("slot", Occurrence.PROBE),
  PARTITION("partition", Occurrence.PARTITIONED_ROW),
  PAGE("page", Occurrence.INDEX_LOOKUP),
  RUN("run", Occurrence.MERGED_ROW),
  WORKER("worker", Occurrence.SENT_ROW),
  MARK("mark", Occurrence.MARK),
  OUTPUT("output", Occurrence.DECISION),
  ALGORITHM("algorithm", Occurrence.ALGORITHM_CHOICE),
  DISTRIBUTION("distribution", Occurrence.DISTRIBUTION_CHOICE);

  private final String words;
  private final Occurrence usualMoment;

  Prediction(String words, Occurrence usualMoment) {
    this.words = words;
    this.usualMoment = usualMoment;
  }

  @Override
  public String words() {
    return words;
  }

  /** The moment that it is about when the lesson names none. */
  public Cue anywhere(int line) {
    return Cue.of(Cue.Which.ANY, usualMoment, line);
  }
}
