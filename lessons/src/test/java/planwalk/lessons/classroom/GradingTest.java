package planwalk.lessons.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planwalk.lessons.Lessons.NEVER;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.lessons.Lessons;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.stage.TimeLimit;

class GradingTest {
  static final LessonFile LESSON =
      Lessons.file(
          """
          ```vary
          most: 1..20
          ```
          The first {{most}} <script>students</script>: see ![this](http://example.invalid/a.png).
          ```walk
          SELECT '<b>' FROM student WHERE id <= {{most}}
          ```
          ```question count
          ask: rows
          why: Ids have no gaps.
          ```
          ```show
          the end
          ```
          ```question names
          ask: query
          points: 3
          text: List the *names*.
          solution: SELECT name FROM student
          ```
          """);
  private static final Block.Question COUNT = LESSON.read(1).questions().getFirst();
  private static final Block.Question NAMES = LESSON.read(1).questions().getLast();

  @TempDir Path folder;

  private static Progress rightCount(String student, long seed) {
    String most = String.valueOf(LESSON.read(seed).numbers().get("most"));
    return Progress.start(LESSON, seed).by(student).answered(COUNT, most, true);
  }

  @Test
  void marksAreRecomputedAndNoHandInStopsTheRest() throws IOException {
    rightCount("Ada", 1)
        .answered(NAMES, "SELECT s.name FROM student s", false)
        .write(folder.resolve("a.handin"));
    Progress.start(LESSON, 2)
        .by("=1+1")
        .answered(COUNT, "99", true)
        .answered(NAMES, "SELECT max(i::text) FROM generate_series(1, 99999999999) g(i)", true)
        .write(Files.createDirectory(folder.resolve("b")).resolve("work.txt"));
    rightCount("Cleo, C.", 1).write(folder.resolve("c.handin"));
    Files.writeString(
        folder.resolve("d.handin"), Files.readString(folder.resolve("a.handin")).substring(0, 50));
    var other =
        new LessonFile("other", LESSON.text().replace("# Test", "# Other"), Optional.empty());
    Progress.start(other, 3).write(folder.resolve("e.handin"));
    Files.writeString(folder.resolve("f.handin"), "{\"format\": 2}");

    Gradebook book = Gradebook.of(LESSON, folder, new TimeLimit(Duration.ofSeconds(2)), NEVER);
    StringWriter csv = new StringWriter();
    book.write(csv);
    book.writeTallies(csv);
    assertThat(csv.toString())
        .isEqualTo(
            """
            Student,File,Points,Out of,count,names,Notes
            Ada,a.handin,4,4,1,3,It has the same seed as c.handin.
            '=1+1,b/work.txt,0,4,0,0,It says that it was right on count and names.
            "Cleo, C.",c.handin,1,4,1,"",It has the same seed as a.handin.
            Question,Missed,Wrong,Unanswered,Hand-ins
            names,2,1,1,3
            count,1,1,0,3
            """);
    assertThat(book.rejected())
        .containsExactly(
            new Gradebook.Rejected("d.handin", "it is damaged, or is not a hand-in"),
            new Gradebook.Rejected("e.handin", "it is for another lesson, \"Other\""),
            new Gradebook.Rejected("f.handin", "it needs a newer Planwalk"));
    assertThat(book.summary())
        .isEqualTo("Graded 3 hand-ins. Most often missed: names (2), count (1).");
  }

  /** This text and these numbers are in students' hands. They must never need to change. */
  @Test
  void aHandInOfTheFirstFormatGetsTheSameMarks() throws IOException {
    Files.writeString(
        folder.resolve("old.handin"),
        """
        {"format":1,"lesson":{"name":"test","title":"Test","fingerprint":"0"},"student":"Ada","seed":42,
         "section":0,"answers":{"count":{"text":"18","right":true,"tries":1}},"drafts":{"names":"SEL"}}""");
    assertThat(LESSON.read(42).numbers()).containsEntry("most", "18");
    Gradebook.Marked marked = Gradebook.of(LESSON, folder, NEVER).students().getFirst();
    assertThat(marked.right()).containsExactly("count");
    assertThat(marked.edited()).isTrue();
  }

  @Test
  void aPredictionCountsAsFirstGivenAndAQueryAtItsBest() {
    Progress work =
        Progress.start(LESSON)
            .answered(COUNT, "1", false)
            .answered(COUNT, "2", true)
            .answered(NAMES, "a", false)
            .answered(NAMES, "b", true)
            .answered(NAMES, "c", false);
    assertThat(work.answer("count")).contains(new Progress.Answer("1", false, 2));
    assertThat(work.answer("names")).contains(new Progress.Answer("b", true, 3));
  }

  @Test
  void progressComesBackAndADamagedFileIsKept() throws IOException {
    ProgressStore store = new ProgressStore(folder.resolve("new"));
    assertThat(store.load(LESSON)).isEmpty();
    Progress work = rightCount("Zoë", 5).at(1).drafted("names", "SELECT\n\"");
    store.save(LESSON, work);
    assertThat(store.load(new LessonFile("test", LESSON.text() + "More.", Optional.empty())))
        .contains(work);

    try (var files = Files.list(store.folder())) {
      Files.writeString(files.findFirst().orElseThrow(), "{");
    }
    assertThatThrownBy(() -> store.load(LESSON)).hasMessageContaining("has been kept as");
    store.save(LESSON, work);
    assertThat(store.folder().toFile().list()).hasSize(2);
  }

  @Test
  void onlyTheKeyHasTheAnswersAndNeitherSheetRunsOrLoadsAnything() {
    String sheet = Worksheet.html(LESSON.read(1), false, _ -> new Worksheet.Figure("", ""), NEVER);
    String key = Worksheet.html(LESSON.read(1), true, _ -> new Worksheet.Figure("", ""), NEVER);
    assertThat(sheet)
        .contains("List the <em>names</em>.", "<td>Cleo</td>")
        .doesNotContain("SELECT name", "no gaps", "<figure");
    assertThat(key)
        .contains(
            "SELECT name",
            "no gaps",
            "<figure",
            "answer\">" + LESSON.read(1).numbers().get("most") + "<");
    assertThat(sheet + key)
        .contains("&lt;script&gt;")
        .doesNotContain("<script", "<b>", "<img src", "example.invalid");
  }
}
