package planwalk.planner.session;

import java.util.List;
import java.util.Optional;
import planwalk.executor.Result;
import planwalk.planner.explain.Stats;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;

/** The result of SHOW, in PostgreSQL's layout. */
final class SettingsTable {
  private SettingsTable() {}

  /** One setting's value, or a row for every setting. */
  static Reply show(Settings settings, Optional<Setting> one) {
    List<Setting> all = List.of(Setting.values());
    Result result =
        one.isPresent()
            ? TextTable.of(List.of(one.get().sqlName()), List.of(List.of(settings.show(one.get()))))
            : TextTable.of(
                List.of("name", "setting", "description"),
                List.of(
                    all.stream().map(Setting::sqlName).toList(),
                    all.stream().map(settings::show).toList(),
                    all.stream().map(Setting::meaning).toList()));
    return new Reply.Rows(result, Stats.NONE);
  }
}
