package planwalk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;
import planwalk.app.saved.Landmarks;
import planwalk.app.saved.PlacedNote;
import planwalk.datasets.csv.ResultCsv;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.export.Deck;
import planwalk.visualizer.export.Format;
import planwalk.visualizer.export.Frame;
import planwalk.visualizer.export.FrameFiles;
import planwalk.visualizer.export.PlanSource;
import planwalk.visualizer.export.SlideSize;
import planwalk.visualizer.export.WebPage;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.timeline.Timeline;

@Command(
    name = "export",
    sortOptions = false,
    description =
        "Export the last statement's walk: a picture, numbered frames, a web page, its plan, its"
            + " rows or a saved walk. Needs no display.")
final class ExportCommand extends QueryCommand {
  private static final List<String> FOR_A_PICTURE =
      List.of(
          "--at",
          "--view",
          "--lane",
          "--compare",
          "--estimate",
          "--why-here",
          "--why-missing",
          "--theme",
          "--size",
          "--copy");
  private static final List<String> FOR_FRAMES =
      List.of("--from", "--to", "--every", "--view", "--lane", "--compare", "--theme", "--size");

  @Spec private @Nullable CommandSpec spec;
  @Mixin private final Destination destination = new Destination();
  @Mixin private final Framing framing = new Framing();
  @Mixin private final Range range = new Range();

  @Option(
      names = "--theme",
      paramLabel = "light|dark",
      description = "The default is light, and for a web page that of the reader's system.")
  private @Nullable Theme theme;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = SizeConverter.class,
      description = "From 1280x720 to 7680x7680. The default for a picture is 1920x1080.")
  private @Nullable SlideSize size;

  ExportCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  void checkOptions() {
    destination.check(terminal);
    Format format = destination.format();
    boolean isFrames = format.isPicture() && range.isGiven();
    List<String> allowed = isFrames ? FOR_FRAMES : optionsFor(format);
    for (String option : Stream.concat(FOR_A_PICTURE.stream(), FOR_FRAMES.stream()).toList()) {
      if (!allowed.contains(option)
          && requireNonNull(spec).commandLine().getParseResult().hasMatchedOption(option)) {
        String what = isFrames ? "numbered frames" : "the format ." + format.extension();
        throw new WrongCall(option + " does not apply to " + what);
      }
    }
    framing.check(isFrames || format == Format.HTML);
  }

  private static List<String> optionsFor(Format format) {
    return switch (format) {
      case SVG, PNG -> FOR_A_PICTURE;
      case HTML -> FOR_FRAMES;
      case MERMAID, LATEX -> List.of("--at", "--copy");
      case CSV -> List.of("--copy");
      case WALK -> List.of("--at", "--lane");
    };
  }

  /** A query that fails as it runs still has moments, so they are written before its error. */
  @Override
  int execute(Session session, String sql) throws IOException {
    destination.prepare();
    List<Walk> walks = framing.compares() ? exportLastTwo(session, sql) : exportLast(session, sql);
    walks.forEach(walk -> walk.outcome().orThrow());
    return ExitCode.OK;
  }

  private List<Walk> exportLast(Session session, String sql) throws IOException {
    Statement query = runUpToLast(session, sql);
    Walk walk = session.walk(query, new Cancellation());
    Timeline timeline = resumed(framing.inLane(Timeline.of(walk)));
    switch (destination.format()) {
      case SVG, PNG, HTML ->
          draw(
              () -> framing.frame(timeline, query, session.catalog()),
              () ->
                  range
                      .deck(timeline, framing.notation(), destination.format())
                      .noted(notes(timeline)));
      case MERMAID -> write(PlanSource.mermaid(timeline, framing.moment(timeline)));
      case LATEX -> write(PlanSource.latex(timeline, framing.moment(timeline)));
      case WALK ->
          new WalkExport(query, session.catalog(), opened())
              .write(framing.spot(timeline), destination.file(), terminal);
      case CSV -> {
        Result result = walk.outcome().orThrow().result();
        destination.write(
            terminal,
            out ->
                ResultCsv.GUARDED.write(
                    result, new OutputStreamWriter(out, UTF_8), new Cancellation()));
      }
    }
    return List.of(walk);
  }

  /** Those of the saved walk that is being exported, if it is one. */
  private Map<String, String> notes(Timeline timeline) {
    Landmarks walk = new Landmarks(timeline, 0);
    List<PlacedNote> placed =
        opened().stream()
            .flatMap(it -> it.bookmarks().notes().stream())
            .map(it -> new PlacedNote(walk.find(it.position(), new Cancellation()), it.text()))
            .toList();
    return PlacedNote.byMoment(placed, timeline);
  }

  /** What shows one moment of a saved walk shows the one that was saved. */
  private Timeline resumed(Timeline timeline) {
    Format format = destination.format();
    boolean mayZoom = format.isPicture() || format == Format.WALK;
    return opened()
        .filter(_ -> format != Format.HTML && !range.isGiven())
        .map(walk -> framing.resume(timeline, walk.bookmarks().position(), mayZoom))
        .orElse(timeline);
  }

  /** The statements run in order, so a SET between the two queries gives one query two plans. */
  private List<Walk> exportLastTwo(Session session, String sql) throws IOException {
    List<Statement> statements = Script.split(sql);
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
    Comparison comparison = Comparison.of(walks.getFirst(), walks.getLast(), new Cancellation());
    draw(() -> framing.frame(comparison), () -> range.deck(comparison));
    return walks;
  }

  /** Writes the one moment or the many, as the options ask. */
  private void draw(Supplier<Frame> one, Supplier<Deck> many) throws IOException {
    Format format = destination.format();
    Theme colours = theme == null ? Theme.LIGHT : theme;
    SlideSize usual = format == Format.HTML ? WebPage.USUAL_SIZE : SlideSize.DEFAULT;
    SlideSize slide = size == null ? usual : size;
    if (format == Format.HTML) {
      write(WebPage.of(many.get(), Optional.ofNullable(theme), slide, new Cancellation()));
    } else if (!range.isGiven()) {
      byte[] picture = one.get().picture(format, colours, slide);
      destination.write(terminal, out -> out.write(picture));
    } else {
      FrameFiles frames = new FrameFiles(many.get(), destination.file());
      destination.writing(() -> frames.write(colours, slide, new Cancellation()));
      for (var file : frames.files()) {
        terminal.out().write(file + "\n");
      }
    }
  }

  private void write(String text) throws IOException {
    destination.write(terminal, out -> out.write(text.getBytes(UTF_8)));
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
