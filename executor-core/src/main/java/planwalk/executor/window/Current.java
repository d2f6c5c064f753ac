package planwalk.executor.window;

import planwalk.executor.page.Page;

/**
 * The page whose values are being worked out. A <em>position</em> counts rows from the start of the
 * whole sorted input.
 *
 * @param first the position of the page's first row
 * @param peers rows of one partition that tie in its order
 */
record Current(Page page, long first, Runs partitions, Runs peers) {
  int size() {
    return page.size();
  }
}
