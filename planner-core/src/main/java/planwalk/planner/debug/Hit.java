package planwalk.planner.debug;

import planwalk.executor.trace.Task;

/**
 * A place at which a run stops. If several breakpoints are hit there, it names the first.
 *
 * @param number which of the run's stops it is, from 1
 * @param pageRows the size of the page that its row is in, or 0 if it is not about a row
 */
public record Hit(
    Spot spot, Breakpoint.Trigger trigger, Task task, int node, int pageRows, long number) {
  public boolean isAboutARow() {
    return pageRows > 0;
  }
}
