package planwalk.app.window.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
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

/**
 * Makes a sitting's pages, and picks the picture for each. Whatever can be cancelled is slow work.
 */
final class PageMaker {
  private final Syllabus syllabus;
  private final Projector projector;

  /** Hears of a spot that has come on show, and whether the lesson turned to it on purpose. */
  private final BiConsumer<Spot, Boolean> onceShown;

  /** The latest try at each question. Workers fill it in for the answers of earlier sittings. */
  private final Map<Block.Question, Page.Outcome> outcomes = new ConcurrentHashMap<>();

  /** A page, with what to do to the picture beside it. */
  record Turn(Page page, Runnable picture) {}

  PageMaker(Syllabus syllabus, Projector projector, BiConsumer<Spot, Boolean> onceShown) {
    this.syllabus = syllabus;
    this.projector = projector;
    this.onceShown = onceShown;
  }

  /** A prediction stands as it was first given. */
  void record(Block.Question question, Page.Outcome outcome) {
    outcomes.merge(
        question, outcome, (first, _) -> question.ask().allowsRetries() ? outcome : first);
  }

  boolean isWaiting(Block.Question question, Progress known) {
    return !question.ask().allowsRetries()
        && !outcomes.containsKey(question)
        && known.answer(question.id()).isEmpty();
  }

  /** The page that sums up. It leaves the picture alone, unless the sitting opens on it. */
  Turn marks(Progress known, boolean isFirstPage, Cancellation cancellation) {
    String title = syllabus.lesson().isPresent() ? "Your marks" : "How it went";
    Page marks = new Page(syllabus.sections().size(), title, List.of(score(known)), 0);
    if (!isFirstPage) {
      return new Turn(marks, () -> {});
    }
    // What is on show belongs to whatever was open before, and so do its locks.
    Dataset data = syllabus.data(cancellation);
    return new Turn(marks, () -> projector.clear(data));
  }

  /** The page as far as a beat. */
  Turn turn(int target, Progress known, boolean isVerdict, Cancellation cancellation) {
    List<Beat> beats = syllabus.beats();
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
    return new Turn(new Page(section, syllabus.sections().get(section), entries, fresh), picture);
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
    return () ->
        projector.show(wanted, waiting, () -> onceShown.accept(wanted.spot(), isOnPurpose));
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
