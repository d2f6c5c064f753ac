package planwalk.executor.plan;

/** How a key picks its partition and its slot. */
public enum HashFunction {
  /** Scrambles the key, so that any keys spread evenly. */
  MIX,
  /** Can be checked by hand: each level takes {@code key mod n} and passes on {@code key div n}. */
  MODULO
}
