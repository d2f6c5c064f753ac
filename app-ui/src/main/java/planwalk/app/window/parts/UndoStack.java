package planwalk.app.window.parts;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The states that something has had, to step back and forth through. */
public final class UndoStack<T> {
  private static final int DEEPEST = 200;

  private final Deque<T> past = new ArrayDeque<>();
  private final Deque<T> future = new ArrayDeque<>();

  /** Call it with the state from before each change. */
  public void remember(T before) {
    future.clear();
    past.push(before);
    if (past.size() > DEEPEST) {
      past.removeLast();
    }
  }

  /** The state to go back to or, for a redo, on to. */
  public Optional<T> step(boolean back, T now) {
    Optional<T> wanted = Optional.ofNullable((back ? past : future).poll());
    wanted.ifPresent(_ -> (back ? future : past).push(now));
    return wanted;
  }

  public void clear() {
    past.clear();
    future.clear();
  }
}
