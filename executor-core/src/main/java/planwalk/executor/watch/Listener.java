package planwalk.executor.watch;

/** Follows a replayed run, and says of each point what is to become of it. */
@FunctionalInterface
public interface Listener {
  enum Answer {
    PASS,
    /** Keep the event, with a sample of its rows. */
    KEEP,
    /** Keep the event with all its rows. */
    KEEP_WHOLE,
    /** End the run. The listener hears no more. */
    STOP
  }

  Answer at(Point point);
}
