package planwalk.executor.runtime;

/**
 * A node of a running plan. It pushes its pages to a sink, and gets its own input by running its
 * children into sinks of its own. A chain of operators that pass pages straight on is a pipeline.
 */
@FunctionalInterface
public interface Operator {
  /** Pushes every row, and returns when the last is through. It may be called again. */
  void run(Sink sink);
}
