package planwalk.app.window.view;

import java.util.List;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.help.Tour;
import planwalk.app.window.look.Preferences;
import planwalk.app.window.parts.Controls;

/** The Help menu, and what the tour says. Both name keys as {@link Command} defines them. */
final class HelpMenu extends MenuButton {
  private static final List<Command> ITEMS =
      List.of(Command.COMMANDS, Command.GLOSSARY, Command.TOUR, Command.PAST_QUERIES);

  HelpMenu(Preferences preferences, Actions actions) {
    super("", new FontIcon(Feather.HELP_CIRCLE));
    setId("help");
    setAccessibleText("Help");
    setTooltip(Controls.tooltip("Help"));
    Controls.rigid(Controls.styled(this, "quiet", "no-arrow"));
    Controls.fill(this, ITEMS, Command::help, actions::perform);
    CheckMenuItem motion = new CheckMenuItem(Command.MOTION.help());
    preferences.reducedMotion().subscribe(motion::setSelected);
    motion.setOnAction(_ -> actions.perform(Command.MOTION));
    getItems().addAll(new SeparatorMenuItem(), motion);
  }

  static String sentence(Tour.Stop stop) {
    return switch (stop) {
      case TRANSPORT ->
          "This query is planned already. Press %s to play it, or → and ← to step. The bar at the bottom says what each step does, and why."
              .formatted(Command.PLAY.keyName());
      case STAGES ->
          "A query goes through three stages: it is rewritten, a plan is chosen, and the plan runs on real rows. Press %s, %s or %s to jump to one."
              .formatted(
                  Command.REWRITE.keyName(), Command.CHOOSE.keyName(), Command.RUN.keyName());
      case QUERY ->
          "Type your own SQL in the editor and press %s, or pick one of the Examples. Your tabs and tables will be here next time."
              .formatted(Command.WALK.keyName());
      case SETTINGS ->
          "Change the buffer pages or the join strategy at the top right, and the same query is walked again. Try 3 pages, and watch it spill.";
      case HELP ->
          "Hover over a term for its meaning. %s lists every command with its keys, and %s is the glossary. Lessons has a whole course."
              .formatted(Command.COMMANDS.keyName(), Command.GLOSSARY.keyName());
    };
  }
}
