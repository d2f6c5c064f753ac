package planwalk.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
  private static final String JOIN =
      "SELECT s.name FROM student s LEFT JOIN enrolled e ON e.student_id = s.id";
  private static final String FORMULAS =
      """
      SELECT * FROM (VALUES
        ('=1+1', -5), ('+49 30', -1.5), ('-2+3', 1), ('@SUM(A1)', 2), (' =1', 3), ('''=1', 4),
        ('''quoted''', 5), ('-7', 6), ('a;=1', 7), ('＝1', NULL)) v ("=name", n)
      """;

  @TempDir Path folder;

  @Test
  void noCellIsAFormulaAndNegativeNumbersStayNumbers() {
    Path file = folder.resolve("t.csv");
    String expected =
        """
        '=name,n
        '=1+1,-5.0
        '+49 30,-1.5
        '-2+3,1.0
        '@SUM(A1),2.0
        ' =1,3.0
        ''=1,4.0
        'quoted',5.0
        -7,6.0
        "a;=1",7.0
        '＝1,
        """;

    assertThat(Exported.to(file, FORMULAS).err()).isEmpty();
    assertThat(file).hasContent(expected);
    assertThat(Exported.by("run", "--format=csv", FORMULAS).out()).isEqualTo(expected);
    assertThat(Exported.by("run", "--format=raw", FORMULAS).out())
        .startsWith("=name,n\n=1+1,-5.0\n");
  }

  @Test
  void aRoundTripGivesEveryValueBack() {
    Path file = folder.resolve("t.csv");
    String sql =
        FORMULAS + "UNION ALL VALUES ('', 0), (NULL, NULL), ('\\N', 0), ('a,\"b\"\n=c', 0)";
    Exported.to(file, sql);

    Exported loaded = Exported.by("run", "--data=" + file, "TABLE t");
    assertThat(loaded.out()).isEqualTo(Exported.by("run", sql).out());
    assertThat(loaded.err()).contains("7 values lose an apostrophe");
  }

  @Test
  void aFailedQueryLeavesTheEarlierRows() throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), "earlier");

    assertThat(Exported.to(file, "SELECT 1 / (id - id) FROM student").err()).contains("22012");
    assertThat(file).hasContent("earlier");
  }

  @Test
  void aRangeIsNumberedFramesOfItsMoments() {
    Exported frames =
        Exported.to(folder.resolve("join.svg"), "--from=choose:last", "--to=run:1", JOIN);
    Exported.to(folder.resolve("one.svg"), "--at=run:0", JOIN);

    assertThat(frames.out().lines()).hasSize(3).last().asString().endsWith("join-003.svg");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("join-001.svg", "join-002.svg", "join-003.svg", "one.svg");
    assertThat(folder.resolve("join-002.svg")).hasSameBinaryContentAs(folder.resolve("one.svg"));
  }

  @Test
  void aRangeCanBeOfAComparisonOrOfEvents() {
    Path file = folder.resolve("f.svg");

    assertThat(Exported.to(file, "--compare", "--to=compare:1", JOIN + ";" + JOIN).out())
        .hasLineCount(2);
    assertThat(Exported.to(file, "--from=event:7", "--to=event:4", JOIN).out()).hasLineCount(4);
  }

  @Test
  void aPictureInvitesNoClick() {
    assertThat(Exported.by("export", "--format=svg", "--at=overview", JOIN).out())
        .contains("The whole run")
        .doesNotContainIgnoringCase("click");
    assertThat(Exported.by("export", "--format=svg", "--at=rewrite:0", JOIN).out())
        .contains("Left join")
        .doesNotContainIgnoringCase("click");
  }

  @Test
  void printsAPlanAsMermaid() {
    assertThat(Exported.by("export", "--format=mermaid", "--at=rewrite:0", JOIN).out())
        .isEqualTo(
            """
            flowchart BT
              n1["<b>Project</b><br>s.name"]
              n2["<b>Left join</b><br>e.student_id = s.id"]
              n3["<b>Scan student</b><br>s.id, s.name, s.year, s.dept_id, s.advisor_id, s.gpa"]
              n3 --> n2
              n4["<b>Scan enrolled</b><br>e.student_id, e.course_id, e.grade"]
              n4 --> n2
              n2 --> n1
            """);
  }

  @Test
  void mermaidsSpecialsStayText() {
    String sql =
        "SELECT 1 FROM student WHERE name = '\"]</b>#35; `_x_` %%{ $$ direction TB\nwww.x fa:fa-x'";

    assertThat(Exported.by("export", "--format=mermaid", sql).out())
        .contains(
            "'#34;#93;#60;/b#62;#35;35#59; #96;#95;x#95;#96; #37;#37;#123; #36;#8288;#36; direction#32;TB www#46;x fa#58;#8288;fa-x'");
  }

  @Test
  void printsAPlanAsLatex() {
    assertThat(
            Exported.by("export", "--format=latex", "SELECT name FROM student WHERE id = 1").out())
        .isEqualTo(
            """
            % \\usepackage{amsmath,amssymb}
            \\[
            \\begin{aligned}
            & {\\pi}_{\\texttt{name}}\\texttt{(}{\\sigma}_{\\texttt{id = 1}}\\texttt{(student))}
            \\end{aligned}
            \\]
            """);
  }

  @Test
  void texSpecialsStayText() {
    String sql = "SELECT 1 FROM student WHERE name = ']}\\input{x}$&#%_^^5c~'";

    assertThat(Exported.by("export", "--format=latex", sql).out())
        .contains(
            "]\\}\\textbackslash{}input\\{x\\}\\$\\&\\#\\%\\_"
                + "\\textasciicircum{}\\textasciicircum{}5c\\textasciitilde{}");
  }
}
