package planwalk.visualizer.run.zoom;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.code;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.List;
import planwalk.executor.trace.Profile;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;

/** What is said under the overview. */
final class OverviewWords {
  private static final String TITLE = "The whole run";

  private OverviewWords() {}

  static Caption ofRun(ZoomedRun run) {
    List<Profile.Mark> marks = run.profile.marks();
    Profile.Mark end = marks.getLast();
    int busiest = run.busiest(0, marks.size() - 1);
    long share = Math.round(100.0 * run.nanos(end, busiest) / run.axis.total());
    Narration sentence =
        say(
            say("In ", TimeAxis.duration((double) run.axis.total()), " the run ", pages(end), ". "),
            say(name(run, busiest), " took the most time, ", share, "%. "),
            "Zoom in to see pages, and then rows.");
    return new Caption(TITLE, count(run.profile.ticks(), "event"), sentence, busiest);
  }

  static Caption atMark(ZoomedRun run, int index) {
    Profile.Mark mark = run.profile.marks().get(index);
    int busiest = run.busiest(index, index + 1);
    Narration sentence =
        say(
            say("After ", TimeAxis.duration((double) mark.nanos()), " the run has "),
            say(
                "read ",
                bold(count(mark.pageReads(), "page")),
                " and written ",
                Phrases.numberOrNone(mark.pageWrites()),
                ". "),
            say("Just now most of the time goes to ", name(run, busiest), "."));
    String note = "event " + number(mark.tick() + 1) + " of " + number(run.profile.ticks());
    return new Caption(TITLE, note, sentence, busiest);
  }

  private static Narration name(ZoomedRun run, int node) {
    return code(run.label(node));
  }

  private static Narration pages(Profile.Mark end) {
    return say(
        "read ",
        bold(count(end.pageReads(), "page")),
        " and wrote ",
        Phrases.numberOrNone(end.pageWrites()));
  }
}
