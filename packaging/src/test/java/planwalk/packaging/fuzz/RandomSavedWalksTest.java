package planwalk.packaging.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.packaging.fuzz.RandomPlanCodecTest.SETTINGS;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.app.saved.Bookmarks;
import planwalk.app.saved.Landmarks;
import planwalk.app.saved.OpenedWalk;
import planwalk.app.saved.Packer;
import planwalk.app.saved.Position;
import planwalk.app.saved.Spot;
import planwalk.app.saved.WalkFile;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** Saves the walks of random queries and opens them. Set fuzz.count and fuzz.seed to vary it. */
class RandomSavedWalksTest {
  private static final Cancellation NEVER = new Cancellation();
  private static final List<Stage> STAGES = List.of(Stage.values());
  private static final int SCENES_A_STAGE = 4;

  private final long seed = Long.getLong("fuzz.seed", 1);
  private final Random picks = new Random(seed);

  @TempDir Path folder;

  @Test
  void aSavedWalkReopensAtItsMomentAndToTheSameScenes() {
    Dice dice = new Dice(seed);
    RandomQueries queries = new RandomQueries(dice);
    for (int n = 0; n < Integer.getInteger("fuzz.count", 33); n++) {
      Session session =
          RandomPlanCodecTest.session(Tables.draw(dice), SETTINGS.get(n % SETTINGS.size()));
      Statement query = Statement.of(queries.next().sql(Dialect.POSTGRES));
      try {
        check(session, query);
      } catch (RuntimeException fault) {
        throw new AssertionError(query + " under " + session.settings(), fault);
      }
    }
  }

  private void check(Session session, Statement query) {
    Timeline before = Timeline.of(session.walk(query, NEVER));
    Moment left = anyMoment(before, STAGES.get(picks.nextInt(STAGES.size())));
    Position position = new Landmarks(before, 0).positionOf(new Spot(before, left), NEVER);
    Bookmarks bookmarks = new Bookmarks(position, List.of(), List.of());
    Path file = folder.resolve("random.planwalk");
    WalkFile.write(Packer.pack(before.walk(), query, session.catalog(), bookmarks, NEVER), file);

    OpenedWalk opened = OpenedWalk.of(WalkFile.read(file), file, List.of(), NEVER);
    Timeline after = Timeline.of(opened.session().walk(opened.query(), NEVER));
    String which = query + " under " + session.settings();
    assertThat(opened.remarks()).as(which).noneMatch(it -> it.contains("differently"));
    assertThat(new Landmarks(after, 0).find(opened.bookmarks().position(), NEVER).moment())
        .as(which)
        .isEqualTo(left);
    for (Stage stage : STAGES) {
      assertThat(after.chapters(stage)).as(which).isEqualTo(before.chapters(stage));
      for (int n = 0; n < SCENES_A_STAGE; n++) {
        Moment moment = anyMoment(before, stage);
        if (!before.isOverview(moment)) {
          assertThat(shown(after, moment))
              .as(moment + " of " + which)
              .isEqualTo(shown(before, moment));
        }
      }
    }
  }

  private Moment anyMoment(Timeline timeline, Stage stage) {
    return new Moment(stage, picks.nextInt(timeline.length(stage)));
  }

  private static List<Object> shown(Timeline timeline, Moment moment) {
    return List.of(timeline.caption(moment), timeline.scene(moment, 900, 500));
  }
}
