package planwalk.lessons.stage;

import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.datasets.TypeChoices;
import planwalk.datasets.input.Progress;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.format.Passage;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Circumstances;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;

/**
 * Runs a lesson's SQL, each block once and only when it is needed. What is wrong with the lesson is
 * raised as a {@link LessonFault}. It is for one thread at a time, and never the window's.
 */
public final class Staging {
  // A lesson must give the same answers on the student's machine and on the teacher's.
  private static final long MEMORY = 256L << 20;
  private static final long DISK = 1L << 30;
  private static final LocalDateTime CLOCK = LocalDateTime.of(2025, 1, 1, 12, 0);

  private final Lesson lesson;
  private final Map<Block.Setup, Session> setups = new HashMap<>();
  private final Map<Block.Walk, Staged> walks = new HashMap<>();
  private @Nullable Dataset data;

  public Staging(Lesson lesson) {
    this.lesson = lesson;
  }

  public Lesson lesson() {
    return lesson;
  }

  /** The same lesson under another seed, which loads no data again unless it names other data. */
  public Staging withSeed(long seed) {
    Staging other = new Staging(lesson.file().read(seed));
    if (other.lesson.dataset().equals(lesson.dataset())
        && other.lesson.data().equals(lesson.data())) {
      other.data = data;
    }
    return other;
  }

  /** The tables and settings that the lesson names, before any setup. */
  public Dataset data(Cancellation cancellation) {
    if (data == null) {
      Progress progress = new Progress(cancellation, _ -> {});
      Dataset loaded =
          lesson
              .dataset()
              .map(
                  name ->
                      LessonFault.blaming(name.line(), () -> Datasets.load(name.text(), progress)))
              .orElse(new Dataset("", List.of(), Settings.CLASSROOM, ""));
      for (Passage name : lesson.data()) {
        Dataset soFar = loaded;
        loaded =
            LessonFault.blaming(
                name.line(),
                () ->
                    soFar.with(List.of(lesson.file().dataFile(name)), TypeChoices.NONE, progress));
      }
      data = loaded;
    }
    return data;
  }

  /** The walk that is on show at a block. There must be one. */
  public Staged walkAt(Block block, Cancellation cancellation) {
    return walks.computeIfAbsent(
        lesson.walkAt(block).orElseThrow(),
        walk -> {
          Session session = sessionAt(walk, cancellation);
          return limited(
              walk.sql(), cancellation, it -> Staged.run(session, walk.sql().text(), it));
        });
  }

  public Showing show(Block.Show show, Cancellation cancellation) {
    Staged staged = walkAt(show, cancellation);
    return new Showing(staged, new Sightings(staged.walk(), lesson.seed()).find(show.cue()).spot());
  }

  /** A new session, after every setup block down to this block. */
  public Session sessionAt(Block block, Cancellation cancellation) {
    var circumstances = new Circumstances(MEMORY, DISK, lesson.seed(), CLOCK);
    Dataset start = data(cancellation);
    Session session =
        new Session(
            start.catalog(), start.settings().with(Setting.THREADS, "1").pinnedTo(circumstances));
    for (Block above : lesson.blocks()) {
      if (above instanceof Block.Setup setup && setup.line() <= block.line()) {
        Session before = session;
        session = copy(setups.computeIfAbsent(setup, _ -> run(setup, before, cancellation)));
      }
    }
    return session;
  }

  private static Session run(Block.Setup setup, Session session, Cancellation cancellation) {
    return limited(
        setup.sql(),
        cancellation,
        limited -> {
          Script.split(setup.sql().text()).forEach(it -> session.execute(it, limited));
          return session;
        });
  }

  private static <T> T limited(
      Passage sql, Cancellation cancellation, Function<Cancellation, T> work) {
    return LessonFault.blaming(sql, () -> TimeLimit.FOR_A_LESSON.run(cancellation, work));
  }

  private static Session copy(Session session) {
    return new Session(session.catalog().copy(), session.settings());
  }
}
