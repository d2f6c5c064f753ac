package planwalk.app.window.model;

/** What can be asked about a rewrite step and is answered with a picture. */
public enum Question {
  HISTORY,
  TRAP,
  CALCITE,
  SEMANTICS
}
