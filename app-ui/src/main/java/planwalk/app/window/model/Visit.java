package planwalk.app.window.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import planwalk.app.state.WindowState.Walked;
import planwalk.app.state.WindowState.Work;
import planwalk.planner.session.Script;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.visualizer.timeline.Moment;

/**
 * A dataset, with a text and settings as the user left them.
 *
 * @param again the latest query, if any, to walk without repeating the statements around it
 * @param moment where its walk was left, unless that had not finished
 */
public record Visit(
    Database database,
    String text,
    Settings settings,
    List<Statement> again,
    Optional<Moment> moment) {
  /** With nothing run yet. */
  public Visit(Database database, String text, Settings settings) {
    this(database, text, settings, List.of(), Optional.empty());
  }

  /** Of a kept script it takes only the last query, so coming back changes no table. */
  public static Visit of(Database database, Work work) {
    Optional<Statement> query =
        work.walk().flatMap(it -> database.lastQuery(Script.split(it.script())));
    return new Visit(
        database,
        work.text(),
        Settings.DEFAULTS.with(work.settings()),
        query.stream().toList(),
        query.flatMap(_ -> work.walk()).map(Walked::moment));
  }

  public Work work() {
    return new Work(
        text,
        changes(settings),
        moment.flatMap(at -> again.stream().findFirst().map(it -> new Walked(it.script(), at))));
  }

  /** Those that differ from the defaults, by name. */
  static Map<String, String> changes(Settings settings) {
    Map<String, String> changed = new TreeMap<>();
    for (Setting setting : Setting.values()) {
      if (!settings.show(setting).equals(Settings.DEFAULTS.show(setting))) {
        changed.put(setting.sqlName(), settings.show(setting));
      }
    }
    return changed;
  }
}
