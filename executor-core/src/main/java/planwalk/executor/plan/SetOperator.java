package planwalk.executor.plan;

/** The ways to combine two inputs of the same shape. To all of them, NULL equals NULL. */
public enum SetOperator {
  UNION,
  INTERSECT,
  EXCEPT
}
