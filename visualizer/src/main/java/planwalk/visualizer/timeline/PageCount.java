package planwalk.visualizer.timeline;

import java.util.List;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.Progress;

/** One of the page counters beside a run, such as "22" and "read so far". */
public record PageCount(String number, String label) {
  /** What the counters cover. */
  enum Scope {
    SO_FAR("read so far", "written"),
    /** One worker's work. */
    HERE("read here", "written here"),
    IN_ALL("read in all", "written");

    private final String read;
    private final String written;

    Scope(String read, String written) {
      this.read = read;
      this.written = written;
    }
  }

  static List<PageCount> of(Progress progress, Scope scope) {
    return List.of(
        new PageCount(Numbers.brief(progress.pageReads()), scope.read),
        new PageCount(Numbers.brief(progress.pageWrites()), scope.written));
  }
}
