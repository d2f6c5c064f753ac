package planwalk.executor.expression.kernel;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;

/**
 * A call's evaluated arguments. A vector of one row is a constant, and stands for every row. They
 * are all constants only if the page has one row.
 */
public record Operands(int size, Vector... vectors) {
  int count() {
    return vectors.length;
  }

  Vector get(int index) {
    return vectors[index];
  }

  boolean isConstant(int index) {
    return vectors[index].size() == 1;
  }

  /** A constant that is not NULL. */
  Object constant(int index) {
    return requireNonNull(vectors[index].get(0));
  }

  /** Whether all but the first are constants, as in most calls. */
  boolean onlyFirstVaries() {
    for (int i = 1; i < vectors.length; i++) {
      if (!isConstant(i)) {
        return false;
      }
    }
    return true;
  }

  /** How far to move in an operand for each row: one place, or none in a constant. */
  int step(int index) {
    return isConstant(index) ? 0 : 1;
  }

  /** An operand with a value for each row, even if it is a constant. */
  Vector expanded(int index) {
    return vectors[index].size() == size ? vectors[index] : vectors[index].gather(new int[size]);
  }

  /** False if a decimal has outgrown a long. */
  boolean areLongs() {
    for (Vector vector : vectors) {
      if (!(vector instanceof LongVector)) {
        return false;
      }
    }
    return true;
  }

  long[] longs(int index) {
    return ((LongVector) vectors[index]).values();
  }

  double[] doubles(int index) {
    return ((DoubleVector) vectors[index]).values();
  }

  TextVector text(int index) {
    return (TextVector) vectors[index];
  }

  boolean hasNullConstant() {
    for (int i = 0; i < vectors.length; i++) {
      if (isConstant(i) && vectors[i].isNull(0)) {
        return true;
      }
    }
    return false;
  }

  /** The rows in which any operand is NULL. */
  boolean @Nullable [] nulls() {
    if (hasNullConstant()) {
      boolean[] all = new boolean[size];
      Arrays.fill(all, true);
      return all;
    }
    boolean[] nulls = null;
    for (int i = 0; i < vectors.length; i++) {
      nulls = isConstant(i) ? nulls : Nulls.either(nulls, vectors[i].nulls());
    }
    return nulls;
  }
}
