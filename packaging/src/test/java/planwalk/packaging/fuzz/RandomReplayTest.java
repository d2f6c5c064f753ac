package planwalk.packaging.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import planwalk.executor.Replay;
import planwalk.executor.Stretch;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.scene.Zoom;

/** Replays and zooms into the runs of random queries. Set fuzz.count and fuzz.seed to vary it. */
class RandomReplayTest {
  private static final Cancellation NEVER = new Cancellation();
  private static final int STEPS = 25;
  private static final Settings TIGHT =
      Settings.CLASSROOM.with("rows_per_page", "1").with("buffer_pages", "3");
  private static final List<Settings> SETTINGS =
      List.of(
          Settings.DEFAULTS,
          TIGHT,
          TIGHT.with("join_strategy", "sort_merge"),
          TIGHT.with("join_strategy", "grace_hash"),
          TIGHT.with("workers", "3"),
          Settings.CLASSROOM.with("decorrelate", "off"));

  @Test
  void everyRecordedEventComesAgainAndSeekingGivesWhatSteppingGives() {
    long seed = Long.getLong("fuzz.seed", 1);
    Dice dice = new Dice(seed);
    RandomQueries queries = new RandomQueries(dice);
    Random places = new Random(seed);
    int count = Integer.getInteger("fuzz.count", 30);
    int walked = 0;
    for (int n = 0; n < count; n++) {
      String script =
          Tables.creation("TABLE")
              + Tables.draw(dice).insertion()
              + queries.next().sql(Dialect.POSTGRES);
      Session session = new Session(new Catalog(List.of()), SETTINGS.get(n % SETTINGS.size()));
      List<Statement> statements = Script.split(script);
      statements.subList(0, statements.size() - 1).forEach(it -> session.execute(it, NEVER));
      Walk walk;
      try {
        walk = session.walk(statements.getLast(), NEVER);
      } catch (SqlException refused) {
        continue;
      }
      try {
        repeats(walk);
        seeksAsItSteps(walk, places);
        walked++;
      } catch (RuntimeException | AssertionError fault) {
        throw new AssertionError(session.settings() + script, fault);
      }
    }
    assertThat(walked).isGreaterThan(count / 2);
  }

  private static void repeats(Walk walk) {
    Replay replay = walk.outcome().replay().orElseThrow();
    List<Recording.Entry> recorded = walk.outcome().recording().entries();
    Stretch all = replay.stretch(0, recorded.getLast().tick() + 1, _ -> false, NEVER);
    for (Recording.Entry kept : recorded) {
      if (!(kept.event() instanceof Event.Skipped)) {
        assertThat(withoutIds(all.at(kept.tick()).orElseThrow().entry()))
            .isEqualTo(withoutIds(kept));
      }
    }
  }

  private static String withoutIds(Recording.Entry entry) {
    return entry.toString().replaceAll("Row\\[id=-?\\d+", "Row[");
  }

  private static void seeksAsItSteps(Walk walk, Random places) {
    Magnifier stepper = Magnifier.of(walk).orElseThrow();
    for (Zoom.Level level : Zoom.Level.values()) {
      Closeup now = stepper.load(new Zoom(level, places.nextLong(stepper.ticks()), 0), NEVER);
      boolean forwards = places.nextBoolean();
      List<Object> stepped = shown(now);
      for (int step = 0; step < (level == Zoom.Level.OVERVIEW ? 1 : STEPS); step++) {
        now = stepper.load(forwards ? now.next() : now.previous(), NEVER);
        stepped = shown(now);
      }
      assertThat(shown(Magnifier.of(walk).orElseThrow().load(now.zoom(), NEVER)))
          .isEqualTo(stepped);
    }
  }

  private static List<Object> shown(Closeup it) {
    return List.of(it.exhibit().caption(), it.progress(), it.exhibit().picture().at(860, 440));
  }
}
