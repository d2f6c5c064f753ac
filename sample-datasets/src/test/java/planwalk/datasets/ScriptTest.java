package planwalk.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.datasets.input.Progress;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;

class ScriptTest {
  private static final String DUMP =
      """
      -- PostgreSQL database dump
      \\restrict abc
      SET client_encoding = 'UTF8';
      SELECT pg_catalog.set_config('search_path', '', false);
      ALTER TABLE ONLY shop.sale DROP CONSTRAINT sale_item_fkey;
      CREATE SCHEMA shop; ALTER TABLE IF EXISTS shop.item ALTER COLUMN id DROP DEFAULT;
      CREATE TYPE shop.size AS ENUM ('S', 'L');
      CREATE FUNCTION shop.f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NEW; END $$;
      CREATE TABLE shop.item (
          id integer DEFAULT nextval('shop.item_id_seq'::regclass) NOT NULL,
          name character varying(20) COLLATE pg_catalog."default" DEFAULT 'x'::character varying,
          size shop.size DEFAULT 'S'::shop.size,
          tags text[],
          added timestamp(0) with time zone
      ) WITH (fillfactor='90');
      ALTER TABLE shop.item OWNER TO postgres;
      COMMENT ON TABLE shop.item IS 'Things; for sale';
      CREATE SEQUENCE shop.item_id_seq START WITH 1;
      CREATE TABLE shop.sale (item integer, paid boolean, total numeric(6,2));
      CREATE VIEW shop.paid AS SELECT sale.item FROM shop.sale WHERE sale.paid;
      COPY shop.item (id, name, size, tags, added) FROM stdin;
      1\tit's\\ta; -- b\\\\N\tS\t{a,b}\t2024-01-31 10:00:00+01
      2\t\t\\N\t\\N\t\\N
      \\.

      COPY shop.sale (paid, item, total) FROM stdin;
      t\t2\t1.5
      \\.
      ALTER TABLE ONLY shop.item
          ADD CONSTRAINT item_pkey PRIMARY KEY (id);
      CREATE INDEX by_name ON shop.item USING gin (name);
      ALTER TABLE ONLY shop.sale
          ADD CONSTRAINT sale_item_fkey FOREIGN KEY (item) REFERENCES shop.item(id) DEFERRABLE;
      GRANT ALL ON SCHEMA shop TO PUBLIC;
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void loadsADump(String lineEnd) throws IOException {
    Dataset shop = load(DUMP.replace("\n", lineEnd));

    assertThat(ask(shop, "SELECT * FROM item"))
        .isEqualTo("[1, it's\ta; -- b\\N, S, {a,b}, 2024-01-31T10:00][2, , null, null, null]");
    assertThat(ask(shop, "SELECT * FROM sale JOIN paid USING (item)")).isEqualTo("[2, true, 1.50]");
    assertThat(shop.tables().getFirst().keys()).hasSize(1);
    assertThat(shop.tables().getLast().foreignKeys()).hasSize(1);
    assertThat(shop.notes())
        .map(note -> note.replaceFirst(".*?sql, ", ""))
        .containsExactly(
            "line 8: each function is left out",
            "line 9: column \"item.size\" is text in place of size",
            "line 9: column \"item.tags\" is text in place of text[]",
            "line 9: column \"item.added\" keeps its times as they are written, without their zone",
            "line 31: the index is left out, because the index method gin is not supported");
  }

  @Test
  void enforcesAListAsPostgresPrintsIt() {
    String script =
        """
        CREATE TABLE public.t (a varchar(6), b character(3) DEFAULT 'x'::bpchar, c integer,
          CHECK (((a)::text = ANY ((ARRAY['Fall'::character varying, 'Spring'])::text[]))),
          CHECK ((c <> ALL (ARRAY[1, 2]))));
        INSERT INTO public.t (a, c) OVERRIDING SYSTEM VALUE VALUES ('Spring', 3);
        INSERT INTO public.t (a, c) VALUES\s""";

    assertThatThrownBy(() -> load(script + "('Summer', 3)")).hasMessageContaining("line 5: row");
    assertThatThrownBy(() -> load(script + "('Fall', 2)")).hasMessageContaining("line 5: row");
  }

  @Test
  void loadsACoursesSchemaAndRowsFromAFolder() throws IOException {
    Files.writeString(
        folder.resolve("data.sql"),
        """
        BEGIN TRANSACTION;
        delete from dept;
        INSERT INTO emp (name, dept) VALUES (N'Mei', 7), ('Omar', NULL); /* before its parent */
        INSERT INTO emp VALUES (10, 'Ada', 7);
        INSERT INTO emp VALUES (DEFAULT, 'Bo', 7);
        INSERT INTO dept VALUES (7, 1);
        COMMIT;
        SELECT * FROM emp
        """);
    Files.writeString(
        folder.resolve("schema.sql"),
        """
        \uFEFFdrop table emp;
        create table emp (id serial primary key, name nvarchar(9) not null,
          dept int references dept on delete set null check (dept > 0));
        create table dept (id int(11) generated always as identity, head int, primary key (id),
          foreign key (head) references emp deferrable initially deferred);
        """);

    Dataset course = Dataset.EMPTY.with(List.of(folder));

    assertThat(ask(course, "SELECT id, name FROM emp"))
        .isEqualTo("[1, Mei][2, Omar][10, Ada][11, Bo]");
    assertThat(course.tables()).allMatch(table -> table.foreignKeys().size() == 1);
  }

  @Test
  void eachInsertSeesTheRowsBeforeIt() throws IOException {
    String next = "INSERT INTO t VALUES ((SELECT max(a) + 1 FROM t));";

    assertThat(
            ask(
                load("CREATE TABLE t (a int); INSERT INTO t VALUES (1);" + next + next),
                "SELECT * FROM t"))
        .isEqualTo("[1][2][3]");
  }

  @Test
  void copiesOnlyFromFilesBesideTheScript() throws IOException {
    Files.writeString(folder.resolve("t.csv"), "a,b\n1,\"\"\n2,\n");
    String script =
        "CREATE TABLE t (a int, b text);\n\\copy t FROM '/home/x/t.csv' WITH (FORMAT csv, HEADER)";

    assertThat(ask(load(script), "SELECT * FROM t")).isEqualTo("[1, ][2, null]");
    Path inner = Files.createDirectory(folder.resolve("inner")).resolve("s.sql");
    Files.writeString(inner, script.replace("/home/x", ".."));
    assertThatThrownBy(() -> Loader.load(inner)).hasMessageEndingWith("there is no file t.csv");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          INSERT INTO t VALUES (1), (1);         | line 2: duplicate key
          INSERT INTO t¶VALUES (1),¶(1 1);       | line 4: syntax error
          COPY t FROM stdin;¶1¶x¶\\.             | line 4: invalid input syntax
          COPY t FROM stdin;¶1¶1¶\\.             | line 2: duplicate key
          COPY t FROM stdin;¶\\351¶\\.           | line 3: the text is not UTF-8
          COPY t FROM stdin;¶\\0¶\\.             | line 3: the text is not UTF-8
          COPY t FROM stdin;¶1                   | line 2: the rows of this COPY never end
          INSERT INTO t VALUES (1);¶INSERT INTO t VALUES (1);¶INSERT INTO t VALUES (2); | line 3: duplicate key
          COPY t FROM PROGRAM 'ls';              | line 2: a COPY that is not FROM
          CREATE TABLE `u` (a int);              | line 2: this is MySQL's dialect
          ROLLBACK;                              | line 2: ROLLBACK is not supported
          INSERT INTO t VALUES ('1);             | line 2: unterminated
          """)
  void namesTheLineOfAFault(String rest, String message) {
    assertThatThrownBy(
            () -> load("CREATE TABLE t (a int PRIMARY KEY);\n" + rest.replace('¶', '\n')))
        .hasMessageContaining("s.sql, " + message);
  }

  @Test
  void aScriptCanAddKeysToTheFilesBeforeIt() throws IOException {
    Path rows = Files.writeString(folder.resolve("t.csv"), "a\n1\n");
    Path keys = Files.writeString(folder.resolve("keys.sql"), "ALTER TABLE t ADD PRIMARY KEY (a)");

    assertThat(Dataset.EMPTY.with(List.of(rows, keys)).tables().getFirst().keys()).hasSize(1);
  }

  @Test
  void replacingATableDropsTheKeysThatReferToIt() {
    Catalog university = Datasets.load("university").catalog();

    Catalog after =
        Intake.into(university, Intake.Clash.REPLACE)
            .paste("student", "name\tscore\nMei\t1,5\n")
            .finish(TypeChoices.NONE, Progress.unwatched())
            .catalog();

    assertThat(after.find("enrolled").orElseThrow().foreignKeys())
        .map(key -> key.parent())
        .containsExactly("course");
    assertThat(university.find("student").orElseThrow().rowCount()).isEqualTo(24);
  }

  @Test
  void escapedBytesInACopyAreUtf8() throws IOException {
    Dataset loaded =
        load(
            "CREATE TABLE t (a text);\nCOPY t FROM stdin;\n\\303\\251\\xc3\\xa9\\101\\\\101\n\\.\n");
    assertThat(ask(loaded, "SELECT a FROM t")).isEqualTo("[ééA\\101]");
  }

  @Test
  void twoFilesCannotBothReplaceOneTable() throws IOException {
    Files.writeString(folder.resolve("student.csv"), "a\n1\n");
    Files.writeString(folder.resolve("student.tsv"), "a\n2\n");
    Intake intake = Intake.into(Datasets.load("university").catalog(), Intake.Clash.REPLACE);

    assertThatThrownBy(() -> intake.load(folder, TypeChoices.NONE, Progress.unwatched()))
        .hasMessageEndingWith("student.tsv: relation \"student\" already exists");
  }

  private Dataset load(String script) throws IOException {
    return Dataset.EMPTY.with(List.of(Files.writeString(folder.resolve("s.sql"), script)));
  }

  private static String ask(Dataset dataset, String sql) {
    Session session = new Session(dataset.catalog(), dataset.settings());
    Result result = ((Reply.Rows) session.execute(Statement.of(sql), new Cancellation())).result();
    return IntStream.range(0, result.rowCount())
        .mapToObj(row -> result.row(row).toString())
        .collect(Collectors.joining());
  }
}
