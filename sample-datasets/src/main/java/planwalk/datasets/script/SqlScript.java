package planwalk.datasets.script;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import planwalk.datasets.input.Input;
import planwalk.datasets.input.Progress;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Position;
import planwalk.planner.session.Script;

/** A script that makes and fills tables. */
public final class SqlScript {
  private static final Pattern CREATE_TABLE =
      Pattern.compile("^\\h*create\\s+table\\b", Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);
  private static final Pattern COPY_IN =
      Pattern.compile(
          "^\\h*\\\\?copy\\s.*\\sfrom\\s", Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

  private final Input input;
  private final String text;
  private final Optional<Path> file;
  private final Progress progress;

  private SqlScript(Input input, String text, Optional<Path> file, Progress progress) {
    this.input = input;
    this.text = text;
    this.file = file;
    this.progress = progress;
  }

  /** Reads a script. Its COPY statements may read the files that lie beside {@code file}. */
  public static SqlScript read(Input input, Reader reader, Optional<Path> file, Progress progress)
      throws IOException {
    return new SqlScript(input, whole(input, reader), file, progress);
  }

  /** Whether SQL is there to load data, and not to ask anything. */
  public static boolean isData(String sql) {
    return COPY_IN.matcher(sql).find()
        || (CREATE_TABLE.matcher(sql).find()
            && Script.split(sql).stream()
                .noneMatch(
                    it -> it.text().matches("(?is)(select(?! pg_catalog)|with|explain)\\b.*")));
  }

  public boolean createsTables() {
    return CREATE_TABLE.matcher(text).find();
  }

  /**
   * Runs it, and returns notes on what was left out or changed. After an error the catalog is half
   * changed, and must be thrown away.
   *
   * @param beforeCreating is told the name of each table that the script is about to create
   */
  public List<String> run(Catalog catalog, ScriptMemory memory, Consumer<String> beforeCreating) {
    ScriptDatabase database = new ScriptDatabase(input, catalog, memory, progress.cancellation());
    ScriptCursor cursor = new ScriptCursor(text);
    Translator translator =
        new Translator(database, new Copy(database, cursor, file, progress), beforeCreating);
    for (Sentence sentence = cursor.next(); sentence != null; sentence = cursor.next()) {
      progress.reached(cursor.share());
      translator.run(sentence);
    }
    translator.finish();
    return database.notes();
  }

  static String whole(Input input, Reader reader) throws IOException {
    StringBuilder text = new StringBuilder();
    char[] buffer = new char[1 << 16];
    for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
      // The builder doubles, in two bytes a character at worst.
      input.requireRoom(4L * text.length());
      text.append(buffer, 0, count);
    }
    int bad = text.indexOf("" + Input.BAD_BYTE);
    if (bad >= 0) {
      throw input.notUtf8(Position.of(text.substring(0, bad), bad).line());
    }
    return text.toString();
  }
}
