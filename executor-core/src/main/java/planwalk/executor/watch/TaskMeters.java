package planwalk.executor.watch;

import planwalk.executor.shortcut.Shortcut;
import planwalk.executor.trace.Task;
import planwalk.executor.trace.Traffic;

/** One task's counters, each of which also moves the whole run's. */
final class TaskMeters extends Meters {
  private final Meters whole;

  TaskMeters(Meters whole) {
    this.whole = whole;
  }

  @Override
  public void tablePageRead(int node, int rows) {
    whole.tablePageRead(node, rows);
    super.tablePageRead(node, rows);
  }

  @Override
  public void spillPageRead(int node) {
    whole.spillPageRead(node);
    super.spillPageRead(node);
  }

  @Override
  public void spillPageWritten(int node) {
    whole.spillPageWritten(node);
    super.spillPageWritten(node);
  }

  @Override
  public void saved(int node, Shortcut shortcut, int cause, long done, long without) {
    whole.saved(node, shortcut, cause, done, without);
    super.saved(node, shortcut, cause, done, without);
  }

  @Override
  public void subqueryRun() {
    whole.subqueryRun();
    super.subqueryRun();
  }

  @Override
  public void framesHeld(long frames) {
    whole.framesHeld(frames);
    super.framesHeld(frames);
  }

  @Override
  public void sent(Traffic.Link link) {
    whole.sent(link);
    super.sent(link);
  }

  @Override
  public Meters forTask(Task task) {
    return whole.forTask(task);
  }
}
