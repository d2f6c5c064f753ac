package planwalk.planner.logical;

/** How tightly a written form of expression binds, loosest first. It decides where brackets go. */
public enum Binding {
  OR,
  AND,
  NOT,
  COMPARISON,
  /** Engines disagree on where this stands among the arithmetic operators. */
  CONCATENATION,
  SUM,
  PRODUCT,
  SIGN,
  ATOM
}
