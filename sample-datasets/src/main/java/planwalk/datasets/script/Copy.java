package planwalk.datasets.script;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import planwalk.datasets.input.Input;
import planwalk.datasets.input.Progress;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Table;
import planwalk.planner.session.Reply;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.Token;

/** Carries out a COPY, whose rows follow it in the script or lie in a file beside the script. */
final class Copy {
  private static final String END_OF_ROWS = "\\.";

  /** Rows wait in a table of this name, so that an INSERT can give them defaults and checks. */
  private static final String STAGING = "rows being copied";

  private final ScriptDatabase database;
  private final ScriptCursor cursor;
  private final Optional<Path> script;
  private final Progress progress;

  Copy(ScriptDatabase database, ScriptCursor cursor, Optional<Path> script, Progress progress) {
    this.database = database;
    this.cursor = cursor;
    this.script = script;
    this.progress = progress;
  }

  /** Returns the name of the table. */
  String run(Sentence copy) {
    int name = copy.lastPart(copy.past(0, "\\") + 1);
    int from = copy.has(name + 1, "(") ? copy.next(name + 1) : name + 1;
    boolean isInline = copy.has(from + 1, "stdin");
    if (!copy.has(from, "from") || !(isInline || copy.get(from + 1).kind() == Token.Kind.STRING)) {
      throw refusal(copy, "a COPY that is not FROM stdin or FROM a file");
    }
    String target = Keywords.quoted(copy.get(name).value());
    String columns = copy.sql(name + 1, from);
    String selected = columns.isEmpty() ? "*" : copy.sql(name + 2, from - 1);
    Reply.Rows none =
        (Reply.Rows)
            database.execute(copy.line(), "SELECT %s FROM %s LIMIT 0".formatted(selected, target));
    CopyRows rows =
        new CopyRows(Table.empty(STAGING, none.result().fields()), options(copy, from + 2));
    database.catalog().put(isInline ? inline(copy, rows) : fromFile(copy, from + 1, rows));
    database.execute(
        copy.line(), "INSERT INTO %s %s SELECT * FROM \"%s\"".formatted(target, columns, STAGING));
    database.catalog().remove(STAGING);
    return copy.get(name).value();
  }

  private CopyRows.Options options(Sentence copy, int first) {
    Map<String, String> given = new HashMap<>();
    for (int at = first; at < copy.size(); at++) {
      Token option = copy.get(at);
      if (option.isAny("delimiter", "delimiters", "null", "quote", "encoding")) {
        at = copy.past(at + 1, "as");
        given.put(option.is("delimiters") ? "delimiter" : option.value(), copy.get(at).value());
      } else if (option.is("csv") || option.value().equals("csv")) {
        given.put("csv", "");
      } else if (option.is("header") && !copy.has(at + 1, "false|off")) {
        given.put("header", "");
      } else if (!copy.has(at, "with|using|(|)|,|format|text|header|true|on|false|off")) {
        throw refusal(copy, "the COPY option " + option.value());
      }
    }
    boolean isCsv = given.containsKey("csv");
    String delimiter = given.getOrDefault("delimiter", isCsv ? "," : "\t");
    String quote = given.getOrDefault("quote", "\"");
    if (delimiter.length() != 1 || quote.length() != 1 || quote.equals(delimiter)) {
      throw refusal(copy, "a delimiter or quote that is not one character of its own");
    }
    return new CopyRows.Options(
        isCsv,
        delimiter.charAt(0),
        quote.charAt(0),
        given.getOrDefault("null", isCsv ? "" : "\\N"),
        given.containsKey("header"));
  }

  private Table inline(Sentence copy, CopyRows rows) {
    cursor.nextLine();
    long firstLine = cursor.line();
    double start = cursor.share();
    StringBuilder block = new StringBuilder();
    for (String line = cursor.nextLine(); !END_OF_ROWS.equals(line); line = cursor.nextLine()) {
      if (line == null) {
        throw database
            .input()
            .error(SqlState.BAD_COPY_FILE_FORMAT, copy.line(), "the rows of this COPY never end")
            .withHint("A line of \\. ends them. The file may have been cut short.");
      }
      block.append(line).append('\n');
    }
    return rows.read(
        database.input(), block.toString(), firstLine, progress.between(start, cursor.share()));
  }

  /** Only the file's own name counts: the folder in a script is that of its author's machine. */
  private Table fromFile(Sentence copy, int path, CopyRows rows) {
    String name = copy.get(path).value().replaceFirst("(?s).*[/\\\\:]", "");
    Path file =
        script
            .map(it -> it.resolveSibling(name))
            .filter(it -> Files.isRegularFile(it, LinkOption.NOFOLLOW_LINKS))
            .orElseThrow(
                () ->
                    database
                        .input()
                        .error(SqlState.UNDEFINED_FILE, copy.line(), "there is no file " + name)
                        .withHint("Put it in the same folder as the script."));
    Input input = new Input(file.toString());
    try (Reader reader = Input.decode(Files.newInputStream(file))) {
      String text = SqlScript.whole(input, reader).replaceFirst("^\uFEFF", "");
      return rows.read(input, text, 1, progress.between(cursor.share(), cursor.share()));
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  private SqlException refusal(Sentence copy, String feature) {
    return database.input().error(copy.line(), SqlException.unsupported(feature));
  }
}
