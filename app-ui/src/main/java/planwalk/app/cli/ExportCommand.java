package planwalk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import planwalk.executor.error.Span;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Task;
import planwalk.planner.outline.Outline;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.export.Exports;
import planwalk.visualizer.export.SlideSize;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Moments;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Zooms;

@Command(
    name = "export",
    description = "Write one moment of the last statement's walk as a picture. Needs no display.")
final class ExportCommand extends QueryCommand {
  private static final Moment ESTIMATES = new Moment(Stage.CHOOSE, 1);

  @Option(
      names = "-o",
      paramLabel = "FILE",
      required = true,
      description = "The picture to write, ending in .svg or .png.")
  private Path picture = Path.of("");

  @Option(
      names = "--at",
      paramLabel = "MOMENT",
      description =
          "A stage and a step or a chapter: rewrite:3, choose:last, run:cost. Or any place in the"
              + " run: overview, event:40%%, or a row such as event:120:7. The default is last.")
  private @Nullable String at;

  @Option(
      names = "--view",
      paramLabel = "VIEW",
      description =
          "tree, findings, or in Rewrite algebra, sql, skipped, calcite or semantics. The default is tree.")
  private View view = View.TREE;

  @Option(
      names = "--compare",
      description = "Set the last two queries side by side. The moments are compare:0 and up.")
  private boolean compares;

  @Option(
      names = "--lane",
      paramLabel = "WORKER",
      description = "On several workers, show the run of one: its number, or coordinator.")
  private @Nullable String lane;

  @Option(
      names = "--estimate",
      paramLabel = "N",
      description = "Show choose:1 with its Nth estimate open, counted from 1.")
  private @Nullable Integer estimate;

  @Mixin private final RowQuestion question = new RowQuestion();

  @Option(names = "--theme", paramLabel = "light|dark", description = "The default is light.")
  private Theme theme = Theme.LIGHT;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = SizeConverter.class,
      description = "From 1280x720 to 7680x7680. The default is 1920x1080.")
  private SlideSize size = SlideSize.DEFAULT;

  ExportCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  void checkOptions() {
    if (compares && view != View.TREE) {
      throw new WrongCall("--compare shows trees, and takes no other --view");
    }
    if (lane != null && (compares || view != View.TREE)) {
      throw new WrongCall("--lane shows a run, and takes no --compare and no other --view");
    }
    if (estimate != null && (compares || view != View.TREE)) {
      throw new WrongCall("--estimate takes no --compare and no other --view");
    }
    question.check(estimate != null || compares || lane != null || view != View.TREE || at != null);
    switch (UserFiles.extension(picture)) {
      case "svg", "png" -> {}
      case "html", "planwalk" ->
          throw WrongCall.notAvailable("export to ." + UserFiles.extension(picture));
      default -> throw new WrongCall(picture + ": the name must end in .svg or .png");
    }
  }

  /**
   * A query that fails as it runs still has moments, so its picture is written before its error.
   */
  @Override
  int execute(Session session, String sql) {
    System.setProperty("java.awt.headless", "true");
    if (compares) {
      return compare(session, Script.split(sql));
    }
    Statement query = runUpToLast(session, sql);
    Walk walk = session.walk(query, new Cancellation());
    Timeline timeline = inLane(Timeline.of(walk));
    closeupIn(timeline)
        .ifPresentOrElse(
            closeup ->
                write(
                    isSvg()
                        ? Exports.svg(timeline, closeup, theme, size).getBytes(UTF_8)
                        : Exports.png(timeline, closeup, theme, size)),
            () -> writeMoment(timeline, query, session));
    walk.outcome().orThrow();
    return ExitCode.OK;
  }

  private Optional<Closeup> closeupIn(Timeline timeline) {
    Optional<Closeup> closeup;
    try {
      closeup = at == null ? Optional.empty() : Zooms.find(timeline, at, new Cancellation());
    } catch (IllegalArgumentException e) {
      throw new WrongCall(String.valueOf(e.getMessage()));
    }
    if (closeup.isPresent() && (lane != null || estimate != null || view != View.TREE)) {
      throw new WrongCall("--at " + at + " takes no --lane, no --estimate and no other --view");
    }
    return closeup;
  }

  private void writeMoment(Timeline timeline, Statement query, Session session) {
    Walk walk = timeline.walk();
    Moment moment = momentIn(timeline);
    Exhibit exhibit =
        question
            .answer(walk, session.catalog())
            .orElseGet(
                () ->
                    estimate == null
                        ? view.of(timeline, moment, query, session.catalog())
                        : opened(timeline, moment, estimate));
    write(
        isSvg()
            ? Exports.svg(timeline, moment, exhibit, theme, size).getBytes(UTF_8)
            : Exports.png(timeline, moment, exhibit, theme, size));
  }

  private static Exhibit opened(Timeline timeline, Moment moment, int number) {
    List<Integer> nodes = timeline.estimatedNodes(moment);
    if (nodes.isEmpty()) {
      throw new WrongCall(moment + " lists no estimates: they are at " + ESTIMATES);
    }
    if (number < 1 || number > nodes.size()) {
      throw new WrongCall(
          "there is no estimate %d: this query's go from 1 to %d".formatted(number, nodes.size()));
    }
    int node = nodes.get(number - 1);
    Span span = timeline.outline(moment).find(node).map(Outline::span).orElse(Span.NONE);
    return new Exhibit(timeline.caption(moment), timeline.picture(moment, node), span);
  }

  private Timeline inLane(Timeline whole) {
    if (lane == null) {
      return whole;
    }
    if (whole.lanes().isEmpty()) {
      throw new WrongCall("--lane needs a query that runs on several workers: try --set workers=3");
    }
    for (int worker : whole.lanes()) {
      if (lane.equalsIgnoreCase(
          worker == Task.COORDINATOR ? "coordinator" : String.valueOf(worker))) {
        return whole.inLane(worker);
      }
    }
    throw new WrongCall(
        "there is no lane %s: write a worker from 0 to %d, or coordinator"
            .formatted(lane, whole.lanes().size() - 2));
  }

  /** The statements run in order, so a SET between the two queries gives one query two plans. */
  private int compare(Session session, List<Statement> statements) {
    List<Statement> queries = statements.stream().filter(session::isQuery).toList();
    if (queries.size() < 2) {
      throw new WrongCall("--compare needs two queries, with a semicolon between them");
    }
    List<Statement> compared = queries.subList(queries.size() - 2, queries.size());
    List<Walk> walks = new ArrayList<>();
    for (Statement statement : statements) {
      if (compared.contains(statement)) {
        walks.add(session.walk(statement, new Cancellation()));
      } else {
        session.execute(statement, new Cancellation());
      }
    }
    Comparison comparison = Comparison.of(walks.getFirst(), walks.getLast());
    int step = stepIn(comparison);
    write(
        isSvg()
            ? Exports.svg(comparison, step, theme, size).getBytes(UTF_8)
            : Exports.png(comparison, step, theme, size));
    walks.forEach(walk -> walk.outcome().orThrow());
    return ExitCode.OK;
  }

  private int stepIn(Comparison comparison) {
    try {
      return at == null ? 0 : comparison.step(at);
    } catch (IllegalArgumentException e) {
      throw new WrongCall(String.valueOf(e.getMessage()));
    }
  }

  private boolean isSvg() {
    return UserFiles.extension(picture).equals("svg");
  }

  private void write(byte[] bytes) {
    try {
      Files.write(picture, bytes);
    } catch (IOException e) {
      throw new WrongCall("could not write " + picture + ": " + UserFiles.reason(e));
    }
  }

  private Moment momentIn(Timeline timeline) {
    if (at == null && estimate != null) {
      return ESTIMATES;
    }
    try {
      return at == null ? view.usualMoment(timeline) : Moments.find(timeline, at);
    } catch (IllegalArgumentException e) {
      throw new WrongCall(String.valueOf(e.getMessage()));
    }
  }

  static final class SizeConverter implements ITypeConverter<SlideSize> {
    @Override
    public SlideSize convert(String text) {
      Matcher sides = Pattern.compile("(\\d{1,9})x(\\d{1,9})").matcher(text);
      if (!sides.matches()) {
        throw new TypeConversionException("'" + text + "' is not a size such as 1280x720");
      }
      try {
        return new SlideSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}
