package planwalk.planner.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planwalk.executor.Result;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.explain.Stats;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;

/** The result of SHOW, in PostgreSQL's layout. */
final class SettingsTable {
  private SettingsTable() {}

  /** One setting's value, or a row for every setting. */
  static Reply show(Settings settings, Optional<Setting> one) {
    if (one.isPresent()) {
      Vector value = column(List.of(one.get()), settings::show);
      return rows(List.of(one.get().sqlName()), Page.of(value));
    }
    List<Setting> all = List.of(Setting.values());
    return rows(
        List.of("name", "setting", "description"),
        Page.of(
            column(all, Setting::sqlName),
            column(all, settings::show),
            column(all, Setting::meaning)));
  }

  private static Vector column(List<Setting> rows, Function<Setting, String> text) {
    VectorBuilder column = new VectorBuilder(Type.TEXT, rows.size());
    rows.forEach(setting -> column.append(text.apply(setting)));
    return column.build();
  }

  private static Reply rows(List<String> headings, Page page) {
    List<Field> fields = headings.stream().map(name -> new Field(name, Type.TEXT)).toList();
    return new Reply.Rows(new Result(fields, List.of(page)), Stats.NONE);
  }
}
