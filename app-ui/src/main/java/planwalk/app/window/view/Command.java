package planwalk.app.window.view;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import planwalk.visualizer.timeline.Stage;

/**
 * What the user can ask for. Buttons, keys and the list of commands share these, so none can name a
 * wrong key.
 */
enum Command {
  WALK("Run the text and walk its last query", "Shortcut+Enter"),
  ESCAPE("Cancel, or go back", "Esc"),
  EDIT("Edit the text", "Shortcut+E"),
  OPEN("Open SQL, data or a saved walk. Or drop files or a folder on the window", "Shortcut+O"),
  PASTE_TABLE("Make a table of the cells that you copied in a spreadsheet", "Shortcut+Shift+V"),
  EDIT_ROWS("Edit a small table in a grid, and watch the walk follow", "Shortcut+Shift+E"),
  MAKE_SMALL("Cut the large tables down to a few rows that still join", "Shortcut+Shift+M"),
  SCHEMA("A diagram of the tables and how they join", "Shortcut+Shift+G"),
  SAVE("Save this walk, to come back to or to share", "Shortcut+S"),
  NOTE("Write or change the note on this moment", "Shortcut+N"),
  NEXT_NOTE("Go through the notes", "U"),
  PREVIOUS_NOTE("The previous note", "Shift+U"),
  UNDO("Undo a change to the text, a note or a table’s grid", "Shortcut+Z"),
  REDO("Redo what was undone", "Shortcut+Shift+Z", "Shortcut+Y"),
  NEW_TAB("Open a new tab", "Shortcut+T"),
  CLOSE_TAB("Close this tab. Its text goes into the history", "Shortcut+W"),
  NEXT_TAB("The next tab", "Shortcut+Page Down", "Ctrl+Tab"),
  PREVIOUS_TAB("The previous tab", "Shortcut+Page Up", "Ctrl+Shift+Tab"),
  PAST_QUERIES("History of queries", "Shortcut+R"),
  CLEAR_HISTORY("Clear the history of queries…"),
  RESET("Reset this dataset…"),
  COMMANDS("Search the commands and their keys", "Shortcut+K", "F1"),
  GLOSSARY("Glossary", "Shortcut+G"),
  TOUR("Take the tour, or go on with it", "Shift+F1"),
  MOTION("Reduce motion"),
  THEME("Light or dark", "Shortcut+D"),
  LARGER(
      "Make the picture larger",
      "Shortcut+Equals",
      "Shortcut+Shift+Equals",
      "Shortcut+Plus",
      "Shortcut+Add"),
  SMALLER("Make the picture smaller", "Shortcut+Minus", "Shortcut+Subtract"),
  USUAL_SIZE("Give the picture its usual size", "Shortcut+0", "Shortcut+Numpad 0"),
  PLAY("Play or pause", "Space"),
  FORWARD("Step forward", "Right", "Page Down"),
  BACK("Step back", "Left", "Page Up"),
  NEXT_CHAPTER("Next chapter", "Down"),
  PREVIOUS_CHAPTER("Previous chapter", "Up"),
  FIRST("Start of the stage", "Home"),
  LAST("End of the stage", "End"),
  FASTER("Faster", "Close Bracket"),
  SLOWER("Slower", "Open Bracket"),
  REWRITE("Rewrite: how does a subquery become a join?", "1", "Numpad 1"),
  CHOOSE("Choose: why this order and algorithm?", "2", "Numpad 2"),
  RUN("Run: what happens to the rows?", "3", "Numpad 3"),
  LESSONS("The lessons, and a quiz on this walk", "Shortcut+L"),
  PRESENT("Large type for a room, or back", "F11"),
  LESSON("The lesson's text", "E"),
  PLAN("The plan", "P"),
  RESULT("The query's rows", "R"),
  TABLES("The tables and their columns", "T"),
  FINDINGS("The run's findings, and then the moment of each in turn", "D"),
  WHY("Ask why the marked row is in the result, or missing from it", "Y"),
  SHOW_WHY("Run the refused broadcast anyway, and see the duplicates", "Shift+Y"),
  NEXT_ROW("Mark the next row of the result, or of the table on show", "J"),
  PREVIOUS_ROW("Mark the previous row", "Shift+J"),
  ENLARGE("Show these rows large", "L"),
  NOTATION("Write the plans as a tree, as algebra or as SQL", "V"),
  GRAIN("Step by row, page or phase", "G"),
  ZOOM_IN(
      "Zoom in to the pages at this point of the run, and then to their rows",
      "Equals",
      "Shift+Equals",
      "Plus",
      "Add"),
  ZOOM_OUT("Zoom out from rows to pages, and then to the whole run", "Minus", "Subtract"),
  OVERVIEW("The whole run at a glance", "0", "Numpad 0"),
  BREAKPOINTS("Debug: steps and breakpoints", "Shift+B"),
  BREAK_HERE("Set or remove a breakpoint on the selected operator", "B"),
  NEXT_BREAKPOINT("Run to the next breakpoint", "F5"),
  PREVIOUS_BREAKPOINT("Run back to the last breakpoint", "Shift+F5"),
  TO_NODE("Run to the selected operator", "F6"),
  BACK_TO_NODE("Run back to the selected operator", "Shift+F6"),
  STEP_INTO("Step into: to whatever happens next", "F7"),
  BACK_INTO("Step into, backwards", "Shift+F7"),
  STEP_OVER("Step over what this operator’s inputs do", "F8"),
  BACK_OVER("Step over, backwards", "Shift+F8"),
  STEP_OUT("Step out of this operator", "F9"),
  BACK_OUT("Step out, backwards", "Shift+F9"),
  INSPECT("Look inside the engine: hash tables, frames, files, bind values and counters", "Q"),
  NEXT_STORE("The next thing inside the engine", "Shift+Q"),
  MEASURE("Run every step's plan, count the rows that it reads and compare the results", "M"),
  WATCH("Run the plan as it stands at this step, and watch the rows", "W"),
  NEXT_NODE("Go through the nodes, and see each one’s rows or estimate", "N"),
  PREVIOUS_NODE("The previous node", "Shift+N"),
  NEXT_LANE("Go through the workers, and see what each does as if it were one machine", "O"),
  PREVIOUS_LANE("The previous worker", "Shift+O"),
  HISTORY("Go through the predicates, and see each form that they have had", "H"),
  TRAP("Run the tempting wrong rewrite, and see the rows that it loses or gains", "I"),
  CALCITE("Apache Calcite's plan for this query, beside ours", "C"),
  BOTH_SEMANTICS("Run the query under standard and Spark semantics, side by side", "S"),
  RUN_ALL("Run each possible algorithm for this join, and count its pages", "A"),
  WATCH_LOSER("Watch the cheapest algorithm that lost, and then the next", "Shift+W"),
  WHAT_IF("Change the memory, add an index or take over a join", "Shift+I"),
  KEEP("Keep this walk, to compare another with it", "K"),
  COMPARE("Set this walk beside the one that was kept", "Shift+K"),
  COMPARE_QUERIES("Run the text and compare its last two queries", "Shortcut+Shift+Enter"),
  FIND("Find a table, a column or an operator in the plan", "Shortcut+F"),
  FOLD("Fold or unfold what is below the selected node", "F"),
  UNFOLD_ALL("Unfold every node", "Shift+F"),
  EXTENT("Show all of the picture, then an overview, then what fits", "Z"),
  LARGE_PLAN("Show this plan large", "Shift+P"),
  EXERCISE("Set up a textbook exercise on page I/O", "X");

  private final String purpose;

  @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list of immutable keys.
  private final List<KeyCombination> keys;

  Command(String purpose, String... keys) {
    this.purpose = purpose;
    this.keys = Arrays.stream(keys).map(KeyCombination::valueOf).toList();
  }

  static Optional<Command> of(KeyEvent event) {
    return Arrays.stream(values())
        .filter(command -> command.keys.stream().anyMatch(key -> key.match(event)))
        .findAny();
  }

  static Command of(Stage stage) {
    return switch (stage) {
      case REWRITE -> REWRITE;
      case CHOOSE -> CHOOSE;
      case RUN -> RUN;
    };
  }

  /** Whether its key is free while the user is typing. */
  boolean worksWhileTyping() {
    KeyCombination key = keys.getFirst();
    // Whatever is being typed in has its own steps to undo.
    if (this == UNDO || this == REDO) {
      return false;
    }
    return this == ESCAPE
        || key.getShortcut() == KeyCombination.ModifierValue.DOWN
        || (key instanceof KeyCodeCombination it && it.getCode().isFunctionKey());
  }

  /** Whether it can be used while a lesson's question waits, as it gives no answer away. */
  boolean keepsSecrets() {
    return switch (this) {
      case ESCAPE, OPEN, THEME, LESSONS, PRESENT, LESSON, PLAN, TABLES, SCHEMA -> true;
      case COMMANDS, GLOSSARY, TOUR, MOTION, LARGER, SMALLER, USUAL_SIZE -> true;
      case PLAY, FORWARD, BACK, NEXT_CHAPTER, PREVIOUS_CHAPTER, FIRST, LAST -> true;
      case FASTER, SLOWER, REWRITE, CHOOSE, RUN, NOTATION, GRAIN, EXTENT, FOLD, UNFOLD_ALL -> true;
      default -> false;
    };
  }

  /** The id of its control. */
  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  String purpose() {
    return purpose;
  }

  /** Its first key, or nothing. */
  String keyName() {
    return keys.isEmpty() ? "" : nameOf(keys.getFirst());
  }

  /** All of its keys, but for those that only cover another keyboard layout. */
  String keyNames() {
    return keys.stream()
        .skip(1)
        .filter(key -> !key.getName().matches(".*(Numpad|Equals|Plus|Add|Subtract).*"))
        .map(key -> "  or  " + nameOf(key))
        .collect(Collectors.joining("", keyName(), ""));
  }

  String help() {
    return keys.isEmpty() ? purpose : purpose + "  (" + keyName() + ")";
  }

  private static String nameOf(KeyCombination key) {
    return key.getDisplayText().replace("↵", "Enter").replace("Escape", "Esc");
  }
}
