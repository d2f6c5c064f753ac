package planwalk.visualizer.compare;

import java.util.Locale;
import planwalk.planner.outline.Words;
import planwalk.visualizer.story.Narration;

/** What is said of a race at each tick. */
record Commentary(Race race, Results results) {
  Narration at(long time) {
    Race.Clock clock = race.clock();
    if (time >= race.longer()) {
      return verdict();
    } else if (time == race.shorter()) {
      Runner ended = isAQuicker() ? race.a() : race.b();
      String how = ended.failed() ? " has failed" : " has finished";
      return Narration.of("")
          .bold(quicker() + how)
          .then(
              ", having %s. %s has %s to go."
                  .formatted(clock.did(time), slower(), clock.count(race.longer() - time)));
    } else if (time == 0) {
      String why =
          clock == Race.Clock.PAGES
              ? "One clock for both runs: it ticks for each page read or written"
              : "Both runs move as many pages, so the clock ticks for each row that goes up an edge";
      return Narration.of(why + ", and the run with less to do finishes first.");
    } else if (time < race.shorter()) {
      return Narration.of(
          "Each run has %s. A has %s to go, and B has %s."
              .formatted(
                  clock.did(time),
                  Words.number(race.a().total() - time),
                  Words.number(race.b().total() - time)));
    }
    return Narration.of(
        "%s has %s, %s more than %s did in all."
            .formatted(slower(), clock.did(time), Words.number(time - race.shorter()), quicker()));
  }

  Narration verdict() {
    if (race.a().failed() || race.b().failed()) {
      return Narration.of(results.sentence() + " A run that failed is counted up to its error.");
    }
    Race.Clock clock = race.clock();
    if (race.shorter() == race.longer()) {
      return Narration.of("")
          .bold("A tie")
          .then(": each %s. %s".formatted(clock.did(race.longer()), results.sentence()));
    }
    String tie = clock == Race.Clock.ROWS ? "Both moved as many pages, but " : "";
    return Narration.of(tie)
        .bold(quicker() + " " + clock.did(race.shorter()))
        .then(
            " and %s %s%s. %s"
                .formatted(slower(), Words.number(race.longer()), ratio(), results.sentence()));
  }

  private String ratio() {
    double times = (double) race.longer() / race.shorter();
    if (race.shorter() == 0 || times < 1.1) {
      return "";
    }
    String factor = times < 10 ? String.format(Locale.ROOT, "%.1f", times) : Words.number(times);
    return ", " + factor + " times as many";
  }

  private String quicker() {
    return isAQuicker() ? "A" : "B";
  }

  String slower() {
    return isAQuicker() ? "B" : "A";
  }

  private boolean isAQuicker() {
    return race.a().total() <= race.b().total();
  }
}
