package planwalk.lessons.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Index;
import planwalk.executor.table.Table;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.Keywords;

/** Writes as SQL what a student has changed with the window's controls. */
public final class Differences {
  private Differences() {}

  /** A line for each setting that differs. The number of threads changes no walk. */
  public static String settings(Settings from, Settings to) {
    StringBuilder sql = new StringBuilder();
    for (Setting setting : Setting.values()) {
      if (setting != Setting.THREADS && !to.show(setting).equals(from.show(setting))) {
        sql.append(set(setting, to.show(setting))).append(";\n");
      }
    }
    return sql.toString();
  }

  /** A line for each index and placement that differs, in the tables that both have. */
  public static String layout(Catalog from, Catalog to) {
    List<String> statements = new ArrayList<>();
    for (Table table : to.tables()) {
      from.find(table.name()).ifPresent(before -> addLayout(before, table, statements));
    }
    return statements.stream().map(it -> it + ";\n").collect(Collectors.joining());
  }

  private static void addLayout(Table before, Table table, List<String> statements) {
    String name = Keywords.quoted(table.name());
    for (Index index : before.indexes()) {
      if (!table.indexes().contains(index)) {
        statements.add("DROP INDEX " + Keywords.quoted(index.name()));
      }
    }
    for (Index index : table.indexes()) {
      if (!before.indexes().contains(index)) {
        statements.add(
            "CREATE %sINDEX %s ON %s %s%s"
                .formatted(
                    index.unique() ? "UNIQUE " : "",
                    Keywords.quoted(index.name()),
                    name,
                    TableSql.names(table, index.columns()),
                    index.declaredFanOut().stream()
                        .mapToObj(it -> " WITH (fanout = " + it + ")")
                        .collect(Collectors.joining())));
      }
    }
    table.indexes().stream()
        .filter(it -> it.columns().equals(table.clusteredKey()) && !before.isClustered(it))
        .limit(1)
        .forEach(it -> statements.add("CLUSTER " + name + " USING " + Keywords.quoted(it.name())));
    if (!table.placement().equals(before.placement())) {
      statements.add(TableSql.placing(table, table.placement()));
    }
  }

  public static String set(Setting setting, String value) {
    return "SET %s = %s"
        .formatted(setting.sqlName(), value.matches("\\d+") ? value : "'" + value + "'");
  }
}
