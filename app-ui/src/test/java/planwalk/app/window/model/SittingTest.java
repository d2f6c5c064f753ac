package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.app.window.PresetChooser;
import planwalk.app.window.lesson.Classroom;
import planwalk.app.window.lesson.Page;
import planwalk.app.window.lesson.Sitting;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.Example;
import planwalk.lessons.Examples;
import planwalk.lessons.classroom.Progress;
import planwalk.lessons.classroom.ProgressStore;
import planwalk.lessons.format.Ask;
import planwalk.lessons.format.Course;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.format.Measure;
import planwalk.lessons.format.Prediction;
import planwalk.lessons.question.Form;
import planwalk.lessons.question.Problem;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.timeline.Stage;

/**
 * Takes every bundled lesson, and quizzes, through the window's view models, with the right
 * answers.
 */
class SittingTest extends WorkbenchDriver {
  static List<String> lessons() {
    return Course.lessons().stream().map(LessonFile::name).toList();
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void eachAnswerIsHiddenUntilItIsGiven(String name, @TempDir Path home) throws Exception {
    LessonFile file = Course.find(name).orElseThrow();
    ProgressStore store = new ProgressStore(home);
    store.save(file, Progress.start(file, Long.getLong("lesson.seed", 7)));
    Classroom classroom = new Classroom(workbench, window, store, new PresetChooser(home));
    classroom.open(file);
    take(classroom);
  }

  static List<Example> examples() {
    List<Example> all = Examples.of("university");
    return IntStream.range(0, all.size()).filter(i -> i % 5 == 0).mapToObj(all::get).toList();
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("examples")
  void aQuizOnAnyExampleGivesItsWalkBack(Example example, @TempDir Path home) {
    workbench.chooseExample(example);
    settle();
    String text = draft.text().get();
    var settings = workbench.settings().getValue();
    var classroom =
        new Classroom(workbench, window, new ProgressStore(home), new PresetChooser(home));
    classroom.quiz();
    settle();
    if (classroom.isOpen().getValue()) {
      take(classroom);
      classroom.proceed();
      settle();
    }
    assertThat(draft.text().get()).isEqualTo(text);
    assertThat(workbench.settings().getValue()).isEqualTo(settings);
    assertThat(workbench.dataset().getValue()).isEqualTo("university");
    assertThat(panels.sealed().getValue()).isFalse();
  }

  @Test
  void aFinishedLessonDropsTheWalkAndLocksOfAQuiz(@TempDir Path home) throws Exception {
    LessonFile file = Course.lessons().getFirst();
    ProgressStore store = new ProgressStore(home);
    store.save(file, Progress.start(file, 1).at(file.read(1).sections().size()));
    var classroom = new Classroom(workbench, window, store, new PresetChooser(home));
    workbench.chooseExample(Examples.firstLaunch());
    settle();
    classroom.quiz();
    settle();
    assertThat(panels.sealed().getValue()).isTrue();
    classroom.open(file);
    settle();
    assertThat(panels.sealed().getValue()).isFalse();
    assertThat(draft.text().get()).isEmpty();
  }

  private void take(Classroom classroom) {
    settle();
    Sitting sitting = classroom.sitting().getValue().orElseThrow();
    Page page = sitting.page().getValue();
    while (page.section() < sitting.sections().size()) {
      assertThat(page.entries()).noneMatch(Page.Fault.class::isInstance);
      page.open().ifPresentOrElse(it -> answer(sitting, it.problem()), sitting::proceed);
      settle();
      assertThat(sitting.page().getValue()).isNotEqualTo(page);
      page = sitting.page().getValue();
    }
    Page.Score score = (Page.Score) page.entries().getFirst();
    assertThat(score.points()).isEqualTo(score.outOf());
  }

  private void answer(Sitting sitting, Problem problem) {
    String solution = problem.solution(new Cancellation());
    String id = problem.question().id();
    if (!problem.question().ask().allowsRetries()) {
      assertThat(narration()).as(id).isNotEqualTo(place().caption().narration().text());
    }
    switch (problem.form()) {
      case Form.Pick pick -> {
        if (pick.what() == Prediction.WORKER || pick.what() == Prediction.SLOT) {
          assertThat(sitting.reply().isInPicture().getValue()).as(id).isTrue();
        }
        int index = pick.options().stream().map(Form.Option::id).toList().indexOf(solution);
        sitting.reply().chosen().set(index);
        if (sitting.reply().isInPicture().getValue()) {
          assertThat(picture().shape("option/" + index)).as(id).isPresent();
        }
      }
      case Form.Count _, Form.Rows _ -> sitting.reply().typed().set(solution);
      case Form.Order _ -> arrange(sitting, solution.lines().toList());
      case Form.Query _, Form.Tuning _ -> run(solution);
    }
    Optional<Place> furthest =
        problem.question().ask().allowsRetries() ? Optional.empty() : Optional.of(furthest());
    sitting.proceed();
    settle();
    assertThat(sitting.page().getValue().open()).as(id).isEmpty();
    if (furthest.isPresent()) {
      assertThat(narration()).as(id).isEqualTo(place().caption().narration().text());
    }
    if (place().caption().title().startsWith("Cost")
        && problem.question().ask() instanceof Ask.Count count
        && count.what() != Measure.PAGE_WRITES) {
      assertThat(narration()).as(id).contains("The count is " + solution + " page");
    }
    if (furthest.isPresent()
        && place().moment().stage() == Stage.RUN
        && problem.question().show().isEmpty()) {
      assertThat(furthest.get().moment()).as(id).isNotEqualTo(place().moment());
    }
  }

  private String narration() {
    return workbench.viewer().caption().getValue().orElseThrow().narration().text();
  }

  /** How far the keys can take a student who has not answered. */
  private Place furthest() {
    IntStream.range(0, Stage.values().length + 1).forEach(_ -> playback.last());
    panels.turnTo(Panels.Tab.RESULT);
    assertThat(panels.tab().getValue()).isEqualTo(Panels.Tab.LESSON);
    assertThat(place().moment()).isNotEqualTo(place().timeline().last());
    return place();
  }

  private Scene picture() {
    Viewer.Offer offer = workbench.viewer().offer().get().orElseThrow();
    return offer.over(place().picture(), place()).at(796, 446);
  }

  private static void arrange(Sitting sitting, List<String> order) {
    for (int wanted = 0; wanted < order.size(); wanted++) {
      List<String> now =
          sitting.reply().options().getValue().stream().map(Form.Option::id).toList();
      sitting.reply().chosen().set(now.indexOf(order.get(wanted)));
      while (sitting.reply().chosen().get() > wanted) {
        sitting.reply().move(-1);
      }
    }
  }
}
