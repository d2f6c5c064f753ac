package planwalk.visualizer.debug;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import planwalk.executor.Result;
import planwalk.executor.error.Span;
import planwalk.executor.table.Table;
import planwalk.planner.findings.Finding;
import planwalk.planner.lineage.Lineage;
import planwalk.planner.lineage.Verdict;
import planwalk.planner.lineage.Whereabouts;
import planwalk.planner.lineage.Whereabouts.Trail;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;

/** The answers to a debugger's questions, drawn from what has been worked out already. */
public final class Answers {
  private static final int DROPPED = 2;
  private static final String RERUN = "from a rerun with the same result";
  private static final TextStyle REASON = TextStyle.BODY.sized(15);

  private Answers() {}

  public static Exhibit whyHere(Lineage lineage, Result result) {
    String title = "Why is row %s here?".formatted(Words.number(lineage.row() + 1));
    RowCard row =
        RowCard.asked(
            "result", result.fields(), List.of(), lineage.row(), result.row(lineage.row()));
    return switch (lineage) {
      case Lineage.Unknown unknown ->
          unanswered(title, row, unknown.reason(), "There is **no sure answer** for this row.");
      case Lineage.Traced traced -> {
        Caption caption =
            new Caption(title, traced.restsOnOrder() ? RERUN : "", story(traced), Shape.NO_NODE);
        yield new Exhibit(caption, new LineageScene(row, traced), Span.NONE);
      }
    };
  }

  private static Narration story(Lineage.Traced lineage) {
    List<String> made = counts(lineage, false);
    List<String> tested = counts(lineage, true);
    Narration words =
        made.isEmpty()
            ? Narration.of("No table row went into it.")
            : Narration.of("It was made from ").bold(Words.list(made)).then(".");
    if (!tested.isEmpty()) {
      words = words.then(" A test on the way found " + Words.list(tested) + ".");
    }
    return words.then(
        lineage.remarks().stream().limit(2).map(it -> " " + it).collect(Collectors.joining()));
  }

  private static List<String> counts(Lineage.Traced lineage, boolean onlyTested) {
    return lineage.sources().stream()
        .filter(source -> source.onlyTested() == onlyTested)
        .map(source -> Words.count(source.count(), "row") + " of " + source.use())
        .toList();
  }

  public static Exhibit whyMissing(Whereabouts answer, Result result) {
    Table table = answer.table();
    String subject = "row %s of %s".formatted(Words.number(answer.row() + 1), table.name());
    RowCard row =
        RowCard.asked(
            table.name(),
            table.fields(),
            answer.columnsRead(),
            answer.row(),
            table.rows(answer.row(), 1).row(0));
    if (answer.trails().isEmpty()) {
      return unanswered(
          "Where is " + subject + "?",
          row,
          answer.obstacle(),
          "This row has **no trail** to follow.");
    }
    // What only a subquery reads does not make a row present, so the main query's trails decide.
    boolean inSubquery = answer.trails().getFirst().isInSubquery();
    List<Trail> deciding =
        answer.trails().stream().filter(it -> it.isInSubquery() == inSubquery).toList();
    Trail main = deciding.stream().min(Comparator.comparingInt(Answers::precedence)).orElseThrow();
    boolean isMissing = precedence(main) == DROPPED;
    Caption caption =
        new Caption(
            (isMissing ? "Why is %s missing?" : "Where is %s?").formatted(subject),
            answer.restsOnOrder() ? RERUN : "",
            story(main, answer.trails().size()),
            main.end().operator().id());
    return new Exhibit(
        caption,
        new TrailScene(row, answer.trails(), result),
        isMissing ? main.end().span() : Span.NONE);
  }

  /** A row is missing only if no trail brings it to the result, or might. */
  private static int precedence(Trail trail) {
    return switch (trail.end().kind()) {
      case ARRIVED -> 0;
      case UNKNOWN -> 1;
      case FILTERED, NO_PARTNER, MATCHED, CUT_BY_LIMIT, REMOVED_BY_EXCEPT, NOT_IN_BOTH -> DROPPED;
      case ONLY_TESTED, MARKED -> 3;
    };
  }

  private static Narration story(Trail trail, int trails) {
    Verdict end = trail.end();
    String operator = end.operator().title().toLowerCase(Locale.ROOT);
    Narration words =
        Narration.of(
            trails == 1
                ? "It "
                : "The plan reads this table %s. As %s, it "
                    .formatted(trails == 2 ? "twice" : trails + " times", trail.use()));
    Narration stopped = words.then("gets as far as the ").bold(operator, Tone.ERROR);
    return switch (end.kind()) {
      case ARRIVED -> words.then("is ").bold("not missing", Tone.MATCH).then(". " + end.sentence());
      case UNKNOWN ->
          words
              .then("reaches the ")
              .bold(operator)
              .then(", and from there on no answer would be sure.");
      case ONLY_TESTED, MARKED ->
          words
              .then("is ")
              .bold("only tested against")
              .then(", so none of its values goes into the result.");
      case FILTERED -> {
        Verdict.Check check = end.check().orElseThrow();
        yield stopped
            .then(", where ")
            .bold(brief(check.filled()))
            .then(" is ")
            .bold(check.truth().name(), TrailScene.tone(check.truth()))
            .then("." + end.cause().map(it -> " " + it.sentence()).orElse(""));
      }
      case NO_PARTNER ->
          stopped
              .then(", where it has ")
              .bold("no partner")
              .then("." + end.cause().map(it -> " " + it.sentence()).orElse(""));
      case MATCHED ->
          stopped
              .then(", which keeps only rows without a match, and it ")
              .bold("has one")
              .then(".");
      case CUT_BY_LIMIT -> stopped.then(", and is ").bold("not among the rows kept").then(".");
      case REMOVED_BY_EXCEPT ->
          stopped.then(", whose right side has ").bold("an equal row").then(".");
      case NOT_IN_BOTH -> stopped.then(", whose other side has ").bold("no equal row").then(".");
    };
  }

  private static String brief(String predicate) {
    return predicate.length() <= 60 ? predicate : "its condition";
  }

  private static Exhibit unanswered(String title, RowCard row, String reason, String summary) {
    Picture picture =
        (width, height) -> {
          Sketch sketch = new Sketch(width, height);
          row.draw(sketch, "row", sketch.area(), 2);
          sketch.paragraph(
              "reason",
              sketch.area().below(3 * RowCard.PITCH).inset(6, 0),
              reason,
              REASON,
              Ink.TEXT);
          return sketch.scene();
        };
    return new Exhibit(
        new Caption(title, "", Narration.marked(summary), Shape.NO_NODE), picture, Span.NONE);
  }

  /** Each finding, with the moment that shows it. */
  public static Exhibit findings(List<Finding> findings, Timeline timeline) {
    Narration words =
        findings.isEmpty()
            ? Narration.of("Nothing in this run calls for a second look.")
            : Narration.of("This run has ")
                .bold(Words.count(findings.size(), "finding"))
                .then(". Beside each is the moment that shows it.");
    Picture picture =
        (width, height) -> {
          Sketch sketch = new Sketch(width, height);
          List<Stack.Part> parts =
              findings.stream().map(it -> finding(it, timeline.momentOf(it), width)).toList();
          Stack.draw(sketch, "finding", sketch.area(), parts, 18, "finding");
          return sketch.scene();
        };
    return new Exhibit(new Caption("Findings", "", words, Shape.NO_NODE), picture, Span.NONE);
  }

  private static Stack.Part finding(Finding finding, Moment moment, double width) {
    double indent = 16;
    double heading = 26;
    Stack.Part sentence = Stack.paragraph(finding.sentence(), REASON, Ink.TEXT, width - indent);
    return new Stack.Part(
        heading + sentence.height(),
        (sketch, key, area) -> {
          Ink bar = finding.kind().changesTheAnswer() ? Ink.ERROR : Ink.LINE;
          sketch.add(key, Box.of(area.column(0, 4), bar, Ink.NONE).rounded(2));
          Rect line = new Rect(area.x() + indent, area.y(), area.width() - indent - 100, heading);
          sketch.text(
              key + "/title",
              line,
              finding.title(),
              TextStyle.LABEL.sized(16),
              Ink.TEXT,
              Align.LEFT);
          sketch.text(
              key + "/moment",
              new Point(area.right() - 1, line.centerY()),
              moment.toString(),
              TextStyle.CODE,
              Ink.MUTED,
              Align.RIGHT);
          sentence.painter().draw(sketch, key + "/sentence", area.after(indent).below(heading));
        });
  }
}
