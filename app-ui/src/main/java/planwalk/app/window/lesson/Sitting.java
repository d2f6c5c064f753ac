package planwalk.app.window.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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
import planwalk.datasets.Dataset;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.classroom.Progress;
import planwalk.lessons.format.Ask;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.question.Form;
import planwalk.lessons.question.Problem;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Spot;

/** One go at a lesson or a quiz: where the student is, and what they have answered. */
public final class Sitting {
  private final Syllabus syllabus;
  private final Workbench workbench;
  private final Projector projector;
  private final Consumer<Progress> keeper;
  private final BooleanSupplier isTeaching;
  private final Reply reply;
  private final ObjectProperty<Page> page;
  private final StringProperty remark = new SimpleStringProperty("");

  /** The latest try at each question. Workers fill it in for the answers of earlier sittings. */
  private final Map<Block.Question, Page.Outcome> outcomes = new ConcurrentHashMap<>();

  private Progress progress;

  /** One past the last beat is the page that sums up. */
  private int beat;

  private volatile boolean hasArrived;

  /** A page, with what to do to the picture beside it. */
  private record Turn(Page page, Runnable picture) {}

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
    this.projector = projector;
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
    workbench
        .worker()
        .start(
            "Setting up the lesson",
            cancellation -> turn(target, known, false, cancellation),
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
                it -> it.question().filter(question -> isWaiting(question, progress)).isEmpty())
            .count();
  }

  private boolean isWaiting(Block.Question question, Progress known) {
    return !question.ask().allowsRetries()
        && !outcomes.containsKey(question)
        && known.answer(question.id()).isEmpty();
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
              outcomes.merge(
                  question,
                  outcome,
                  (first, _) -> question.ask().allowsRetries() ? outcome : first);
              if (counts && outcome.answer().length() <= Problem.LONGEST_ANSWER) {
                keep(progress.answered(question, outcome.answer(), outcome.verdict().right()));
              }
              int at = beat;
              Progress known = progress;
              workbench
                  .worker()
                  .start(
                      "Checking the answer",
                      cancellation -> turn(at, known, true, cancellation),
                      turn -> arrive(at, turn));
            });
  }

  private void arrive(int target, Turn turn) {
    beat = target;
    hasArrived = true;
    remark.set("");
    reply.askAt(Optional.empty());
    reply.start(turn.page.open().map(Page.Asked::problem));
    page.set(turn.page);
    keep(progress.at(turn.page.section()));
    turn.picture.run();
    workbench.viewer().panels().turnTo(Panels.Tab.LESSON);
  }

  private void keep(Progress changed) {
    if (!changed.equals(progress)) {
      progress = changed;
      keeper.accept(changed);
    }
  }

  // From here on, it is a worker's thread.

  private Turn turn(int target, Progress known, boolean isVerdict, Cancellation cancellation) {
    List<Beat> beats = syllabus.beats();
    if (target == beats.size()) {
      String title = syllabus.lesson().isPresent() ? "Your marks" : "How it went";
      Page marks = new Page(sections().size(), title, List.of(score(known)), 0);
      if (hasArrived) {
        return new Turn(marks, () -> {});
      }
      // What is on show belongs to whatever was open before, and so do its locks.
      Dataset data = syllabus.data(cancellation);
      return new Turn(marks, () -> projector.clear(data));
    }
    int section = beats.get(target).section();
    List<Page.Entry> entries = new ArrayList<>();
    int fresh = 0;
    Runnable picture = () -> {};
    try {
      if (section == 0) {
        syllabus
            .lesson()
            .filter(it -> !it.goal().isEmpty())
            .ifPresent(it -> entries.add(new Page.Prose("> " + it.goal())));
      }
      boolean isFirst = true;
      for (int i = 0; i <= target; i++) {
        if (beats.get(i).section() == section) {
          fresh = isFirst ? 0 : entries.size();
          isFirst = false;
          addEntries(beats.get(i), i == target, known, entries, cancellation);
        }
      }
      picture = picture(target, known, isVerdict, cancellation);
    } catch (LessonFault fault) {
      entries.add(new Page.Fault(Errand.describe(fault)));
    }
    return new Turn(new Page(section, sections().get(section), entries, fresh), picture);
  }

  private void addEntries(
      Beat from, boolean isLast, Progress known, List<Page.Entry> to, Cancellation cancellation) {
    for (Block block : from.blocks()) {
      if (block instanceof Block.Prose prose) {
        to.add(new Page.Prose(prose.markdown()));
      } else if (block instanceof Block.Question question) {
        Optional<Page.Outcome> outcome = outcome(question, known, cancellation);
        Problem problem = syllabus.problem(question, cancellation);
        to.add(new Page.Asked(problem, outcome, isLast && takesAnswer(question, outcome)));
      }
    }
  }

  private static boolean takesAnswer(Block.Question question, Optional<Page.Outcome> outcome) {
    return outcome.isEmpty()
        || (question.ask().allowsRetries() && !outcome.get().verdict().right());
  }

  private Optional<Page.Outcome> outcome(
      Block.Question question, Progress known, Cancellation cancellation) {
    if (!outcomes.containsKey(question) && known.answer(question.id()).isPresent()) {
      String given = known.answer(question.id()).orElseThrow().text();
      Problem problem = syllabus.problem(question, cancellation);
      outcomes.put(question, new Page.Outcome(given, problem.judge(given, cancellation), true));
    }
    return Optional.ofNullable(outcomes.get(question));
  }

  private Runnable picture(
      int target, Progress known, boolean isVerdict, Cancellation cancellation) {
    Block action = syllabus.actionAt(target).orElse(null);
    if (action == null) {
      Dataset data = syllabus.data(cancellation);
      return () -> projector.clear(data);
    }
    Showing start = syllabus.showing(action, cancellation);
    Showing showing = start;
    if (action instanceof Block.Question question) {
      Optional<Page.Outcome> outcome = outcome(question, known, cancellation);
      Optional<Showing> proof = outcome.flatMap(it -> it.verdict().proof());
      boolean isHere = syllabus.beats().get(target).question().isPresent();
      if (isHere && question.ask().allowsRetries() && takesAnswer(question, outcome)) {
        if (!isVerdict) {
          String sql = draft(syllabus.problem(question, cancellation), known);
          return () -> projector.edit(start.staged(), sql);
        } else if (proof.filter(it -> !it.staged().equals(start.staged())).isEmpty()) {
          return () -> {}; // The student's text stays in the editor, to be mended.
        }
      }
      if (outcome.isPresent() && proof.isEmpty() && question.ask() instanceof Ask.Query) {
        return () -> projector.edit(start.staged(), outcome.get().answer());
      }
      showing = proof.orElse(start);
    }
    boolean isOwnWalk = showing.staged().equals(start.staged());
    List<Problem> waiting =
        syllabus.questionsAbout(target).stream()
            .filter(it -> isOwnWalk && isWaiting(it, known))
            .map(it -> syllabus.problem(it, cancellation))
            .toList();
    Showing wanted = showing;

    boolean isOnPurpose = action instanceof Block.Show || !wanted.equals(start);
    return () -> projector.show(wanted, waiting, () -> onceShown(wanted.spot(), isOnPurpose));
  }

  private void onceShown(Spot spot, boolean isOnPurpose) {
    Optional<Place> place = workbench.viewer().playback().place().getValue();
    place.ifPresent(it -> workbench.viewer().hush(Spots.hush(spot, it.moment(), isOnPurpose)));
    reply.askAt(place);
  }

  private static String draft(Problem problem, Progress known) {
    String start =
        switch (problem.form()) {
          case Form.Query query -> query.start();
          case Form.Tuning tuning -> tuning.start();
          default -> "";
        };
    return known.drafts().getOrDefault(problem.question().id(), start);
  }

  private Page.Score score(Progress known) {
    List<Block.Question> questions = syllabus.questions();
    return new Page.Score(
        questions.stream()
            .filter(it -> known.answer(it.id()).filter(Progress.Answer::right).isPresent())
            .mapToInt(Block.Question::points)
            .sum(),
        questions.stream().mapToInt(Block.Question::points).sum(),
        (int) questions.stream().filter(it -> known.answer(it.id()).isEmpty()).count());
  }
}
