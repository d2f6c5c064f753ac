package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.planner.settings.Setting;
import planwalk.planner.whatif.Tweak;
import planwalk.visualizer.whatif.Supposed;

class WhatIfFormTest extends WorkbenchDriver {
  private static final String JOIN =
      "SELECT s.name FROM student s JOIN enrolled e ON e.student_id = s.id";
  private static final Tweak.NewIndex INDEX = new Tweak.NewIndex("student", "id");

  private final WhatIfForm form = workbench.viewer().whatIf();

  @BeforeEach
  void open() {
    run("RESET ALL");
    run(JOIN);
    form.toggle();
  }

  @Test
  void aCostThatIncludesCpuSaysSo() {
    run("SET shortcuts = on; " + JOIN);
    form.setFrames("10");
    settle();
    assertThat(now().caption().narration().text()).contains("the estimated cost, with CPU, falls");
  }

  @Test
  void thePlanFollowsEachChangeAndGoesBack() {
    Place original = place();
    form.swap();
    settle();
    assertThat(now().held()).isEqualTo("student");
    assertThat(now().estimated()).isEqualTo("22 → 26");
    assertThat(now().moved()).isEqualTo("22 → 26");
    assertThat(place().timeline()).isSameAs(now().timeline());

    form.setFrames("10");
    settle();
    assertThat(form.tweaks().getValue())
        .extracting(Tweak::description)
        .containsExactly("s ⋈ e: block nested loop, holding s", "B = 10");
    assertThat(workbench.viewer().caption().getValue().orElseThrow().narration().text())
        .contains("falls from 22 to 14 pages");
    assertThat(workbench.settings().getValue().show(Setting.BUFFER_PAGES)).isEqualTo("5");
    assertThat(draft.text().get()).isEqualTo(JOIN);

    form.remove(form.tweaks().getValue().getLast());
    settle();
    assertThat(now().estimated()).isEqualTo("22 → 26");
    form.removeAll();
    settle();
    assertThat(place().timeline().walk()).isSameAs(original.timeline().walk());
  }

  @Test
  void aChangeThatIsNotPossibleSaysWhyAndChangesNothing() {
    form.setFrames("2");
    settle();
    assertThat(form.problem().getValue()).contains("buffer_pages");
    form.pin(JoinAlgorithm.INDEX_NESTED_LOOP);
    settle();
    assertThat(form.problem().getValue())
        .startsWith("Not possible: the index nested loop")
        .contains("index");
    assertThat(form.tweaks().getValue()).isEmpty();

    lookUpStudents();
    assertThat(form.problem().getValue()).isEmpty();
    form.remove(INDEX);
    settle();
    assertThat(form.problem().getValue()).isNotEmpty();
    assertThat(form.tweaks().getValue()).hasSize(2);

    run(JOIN);
    assertThat(form.tweaks().getValue()).isEmpty();
    assertThat(now().possibleIndexes()).contains(INDEX);
  }

  @Test
  void theCopiedScriptGivesTheSamePlan() {
    workbench.set(Setting.ROWS_PER_PAGE, "2");
    settle();
    lookUpStudents();
    String moved = now().moved();
    String script = form.script().orElseThrow();

    run("RESET ALL; " + script);
    assertThat(now().join().orElseThrow().winner().algorithm())
        .isEqualTo(JoinAlgorithm.INDEX_NESTED_LOOP);
    assertThat(moved).endsWith("→ " + now().moved());
  }

  @Test
  void applyingRunsOnlyWhatItWrites() {
    run("CREATE TABLE once (n int);\n" + JOIN + "; -- mine");
    form.setFrames("8");
    settle();
    lookUpStudents();
    workbench.applyWhatIf();
    settle();
    assertThat(draft.text().get())
        .isEqualTo(
            """
            CREATE TABLE once (n int);
            SET buffer_pages = 8;
            CREATE INDEX IF NOT EXISTS student_id_idx ON student (id);
            SELECT /*+ joinOptions(s, e, join_strategy='index_nested_loop') */ s.name FROM student s JOIN enrolled e ON e.student_id = s.id; -- mine\
            """);
    assertThat(draft.message().getValue()).isInstanceOf(Message.Notice.class);
    assertThat(form.tweaks().getValue()).isEmpty();

    form.pin(JoinAlgorithm.SORT_MERGE);
    settle();
    workbench.applyWhatIf();
    settle();
    assertThat(draft.text().get()).contains("/*+ joinOptions(s, e, join_strategy='sort_merge') */");
  }

  @Test
  void theOriginalIsComparedWithTheChangedPlan() {
    Place original = place();
    form.pin(JoinAlgorithm.GRACE_HASH);
    settle();
    form.compareWithOriginal();
    settle();
    assertThat(workbench.viewer().comparer().comparison().getValue().orElseThrow().a())
        .isSameAs(original.timeline().walk());
  }

  private void lookUpStudents() {
    form.addIndex(INDEX);
    settle();
    form.pin(JoinAlgorithm.INDEX_NESTED_LOOP);
    settle();
  }

  private Supposed now() {
    return form.supposed().getValue().orElseThrow();
  }
}
