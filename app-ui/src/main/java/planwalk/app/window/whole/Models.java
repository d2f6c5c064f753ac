package planwalk.app.window.whole;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import planwalk.app.saved.Contents;
import planwalk.app.state.StateFolder;
import planwalk.app.window.data.OwnData;
import planwalk.app.window.debugger.Debugger;
import planwalk.app.window.help.Finder;
import planwalk.app.window.help.Tour;
import planwalk.app.window.lesson.Chooser;
import planwalk.app.window.lesson.Classroom;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.saved.Consent;
import planwalk.app.window.saved.SavedWalks;
import planwalk.app.window.tabs.Keeper;
import planwalk.app.window.tabs.Tabs;
import planwalk.lessons.classroom.ProgressStore;
import planwalk.planner.outline.Words;

/** All of one window's view models. */
public record Models(
    Workbench workbench,
    Debugger debugger,
    SavedWalks savedWalks,
    OwnData data,
    Classroom classroom,
    Tabs tabs,
    Keeper keeper,
    Tour tour,
    Finder finder) {
  /** Everything that is remembered goes under {@code userFolder}. */
  public static Models of(Executor windowThread, Path userFolder, Chooser chooser) {
    Workbench workbench = new Workbench(windowThread);
    Debugger debugger = new Debugger(workbench.viewer(), windowThread);
    Tabs tabs = new Tabs(workbench, debugger.breakpoints());
    StateFolder state = new StateFolder(userFolder.resolve("window"));
    SavedWalks savedWalks = new SavedWalks(workbench, debugger.breakpoints(), windowThread);
    Keeper keeper = new Keeper(workbench, tabs, savedWalks.notes(), state, windowThread);
    return new Models(
        workbench,
        debugger,
        savedWalks,
        new OwnData(workbench),
        new Classroom(workbench, windowThread, ProgressStore.in(userFolder), chooser),
        tabs,
        keeper,
        new Tour(),
        new Finder());
  }

  /** Says whether the window may close at once. If work would be lost, it asks instead. */
  public boolean mayClose() {
    List<Contents.Item> lost = new ArrayList<>(keeper.flush());
    data.editor()
        .unstored()
        .ifPresent(
            table ->
                lost.add(
                    new Contents.Item(
                        "Your edits to " + table, data.editor().problem().getValue())));
    return savedWalks.mayClose(tabs::hasQuery, lost);
  }

  /** Asks, and then undoes all that was done to the open dataset's tables. */
  public void askToReset() {
    String name = workbench.own().database().name();
    savedWalks.ask(
        new Consent.ToDiscard(
            "Reset " + name + "?",
            "A bundled dataset goes back to how it came, and any other is emptied, in every tab."
                + " The tables that you made or changed are lost. No file of yours is touched.",
            "Reset",
            workbench::reset));
  }

  public void askToClearHistory() {
    savedWalks.ask(
        new Consent.ToDiscard(
            "Clear the history?",
            "It has " + Words.count(tabs.history().all().size(), "text") + ". The open tabs stay.",
            "Clear",
            tabs.history()::clear));
  }
}
