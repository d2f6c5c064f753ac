package planwalk.visualizer.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Grain;

class TimelineTest {
  private final Timeline timeline = Timelines.of("university", Timelines.MARK_JOIN);

  @Test
  void puttingAWalkIntoWordsCanBeCancelled() {
    Walk walk = Timelines.of("university", Timelines.MARK_JOIN).walk();
    Cancellation cancellation = new Cancellation();
    cancellation.cancel();

    assertThatThrownBy(() -> Timeline.of(walk, cancellation)).hasMessageContaining("canceling");
  }

  @Test
  void steppingVisitsEveryMomentOnceInEitherDirection() {
    List<Moment> all =
        Stream.of(Stage.values())
            .flatMap(stage -> Timelines.moments(timeline, stage).stream())
            .toList();

    assertThat(Stream.iterate(timeline.first(), timeline::next).limit(all.size())).isEqualTo(all);
    assertThat(Stream.iterate(timeline.last(), timeline::previous).limit(all.size()))
        .isEqualTo(all.reversed());
    assertThat(timeline.next(timeline.last())).isEqualTo(timeline.last());
    assertThat(timeline.previous(timeline.first())).isEqualTo(timeline.first());
  }

  @Test
  void aLongerGrainStopsAtSomeOfTheMomentsOfAShorterOneInEitherDirection() {
    List<Moment> finer = stops(timeline.first(), timeline::next);
    assertThat(stops(timeline.first(), at -> timeline.next(at, Grain.ROW))).isEqualTo(finer);
    for (Grain grain : List.of(Grain.PAGE, Grain.PHASE)) {
      List<Moment> stops = stops(timeline.first(), at -> timeline.next(at, grain));

      assertThat(finer).hasSizeGreaterThan(stops.size()).containsSubsequence(stops);
      assertThat(stops(timeline.last(), at -> timeline.previous(at, grain)))
          .isEqualTo(stops.reversed());
      finer = stops;
    }
  }

  private List<Moment> stops(Moment start, UnaryOperator<Moment> step) {
    return Stream.iterate(start, step).limit(timeline.length(Stage.RUN) + 50L).distinct().toList();
  }

  @Test
  void chaptersCoverEachStage() {
    for (Stage stage : Stage.values()) {
      int covered = 0;
      for (Chapter chapter : timeline.chapters(stage)) {
        assertThat(chapter.first()).isEqualTo(covered);
        covered += chapter.length();
      }
      assertThat(covered).isEqualTo(timeline.length(stage));
    }
  }

  @Test
  void rewriteMomentsAreNumberedAsTheStepsAre() {
    List<String> titles = new ArrayList<>(List.of("The plan as written"));
    timeline.walk().planning().steps().forEach(step -> titles.add(step.title()));

    assertThat(Timelines.moments(timeline, Stage.REWRITE))
        .map(moment -> timeline.caption(moment).title())
        .hasSizeGreaterThan(1)
        .isEqualTo(titles);
  }

  @Test
  void thePageCountsEndOnWhatTheEngineCounted() {
    Counters counters = timeline.walk().outcome().counters();

    assertThat(Gauges.at(timeline, timeline.first(), Shape.NO_NODE).pageCounts()).isEmpty();
    assertThat(Gauges.at(timeline, timeline.last(), Shape.NO_NODE).pageCounts())
        .startsWith(
            new PageCount("" + counters.pageReads(), "read so far"),
            new PageCount("" + counters.pageWrites(), "written"));
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void domainsThatReadEachOtherDoNotTakeExponentialTime() {
    String counts =
        IntStream.range(0, 30)
            .mapToObj("(SELECT count(*) FROM course c WHERE c.credits > d.id + %d)"::formatted)
            .collect(Collectors.joining(", "));

    Timeline many = Timelines.of("university", "SELECT " + counts + " FROM department d");

    assertThat(many.scene(many.last(), 860, 440).texts()).isNotEmpty();
  }

  @Test
  void aMomentReadsAsItIsWritten() {
    assertThat(Moment.parse("run:40")).isEqualTo(new Moment(Stage.RUN, 40)).hasToString("run:40");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "run", "run:-1", "walk:1", "run:99999999999"})
  void otherTextIsNotAMoment(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Moment.parse(text))
        .withMessageContaining("is not a moment");
  }

  @Test
  void aMomentIsFoundByItsChapterOrAsTheLast() {
    Chapter cost =
        timeline.chapters(Stage.RUN).stream()
            .filter(it -> it.label().equals("Cost"))
            .findFirst()
            .orElseThrow();

    assertThat(Moments.find(timeline, "run:Cost")).isEqualTo(new Moment(Stage.RUN, cost.first()));
    assertThat(Moments.find(timeline, "run:cost:last"))
        .isEqualTo(Moments.find(timeline, "run:cost:" + cost.length()))
        .isEqualTo(new Moment(Stage.RUN, cost.first() + cost.length() - 1));
    assertThat(Moments.find(timeline, "last")).isEqualTo(timeline.last());
    assertThat(timeline.next(Moments.find(timeline, "choose:last")))
        .isEqualTo(Moments.find(timeline, "run:0"));
  }

  @Test
  void aChapterThatIsNotThereNamesThoseThatAre() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Moments.find(timeline, "run:coast"))
        .withMessageMatching(".*no chapter \"coast\": it has .*cost.*");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Moments.find(timeline, "run:cost:0"))
        .withMessageContaining("counted from 1");
  }

  @Test
  void aMomentPastTheEndNamesTheLastOne() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> timeline.check(Moment.parse("choose:99")))
        .withMessageEndingWith("from choose:0 to choose:" + (timeline.length(Stage.CHOOSE) - 1));
  }
}
