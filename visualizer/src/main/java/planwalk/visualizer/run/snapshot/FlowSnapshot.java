package planwalk.visualizer.run.snapshot;

import java.util.List;

/**
 * Any operator but a join: the rows that went in, and those that came out.
 *
 * @param detail what the operator computes, such as a filter's condition
 * @param inputs none for a scan, and two for a set operation
 */
public record FlowSnapshot(String operator, String detail, List<Grid> inputs, Grid output)
    implements Snapshot {}
