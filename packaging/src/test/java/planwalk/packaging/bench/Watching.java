package planwalk.packaging.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.ref.Reference;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.Cancellation;
import planwalk.packaging.bench.Workload.Query;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.RunStage;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Gauges;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** What it costs to watch a large run, to jump into it, and to step there. */
final class Watching {
  private static final Cancellation NEVER = new Cancellation();
  private static final Query SPILLING_JOIN =
      new Query(
          "spill",
          "SELECT count(*), sum(l_extendedprice - o_totalprice)"
              + " FROM lineitem JOIN orders ON l_orderkey = o_orderkey");

  /** The frames of the spilling join hold this share of its build side. */
  private static final int SHARE_THAT_FITS = 8;

  private static final double[] JUMPS = {0.25, 0.5, 0.75, 0.95, 1};
  private static final int STEPS = 60;
  private static final int TURNS = 5;
  private static final double MEGABYTE = 1 << 20;

  private Watching() {}

  static List<Query> queries() {
    List<Query> queries = new ArrayList<>(Workload.tpch());
    queries.removeIf(query -> !query.name().equals("q21"));
    queries.add(SPILLING_JOIN);
    return queries;
  }

  static void run(Tpch tables, List<Query> queries, Stopwatch stopwatch) throws SQLException {
    Tpch tpch = tables.with(Setting.THREADS, "1");
    System.out.println(
        "On one thread. The targets: overview 1.2, the slowest jump 1.0, a step 16 ms, the record 256 MB.");
    Report report =
        new Report(
            "pages spilled",
            "unwatched ms",
            "overview ×",
            "moments ms",
            "worst jump ×",
            "worst step ms",
            "record MB");
    for (Query query : queries) {
      Tpch under = query.equals(SPILLING_JOIN) ? withFewFrames(tpch) : tpch;
      Walk walk = walk(under, query);
      PhysicalPlan plan = walk.planning().physical();
      RunOptions options = walk.settings().runOptions();
      List<Stopwatch.Work> works = new ArrayList<>();
      works.add(() -> Engine.run(plan, options, NEVER).orThrow());
      works.add(() -> drawOverview(walk, Engine.record(plan, options, NEVER).orThrow()));
      works.add(() -> new RunStage(walk));
      for (Zoom place : places(walk)) {
        works.add(
            () -> draw(Magnifier.of(walk).orElseThrow().load(place, NEVER).exhibit().picture()));
      }
      double[] ms = stopwatch.medians(works.toArray(Stopwatch.Work[]::new));
      report.add(
          query.name(),
          (double) walk.outcome().counters().pageWrites(),
          ms[0],
          ms[1] / ms[0],
          ms[2],
          Arrays.stream(ms).skip(3).max().orElseThrow() / ms[1],
          slowestStep(walk),
          recordBytes(under, query) / MEGABYTE);
    }
  }

  private static Tpch withFewFrames(Tpch tpch) {
    long rows = tpch.session().catalog().find("orders").orElseThrow().rowCount();
    long pages = tpch.session().settings().runOptions().pagesFor(rows);
    return tpch.with(Setting.BUFFER_PAGES, Long.toString(Math.max(3, pages / SHARE_THAT_FITS + 2)))
        .with(Setting.JOIN_STRATEGY, "hash");
  }

  private static Walk walk(Tpch tpch, Query query) {
    return tpch.session().walk(Statement.of(query.sql()), NEVER);
  }

  private static List<Zoom> places(Walk walk) {
    long last = walk.outcome().replay().orElseThrow().ticks() - 1;
    return DoubleStream.of(JUMPS)
        .mapToObj(share -> Zoom.pages(Math.round(share * last)))
        .flatMap(pages -> List.of(pages, pages.closer()).stream())
        .toList();
  }

  private static void drawOverview(Walk walk, Outcome outcome) {
    Walk again = new Walk(walk.sql(), walk.settings(), walk.planning(), outcome);
    draw(Magnifier.of(again).orElseThrow().overview().picture());
  }

  private static void draw(Picture picture) {
    picture.at(1400, 800);
  }

  /** Over steps at every level, and through the recording. Each draws its picture and the plan. */
  private static double slowestStep(Walk walk) {
    Timeline timeline = Timeline.of(walk);
    Magnifier magnifier = timeline.magnifier().orElseThrow();
    List<Zoom> starts = new ArrayList<>(places(walk));
    starts.add(Zoom.overview(0));
    long slowest = 0;
    for (Zoom start : starts) {
      List<Runnable> steps = new ArrayList<>();
      Zoom next = magnifier.load(start, NEVER).next();
      while (steps.size() < STEPS && magnifier.loaded(next).isPresent()) {
        Zoom zoom = next;
        steps.add(
            () -> {
              Closeup closeup = magnifier.loaded(zoom).orElseThrow();
              draw(closeup.exhibit().picture(), Gauges.at(timeline, closeup));
            });
        next = magnifier.loaded(zoom).orElseThrow().next();
      }
      slowest = Math.max(slowest, slowest(steps));
    }
    List<Runnable> recorded = new ArrayList<>();
    for (int i = 0; i < STEPS; i++) {
      Moment moment = new Moment(Stage.RUN, i * timeline.length(Stage.RUN) / STEPS);
      recorded.add(
          () ->
              draw(
                  timeline.picture(moment, Shape.NO_NODE),
                  Gauges.at(timeline, moment, Shape.NO_NODE)));
    }
    return Math.max(slowest, slowest(recorded)) / 1e6;
  }

  /** A step counts with the least CPU time of its turns, to leave out warming up and other work. */
  private static long slowest(List<Runnable> steps) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long[] least = new long[steps.size()];
    Arrays.fill(least, Long.MAX_VALUE);
    for (int turn = 0; turn < TURNS; turn++) {
      for (int i = 0; i < least.length; i++) {
        long before = clock.getCurrentThreadCpuTime();
        steps.get(i).run();
        least[i] = Math.min(least[i], clock.getCurrentThreadCpuTime() - before);
      }
    }
    return Arrays.stream(least).max().orElse(0);
  }

  private static void draw(Picture picture, Gauges gauges) {
    draw(picture);
    gauges.plan().at(440, 500);
  }

  /** The most that a walk and its timeline keep alive while one jumps about in it. */
  private static long recordBytes(Tpch tpch, Query query) {
    long before = LiveHeap.afterCollection();
    Timeline timeline = Timeline.of(walk(tpch, query));
    long most = 0;
    try {
      for (Zoom place : places(timeline.walk())) {
        timeline.magnifier().orElseThrow().load(place, NEVER);
        most = Math.max(most, LiveHeap.afterCollection() - before);
      }
    } finally {
      Reference.reachabilityFence(timeline);
    }
    return most;
  }
}
