package planwalk.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Definition;
import planwalk.executor.table.Table;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;

/**
 * The Chinook music store. It comes as an HSQLDB script, which has a statement on each line and
 * names such as {@code "InvoiceLine"}, which here is {@code invoice_line}.
 */
final class Chinook {
  private static final String SCHEMA = "\"chinook\".";
  private static final Pattern NAME = Pattern.compile("\"(\\w+)\"");
  private static final Pattern INSERT = Pattern.compile("INSERT INTO \"chinook\"\\.(\\S+) VALUES");
  private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

  private Chinook() {}

  static List<Table> tables() {
    StringBuilder schema = new StringBuilder();
    Map<String, StringJoiner> rows = new LinkedHashMap<>();
    for (String line : script().lines().filter(it -> it.contains(SCHEMA)).toList()) {
      Matcher insert = INSERT.matcher(line);
      if (insert.lookingAt()) {
        rows.computeIfAbsent(insert.group(1), _ -> new StringJoiner(","))
            .add(unescaped(line.substring(insert.end())));
      } else {
        schema.append(renamed(line.replace(SCHEMA, "").replace("MEMORY ", ""))).append(";\n");
      }
    }
    Catalog catalog = new Catalog(List.of());
    Session session = new Session(catalog, Settings.DEFAULTS);
    Script.split(schema.toString()).forEach(it -> session.execute(it, new Cancellation()));
    // The rows are always the same, so a test checks their constraints and loading does not.
    List<Table> declared = catalog.tables();
    declared.forEach(table -> catalog.put(table.with(Definition.NONE)));
    rows.forEach(
        (table, values) ->
            session.execute(
                Statement.of("INSERT INTO " + renamed(table) + " VALUES " + values),
                new Cancellation()));
    return declared.stream()
        .map(table -> catalog.find(table.name()).orElseThrow().with(table.definition()))
        .toList();
  }

  private static String renamed(String sql) {
    return NAME.matcher(sql)
        .replaceAll(
            name -> name.group(1).replaceAll("(?<=[a-z])(?=[A-Z])", "_").toLowerCase(Locale.ROOT));
  }

  private static String unescaped(String values) {
    return ESCAPE
        .matcher(values)
        .replaceAll(
            code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
  }

  private static String script() {
    try (InputStream bytes = requireNonNull(Chinook.class.getResourceAsStream("/chinook.script"))) {
      return new String(bytes.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
