package planwalk.executor.trace;

/** One task's counters, each of which also moves the whole run's. */
final class TaskMeters extends Meters {
  private final Meters whole;

  TaskMeters(Meters whole) {
    this.whole = whole;
  }

  @Override
  public void tablePageRead(int rows) {
    whole.tablePageRead(rows);
    super.tablePageRead(rows);
  }

  @Override
  public void spillPageRead() {
    whole.spillPageRead();
    super.spillPageRead();
  }

  @Override
  public void spillPageWritten() {
    whole.spillPageWritten();
    super.spillPageWritten();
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
