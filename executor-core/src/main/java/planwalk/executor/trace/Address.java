package planwalk.executor.trace;

/**
 * A point of a run, by operator and event, whether or not the event was kept. Another operator's
 * work does not move it, so it means much the same in another plan for the query.
 *
 * @param event how many events the node had reported before this one, in this task
 */
public record Address(Task task, int node, long event) {}
