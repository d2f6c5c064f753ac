package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.app.window.data.Importer;
import planwalk.app.window.data.Preview;
import planwalk.app.window.data.RowEditor;
import planwalk.datasets.typing.Reading;
import planwalk.executor.type.Field;

class OwnDataTest extends WorkbenchDriver {
  @TempDir Path folder;

  private final Importer importer = new Importer(workbench);
  private final RowEditor editor = new RowEditor(workbench);

  @Test
  void loadsAFileOnceItsTypesAreSettled() throws IOException {
    open("pets.csv", "name,born,chip\ncat,01/02/2024,007\n");
    Preview preview = importer.preview().getValue().orElseThrow();
    List<Preview.Column> columns = preview.offers().getFirst().columns();
    assertThat(preview.problem().getValue()).isEqualTo("Choose a type for pets.born.");
    assertThat(columns.get(2).outcome().getValue().remark()).contains("line 2", "leading zero");
    confirm();
    assertThat(workbench.catalog().find("pets")).isEmpty();

    columns.get(1).choose().orElseThrow().accept(Optional.of(Reading.MONTH_FIRST));
    assertThat(columns.get(1).outcome().getValue().values()).isEqualTo("2024-01-02");
    confirm();
    assertThat(largeRows()).map(Sheet::size).hasValue("1 row");

    open("q.sql", "SELECT born + 1\r\nFROM pets");
    assertThat(draft.text().get()).isEqualTo("SELECT born + 1\nFROM pets");
    assertThat(answer()).isEqualTo("[2024-01-03]");
  }

  @Test
  void aFolderWithOneBadFileLoadsNothing() throws IOException {
    Files.writeString(folder.resolve("a.csv"), "x,y\n1,2\n");
    Files.writeString(folder.resolve("b.csv"), "x,y\n1,2\n3\n");
    importer.open(List.of(folder));
    settle();

    assertThat(sqlState()).isEqualTo("22P04");
    assertThat(workbench.catalog().find("a")).isEmpty();
  }

  @Test
  void aScriptOfDataIsLoadedAndTheWalkFollows() throws IOException {
    run("SELECT count(*) FROM student");
    open("s.sql", "CREATE TABLE student (id int);\nCOPY student FROM stdin;\n1\n\\.\n");
    confirm();

    assertThat(answer()).isEqualTo("[1]");
  }

  @Test
  void pastesCells() {
    for (int i = 0; i < 2; i++) {
      importer.paste("Name\tMark\r\nMei, L\t1,5\r\nOmar\t\r\n");
      settle();
      confirm();
    }
    run("SELECT count(*), sum(mark) FROM pasted2");

    assertThat(answer()).isEqualTo("[2, 1.5]");
  }

  @Test
  void aPastedColumnKeepsItsCommas() {
    importer.paste("Name\nLin, Mei\nAli, Omar\n");
    settle();
    confirm();
    run("SELECT min(name) FROM pasted");

    assertThat(answer()).isEqualTo("[Ali, Omar]");
  }

  @Test
  void theWalkFollowsAnEditThatKeepsTheConstraints() {
    run("SELECT count(dept_id), min(name) FROM instructor WHERE id = 1 OR id IS NULL");
    editor.edit("instructor");

    set("dept_id", "");
    set("name", "'NULL'");
    assertThat(answer()).isEqualTo("[0, NULL]");
    assertThat(editor.problem().getValue()).isEmpty();
    set("dept_id", "x");
    assertThat(editor.problem().getValue()).contains("row 1, dept_id: invalid input");
    set("dept_id", "999");
    assertThat(editor.problem().getValue()).contains("foreign key");
    assertThat(answer()).isEqualTo("[0, NULL]");
  }

  @Test
  void theGridFollowsAStatementAndKeepsAwkwardText() {
    run("CREATE TABLE t (a int, b text); INSERT INTO t VALUES (1, E'x\\n''\\\\'), (2, '')");
    editor.edit("t");
    run("INSERT INTO t VALUES (3, '''q'''); SELECT string_agg(b, '|' ORDER BY a), sum(a) FROM t");

    set("a", "0");
    assertThat(answer()).isEqualTo("[x\n'\\||'q', 5]");
    editor.deleteRow(0);
    window.runUntilIdle(editor.activity());
    settle();
    assertThat(answer()).isEqualTo("[|'q', 5]");
  }

  @Test
  void makesASmallCopyAndKeepsTheWhole() {
    run("CREATE TABLE n AS SELECT * FROM generate_series(1, 500) g(i); SELECT count(*) FROM n");
    importer.makeSmall();
    settle();
    assertThat(workbench.dataset().getValue()).isEqualTo("university:small");
    assertThat(answer()).isEqualTo("[10]");

    workbench.chooseDataset("university");
    settle();
    assertThat(answer()).isEqualTo("[500]");
  }

  private void set(String column, String text) {
    RowEditor.Grid grid = editor.grid().getValue().orElseThrow();
    editor.set(grid, 0, grid.fields().stream().map(Field::name).toList().indexOf(column), text);
    window.runUntilIdle(editor.activity());
    settle();
  }

  private void open(String name, String text) throws IOException {
    importer.open(List.of(Files.writeString(folder.resolve(name), text)));
    settle();
  }

  private void confirm() {
    importer.confirm();
    settle();
  }

  private String answer() {
    return panels.result().getValue().rows().apply(0).toString();
  }
}
