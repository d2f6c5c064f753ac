package planwalk.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** Opens exported pages in a real browser. None may make a request or have a script error. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WebPageTest {
  private static final String MARK_JOIN =
      "SELECT s.name, s.id IN (SELECT e.student_id FROM enrolled e) FROM student s";
  private static final String AT_REST = "document.getElementById('picture')?.ariaBusy === 'false'";

  @TempDir static Path folder;
  private static Chromium browser;
  private Path page;

  @BeforeEach
  void startBrowser() throws IOException {
    assumeTrue(Chromium.find().isPresent(), "there is no chromium on the PATH to open the page in");
    if (browser == null) {
      browser = new Chromium(Chromium.find().orElseThrow(), folder.resolve("profile"));
    }
  }

  @AfterEach
  void thePageAskedForNothingAndHadNoError() throws IOException {
    if (page != null) {
      browser.await(AT_REST);
      assertThat(browser.requests()).containsExactly(page.toUri().toString());
      assertThat(browser.problems()).isEmpty();
    }
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void stepsThroughEveryMomentWithItsSentence() throws IOException {
    Timeline timeline = timeline();
    open("", MARK_JOIN);

    for (Moment now = timeline.first(); !now.equals(timeline.last()); now = timeline.next(now)) {
      assertThat(moment()).isEqualTo(now.toString());
      assertThat(text("sentence")).isEqualTo(timeline.caption(now).narration().text());
      browser.press("ArrowRight");
    }
    browser.press("ArrowRight");
    assertThat(moment()).isEqualTo(timeline.last().toString());
    assertThat(Files.size(page)).isLessThan(500_000);
  }

  @Test
  void hasTheKeysOfTheWindow() throws IOException {
    Timeline timeline = timeline();
    Moment start = new Moment(Stage.RUN, 0);
    open("#choose:1", MARK_JOIN);

    assertThat(after("Home")).isEqualTo("choose:0");
    assertThat(after("Home")).isEqualTo("rewrite:0");
    assertThat(after("3", "ArrowDown"))
        .isEqualTo("run:" + timeline.chapters(Stage.RUN).get(1).first());
    assertThat(after("ArrowUp", "g", "g", "PageDown"))
        .isEqualTo(timeline.next(start, Grain.PHASE).toString());
    assertThat(after("End")).isEqualTo(timeline.last().toString());

    browser.press("]", "]", "]", " ");
    browser.await("location.hash.startsWith('#choose')");
    browser.press(" ");
    assertThat(text("speed")).isEqualTo("8×");
  }

  @Test
  void paintsWhatThePngHasInBothThemesAndEachNotation() throws IOException {
    open("#run:12", "--theme=light", MARK_JOIN);
    // The slide is 618 px high above its sentence, and is then painted at its own size.
    browser.evaluate("picture.style.height = '618px'");
    assertLooksLike("--at=run:12");

    browser.press("Control+d", "1", "ArrowRight", "v");
    assertLooksLike("--at=rewrite:1", "--theme=dark", "--view=algebra");
  }

  @Test
  void namesAndValuesStayText() throws IOException {
    String value = "</script><script>throw 1</script><b>\"{{data}}<!--";
    String sql =
        "SELECT '%s' AS \"</title>\" FROM department WHERE name <> '%s'".formatted(value, value);
    open("", sql);

    List<String> sentences = new ArrayList<>();
    for (int step = 0; step < 20; step++) {
      browser.press("ArrowRight");
      sentences.add(text("sentence"));
    }
    assertThat(sentences).anyMatch(sentence -> sentence.contains("</script>"));
    assertThat(text("sql")).isEqualTo(sql);
    assertThat(browser.evaluate("document.scripts.length").asInt()).isEqualTo(2);
    assertThat(Files.readString(page)).doesNotContain("throw 1").contains("default-src 'none'");
  }

  @Test
  void aLargeRunHasItsOverviewAndTheChosenStretch() throws IOException {
    String sql =
        """
        SET rows_per_page = 100; SET buffer_pages = 40;
        SELECT count(*) FROM generate_series(1, 40000) a (x) JOIN generate_series(1, 20000) b (x) USING (x)
        """;
    open("#run:0", "--from=event:900", "--to=event:920", sql);

    assertThat(browser.evaluate("document.title").asText()).startsWith("The whole run");
    assertThat(after("+")).isEqualTo("event:900");
    assertThat(after("End")).isEqualTo("event:920");
    assertThat(after("-")).isEqualTo("run:0");
  }

  @Test
  void aSavedWalksNotesAreOnTheirMoments() throws IOException {
    Path file = folder.resolve("noted.html");
    var terminal =
        new Terminal(
            InputStream.nullInputStream(),
            Writer.nullWriter(),
            new PrintWriter(Writer.nullWriter()),
            false);
    Cli.execute(
        terminal,
        "export",
        "-f",
        "src/test/resources/walks/version-1.planwalk",
        "-o",
        file.toString());
    assertThat(file).exists();
    page = file;
    browser.open(page, "#run:0");
    browser.await(AT_REST);

    assertThat(text("note")).startsWith("No note on this moment");
    assertThat(after("u")).startsWith("rewrite:");
    assertThat(text("note")).isEqualTo("The subquery becomes a mark join.");
  }

  private void open(String fragment, String... arguments) throws IOException {
    page = export("walk.html", arguments);
    browser.open(page, fragment);
    browser.await(AT_REST);
  }

  /** The two painters smooth edges in their own ways, so only stark differences count. */
  private void assertLooksLike(String... options) throws IOException {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("--size=1280x720", MARK_JOIN));
    BufferedImage png =
        ImageIO.read(export("slide.png", arguments.toArray(String[]::new)).toFile());
    browser.await(AT_REST);
    BufferedImage shown = browser.screenshot();
    int different = 0;
    for (int y = 0; y < 610; y++) {
      for (int x = 0; x < 1280; x++) {
        different +=
            Math.abs((png.getRGB(x, y) & 0xFF) - (shown.getRGB(x, y) & 0xFF)) > 100 ? 1 : 0;
      }
    }
    assertThat(different).isLessThan(100);
  }

  private static Path export(String name, String... arguments) {
    Path file = folder.resolve(name);
    assertThat(Exported.to(file, arguments).err()).isEmpty();
    return file;
  }

  private static String after(String... keys) throws IOException {
    browser.press(keys);
    return moment();
  }

  private static String moment() throws IOException {
    return browser.evaluate("scrubber.ariaValueText").asText();
  }

  private static String text(String id) throws IOException {
    return browser.evaluate("document.getElementById('" + id + "').textContent").asText();
  }

  private static Timeline timeline() {
    Dataset university = Datasets.load("university");
    Session session = new Session(new Catalog(university.tables()), university.settings());
    return Timeline.of(session.walk(Statement.of(MARK_JOIN), new Cancellation()));
  }
}
