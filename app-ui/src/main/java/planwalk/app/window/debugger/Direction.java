package planwalk.app.window.debugger;

/** Which way to go through a run. */
public enum Direction {
  FORWARDS,
  BACKWARDS;

  int sign() {
    return this == FORWARDS ? 1 : -1;
  }

  String fromHere() {
    return this == FORWARDS ? "after this" : "before this";
  }
}
