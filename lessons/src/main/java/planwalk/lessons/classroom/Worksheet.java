package planwalk.lessons.classroom;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.commonmark.renderer.html.HtmlWriter;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.format.Markdown;
import planwalk.lessons.question.Form;
import planwalk.lessons.question.Problem;
import planwalk.lessons.stage.RowText;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Staged;
import planwalk.lessons.stage.Staging;
import planwalk.planner.outline.Words;

/** A lesson as one page to print, with the small tables that its questions are about. */
public final class Worksheet {
  private static final int MOST_ROWS = 40;
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en">
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
      <style>
      body { font: 11pt/1.45 sans-serif; max-width: 46em; margin: 2em auto; color: #000; background: #fff }
      h2 { break-after: avoid; margin-bottom: .3em }
      pre { white-space: pre-wrap; border-left: 3px solid #999; padding-left: .8em; break-inside: avoid }
      table { display: inline-table; vertical-align: top; border-collapse: collapse; margin: 0 1.5em 1em 0;
        font-size: 9pt; line-height: 1.25; break-inside: avoid }
      figure { margin: 1em 0; break-inside: avoid; font-style: italic }
      img { width: 100%; border: 1px solid #ccc; box-sizing: border-box }
      caption { font-weight: bold; text-align: left; white-space: nowrap }
      th, td { padding: 0 .5em; text-align: left }
      tbody { border-top: 1px solid #999 }
      section { border: 1px solid #666; border-radius: 4px; padding: 0 1em .6em; margin: 1em 0; break-inside: avoid }
      h3 { font-size: 1em; margin: .6em 0 0 }
      section p { margin: .4em 0 }
      p:empty { display: none }
      .option { display: inline-block; margin: .2em 1.5em .2em 0 }
      .step { margin: .3em 0 }
      .short { height: 2.5em }
      .long { height: 9em }
      .answer { font-weight: bold; border-color: #000 }
      </style>
      """;

  /** A moment's picture as SVG, and the sentence that goes with it. */
  public record Figure(String svg, String sentence) {}

  private final Staging staging;
  private final Function<Showing, Figure> figures;
  private final boolean withKey;
  private final Cancellation cancellation;
  private final StringBuilder page = new StringBuilder(HEAD);
  private final HtmlWriter text = new HtmlWriter(page);
  private final Set<List<Object>> printedTables = new HashSet<>();

  private Worksheet(
      Lesson lesson,
      boolean withKey,
      Function<Showing, Figure> figures,
      Cancellation cancellation) {
    this.figures = figures;
    this.staging = new Staging(lesson);
    this.withKey = withKey;
    this.cancellation = cancellation;
  }

  /** The key is the same page with the answers in. Both name their seed. */
  public static String html(
      Lesson lesson,
      boolean withKey,
      Function<Showing, Figure> figures,
      Cancellation cancellation) {
    return new Worksheet(lesson, withKey, figures, cancellation).write(lesson);
  }

  private String write(Lesson lesson) {
    String title = lesson.title() + (withKey ? ": answer key" : "");
    element("title", title);
    element("h1", title);
    element("p", "Sheet " + lesson.seed() + (withKey ? "" : " · Name: " + "_".repeat(40)));
    element("p", lesson.goal());
    for (Lesson.Section section : lesson.sections()) {
      if (!section.title().equals(lesson.title())) {
        element("h2", section.title());
      }
      section.blocks().forEach(this::write);
    }
    return page.append("</html>\n").toString();
  }

  private void write(Block block) {
    switch (block) {
      case Block.Prose prose ->
          page.append(prose.isPrinted() ? Markdown.html(prose.markdown()) : "");
      case Block.Setup _ -> {}
      case Block.Walk walk -> {
        element("pre", walk.sql().text());
        Staged staged = staging.walkAt(walk, cancellation);
        staged.tables().forEach(table -> table(table, staged.walk().settings().rowsPerPage()));
      }
      case Block.Show show when !withKey && followsAQuestion(show) -> {}
      case Block.Show show -> figure(figures.apply(staging.show(show, cancellation)));
      case Block.Question question -> question(Problem.pose(staging, question, cancellation));
    }
  }

  /** On paper, nothing hides a later picture of a walk from a question about it. */
  private boolean followsAQuestion(Block.Show show) {
    int walk = staging.lesson().walkAt(show).orElseThrow().line();
    return staging.lesson().questions().stream()
        .anyMatch(it -> walk < it.line() && it.line() < show.line());
  }

  private void figure(Figure figure) {
    page.append("<figure><img alt=\"\" src=\"data:image/svg+xml;base64,");
    page.append(Base64.getEncoder().encodeToString(figure.svg.getBytes(StandardCharsets.UTF_8)));
    page.append("\">");
    element("figcaption", figure.sentence);
    page.append("</figure>\n");
  }

  private void table(Table table, int rowsPerPage) {
    if (table.rowCount() > MOST_ROWS || !printedTables.add(List.of(table, rowsPerPage))) {
      return;
    }
    page.append("<table>");
    element("caption", table.name());
    row("th", "Page", table.fields().stream().map(Field::name));
    Page rows = table.rows(0, table.rowCount());
    for (int row = 0; row < rows.size(); row++) {
      boolean beginsPage = row % rowsPerPage == 0;
      page.append(beginsPage ? "<tbody>" : "");
      row(
          "td",
          beginsPage ? Integer.toString(row / rowsPerPage + 1) : "",
          rows.row(row).stream().map(RowText::value));
    }
    page.append("</table>\n");
  }

  private void row(String tag, String first, Stream<String> cells) {
    page.append("<tr>");
    Stream.concat(Stream.of(first), cells).forEach(cell -> element(tag, cell));
    page.append("</tr>");
  }

  private void question(Problem problem) {
    Block.Question question = problem.question();
    int number = staging.lesson().questions().indexOf(question) + 1;
    page.append("<section>");
    element("h3", "Question %s (%s)".formatted(number, Words.count(question.points(), "point")));
    element("p", problem.form().asksFirst() ? "" : problem.given());
    page.append(Markdown.html(problem.text()));
    element("p", problem.form().asksFirst() ? problem.given() : "");
    switch (problem.form()) {
      case Form.Pick pick ->
          pick.options().forEach(it -> element("span", "option", "☐ " + it.label()));
      case Form.Order order ->
          order.options().forEach(it -> element("div", "step", "____ " + it.label()));
      case Form.Count _ -> room("short");
      case Form.Rows _, Form.Tuning _ -> room("long");
      case Form.Query query -> {
        if (!query.start().isEmpty()) {
          element("pre", query.start());
        }
        room("long");
      }
    }
    if (withKey) {
      String solution = problem.solution(cancellation);
      element("pre", "answer", problem.inWords(solution));
      element(
          "p",
          question.ask().allowsRetries()
              ? "Other answers may be right too."
              : problem.judge(solution, cancellation).sentence());
      question.why().ifPresent(why -> page.append(Markdown.html(why)));
    }
    page.append("</section>\n");
  }

  private void room(String size) {
    if (!withKey) {
      element("div", size, "");
    }
  }

  private void element(String tag, String content) {
    element(tag, null, content);
  }

  private void element(String tag, @Nullable String style, String content) {
    page.append('<')
        .append(tag)
        .append(style == null ? "" : " class=\"" + style + "\"")
        .append('>');
    text.text(content);
    page.append("</").append(tag).append(">\n");
  }
}
