package planwalk.executor.function;

import static planwalk.executor.type.Type.BOOLEAN;
import static planwalk.executor.type.Type.DATE;
import static planwalk.executor.type.Type.DOUBLE;
import static planwalk.executor.type.Type.INTEGER;
import static planwalk.executor.type.Type.INTERVAL;
import static planwalk.executor.type.Type.NUMERIC;
import static planwalk.executor.type.Type.TEXT;
import static planwalk.executor.type.Type.TIMESTAMP;

import java.util.List;
import planwalk.executor.type.Type;

/** Finds the form of an operator or function that fits some arguments. */
public final class Signatures {
  private Signatures() {}

  /** Whether some operator or scalar function has this spelling. */
  public static boolean exists(String name) {
    throw new UnsupportedOperationException();
  }

  /** Resolves a spelling such as {@code +}, {@code IS NULL} or {@code substr}, in any case. */
  public static Signature resolve(String name, List<Type> arguments) {
    throw new UnsupportedOperationException();
  }

  /** Resolves any function but a cast. Raises 42883 or 42804 if no form fits. */
  public static Signature resolve(Function function, List<Type> arguments) {
    throw new UnsupportedOperationException();
  }

  /** The form of EXTRACT for a field, whose name decides the result's scale. */
  public static Signature extract(String field, Type source) {
    throw new UnsupportedOperationException();
  }
}
