package planwalk.visualizer.timeline;

import java.util.List;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.Progress;

/** One of the page counters beside a run, such as "22" and "read so far". */
public record PageCount(String number, String label) {
  /** The span of one worker's counters. */
  static final String HERE = "here";

  static List<PageCount> of(Progress progress, String span) {
    return List.of(
        new PageCount(Numbers.brief(progress.pageReads()), "read " + span),
        new PageCount(
            Numbers.brief(progress.pageWrites()), span.equals(HERE) ? "written here" : "written"));
  }
}
