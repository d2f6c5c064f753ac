package planwalk.app.window.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Workbench;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.classroom.Progress;
import planwalk.lessons.format.Block;
import planwalk.lessons.question.Problem;
import planwalk.lessons.stage.Spot;

/** One go at a lesson or a quiz: where the student is, and what they have answered. */
public final class Sitting {
  private final Syllabus syllabus;
  private final Workbench workbench;

  private final Consumer<Progress> keeper;
  private final BooleanSupplier isTeaching;
  private final Reply reply;
  private final ObjectProperty<Page> page;
  private final StringProperty remark = new SimpleStringProperty("");

  private final PageMaker pages;

  private Progress progress;

  /** One past the last beat is the page that sums up. */
  private int beat;

  private boolean hasArrived;

  Sitting(
      Syllabus syllabus,
      Progress progress,
      Consumer<Progress> keeper,
      Workbench workbench,
      Projector projector,
      BooleanSupplier isTeaching) {
    this.isTeaching = isTeaching;
    this.syllabus = syllabus;
    this.progress = progress;
    this.keeper = keeper;
    this.workbench = workbench;
    this.pages = new PageMaker(syllabus, projector, this::onceShown);
    this.reply = new Reply(workbench);
    this.page = new SimpleObjectProperty<>(new Page(0, syllabus.title(), List.of(), 0));
  }

  public String title() {
    return syllabus.title();
  }

  public List<String> sections() {
    return syllabus.sections();
  }

  public ObservableValue<Page> page() {
    return page;
  }

  public Reply reply() {
    return reply;
  }

  /** Why the last thing that the student asked for was not done, or nothing. */
  public ObservableValue<String> remark() {
    return remark;
  }

  public String student() {
    return progress.student();
  }

  public void sign(String name) {
    keep(progress.by(name.strip()));
  }

  /** Checks the open question's answer, or else reads on. */
  public void proceed() {
    page.get().open().ifPresentOrElse(this::check, this::next);
  }

  /** Reads on, past a goal or a query if need be. */
  public void next() {
    if (beat < syllabus.beats().size()) {
      goTo(beat + 1);
    }
  }

  public void back() {
    goTo(Math.max(0, beat - 1));
  }

  public void openSection(int section) {
    goTo((int) syllabus.beats().stream().takeWhile(it -> it.section() < section).count());
  }

  /** Puts the lesson's own walk and moment back, after the student has wandered from it. */
  public void returnToPicture() {
    goTo(beat);
  }

  /** For a room: shows the open question's answer, which counts for nothing, or else reads on. */
  public void advance() {
    page.get()
        .open()
        .map(Page.Asked::problem)
        .ifPresentOrElse(problem -> judge(problem, problem::solution, false), this::next);
  }

  boolean isOver() {
    return page.get().section() == sections().size();
  }

  Syllabus syllabus() {
    return syllabus;
  }

  Progress progress() {
    return progress;
  }

  void say(String words) {
    remark.set(words);
  }

  /** Saves the SQL that the student is working on. */
  void keepDraft() {
    page.get()
        .open()
        .map(it -> it.problem().question())
        .filter(it -> it.ask().allowsRetries() && reply.text().length() <= Problem.LONGEST_ANSWER)
        .ifPresent(it -> keep(progress.drafted(it.id(), reply.text())));
  }

  void goTo(int wanted) {
    keepDraft();
    int end = syllabus.beats().size();
    // The last page gives nothing away, and unfinished work can be handed in from it.
    int target = Math.min(wanted, isTeaching.getAsBoolean() || wanted >= end ? end : furthest());
    Progress known = progress;
    boolean isFirst = !hasArrived;
    workbench
        .worker()
        .start(
            "Setting up the lesson",
            cancellation ->
                target == end
                    ? pages.marks(known, isFirst, cancellation)
                    : pages.turn(target, known, false, cancellation),
            turn -> {
              arrive(target, turn);
              if (target < Math.min(wanted, end)) {
                remark.set("Answer this question first.");
              }
            });
  }

  /** A student cannot read past a prediction, as what follows it gives it away. */
  private int furthest() {
    return (int)
        syllabus.beats().stream()
            .takeWhile(
                it ->
                    it.question().filter(question -> pages.isWaiting(question, progress)).isEmpty())
            .count();
  }

  private void check(Page.Asked asked) {
    Optional<String> lack = reply.lack();
    String answer = reply.text();
    lack.ifPresentOrElse(remark::set, () -> judge(asked.problem(), _ -> answer, true));
  }

  private void judge(Problem problem, Function<Cancellation, String> answer, boolean counts) {
    keepDraft();
    workbench
        .worker()
        .start(
            "Checking the answer",
            cancellation -> {
              String given = answer.apply(cancellation);
              return new Page.Outcome(given, problem.judge(given, cancellation), counts);
            },
            outcome -> {
              Block.Question question = problem.question();
              pages.record(question, outcome);
              if (counts && outcome.answer().length() <= Problem.LONGEST_ANSWER) {
                keep(progress.answered(question, outcome.answer(), outcome.verdict().right()));
              }
              int at = beat;
              Progress known = progress;
              workbench
                  .worker()
                  .start(
                      "Checking the answer",
                      cancellation -> pages.turn(at, known, true, cancellation),
                      turn -> arrive(at, turn));
            });
  }

  private void arrive(int target, PageMaker.Turn turn) {
    beat = target;
    hasArrived = true;
    remark.set("");
    reply.askAt(Optional.empty());
    reply.start(turn.page().open().map(Page.Asked::problem));
    page.set(turn.page());
    keep(progress.at(turn.page().section()));
    turn.picture().run();
    workbench.viewer().panels().turnTo(Panels.Tab.LESSON);
  }

  private void keep(Progress changed) {
    if (!changed.equals(progress)) {
      progress = changed;
      keeper.accept(changed);
    }
  }

  private void onceShown(Spot spot, boolean isOnPurpose) {
    Optional<Place> place = workbench.viewer().playback().place().getValue();
    place.ifPresent(it -> workbench.viewer().hush(Spots.hush(spot, it.moment(), isOnPurpose)));
    reply.askAt(place);
  }
}
