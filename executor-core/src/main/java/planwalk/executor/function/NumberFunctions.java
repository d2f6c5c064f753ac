package planwalk.executor.function;

import static planwalk.executor.function.Function.ABS;
import static planwalk.executor.function.Function.ACOS;
import static planwalk.executor.function.Function.ADD;
import static planwalk.executor.function.Function.ASIN;
import static planwalk.executor.function.Function.ATAN;
import static planwalk.executor.function.Function.ATAN2;
import static planwalk.executor.function.Function.CBRT;
import static planwalk.executor.function.Function.CEIL;
import static planwalk.executor.function.Function.COS;
import static planwalk.executor.function.Function.DEGREES;
import static planwalk.executor.function.Function.DIVIDE;
import static planwalk.executor.function.Function.EXP;
import static planwalk.executor.function.Function.FLOOR;
import static planwalk.executor.function.Function.LN;
import static planwalk.executor.function.Function.LOG;
import static planwalk.executor.function.Function.MODULO;
import static planwalk.executor.function.Function.MULTIPLY;
import static planwalk.executor.function.Function.NEGATE;
import static planwalk.executor.function.Function.PI;
import static planwalk.executor.function.Function.POWER;
import static planwalk.executor.function.Function.RADIANS;
import static planwalk.executor.function.Function.RANDOM;
import static planwalk.executor.function.Function.ROUND;
import static planwalk.executor.function.Function.SIGN;
import static planwalk.executor.function.Function.SIN;
import static planwalk.executor.function.Function.SQRT;
import static planwalk.executor.function.Function.SUBTRACT;
import static planwalk.executor.function.Function.TAN;
import static planwalk.executor.function.Function.TRUNC;
import static planwalk.executor.type.Type.BIGINT;
import static planwalk.executor.type.Type.DOUBLE;
import static planwalk.executor.type.Type.INTEGER;
import static planwalk.executor.type.Type.NUMERIC;
import static planwalk.executor.type.Type.REAL;
import static planwalk.executor.type.Type.SMALLINT;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongBinaryOperator;
import planwalk.executor.type.Type;

/** Arithmetic and the mathematical functions. */
final class NumberFunctions {
  private NumberFunctions() {}

  static void define(Overloads.Table table) {
    List.of(SMALLINT, INTEGER, BIGINT).forEach(type -> integers(table, type));
    decimals(table);
    floatArithmetic(table, List.of(REAL, REAL), REAL);
    floatArithmetic(table, List.of(REAL, DOUBLE), DOUBLE);
    floatArithmetic(table, List.of(DOUBLE, REAL), DOUBLE);
    floatArithmetic(table, List.of(DOUBLE, DOUBLE), DOUBLE);
    floats(table);
    trigonometry(table);
  }

  private static void integers(Overloads.Table table, Type type) {
    List<Type> one = List.of(type);
    List<Type> two = List.of(type, type);
    table.add(ADD, two, type, exact(type, Math::addExact));
    table.add(SUBTRACT, two, type, exact(type, Math::subtractExact));
    table.add(MULTIPLY, two, type, exact(type, Math::multiplyExact));
    table.add(DIVIDE, two, type, exact(type, Integers::divide));
    table.add(MODULO, two, type, exact(type, Integers::remainder));
    table.add(NEGATE, one, type, x -> Integers.exact(type, () -> Math.negateExact(x.integer(0))));
    table.add(ABS, one, type, x -> Integers.exact(type, () -> Math.absExact(x.integer(0))));
  }

  private static RowFunction exact(Type type, LongBinaryOperator operator) {
    return x -> Integers.exact(type, () -> operator.applyAsLong(x.integer(0), x.integer(1)));
  }

  private static void decimals(Overloads.Table table) {
    List<Type> one = List.of(NUMERIC);
    List<Type> two = List.of(NUMERIC, NUMERIC);
    List<Type> withPlaces = List.of(NUMERIC, INTEGER);
    table.add(ADD, two, NUMERIC, x -> x.decimal(0).add(x.decimal(1)));
    table.add(SUBTRACT, two, NUMERIC, x -> x.decimal(0).subtract(x.decimal(1)));
    table.add(MULTIPLY, two, NUMERIC, x -> Decimals.bounded(x.decimal(0).multiply(x.decimal(1))));
    table.add(DIVIDE, two, NUMERIC, x -> Decimals.divide(x.decimal(0), x.decimal(1)));
    table.add(MODULO, two, NUMERIC, x -> Decimals.remainder(x.decimal(0), x.decimal(1)));
    table.add(NEGATE, one, NUMERIC, x -> x.decimal(0).negate());
    table.add(ABS, one, NUMERIC, x -> x.decimal(0).abs());
    table.add(SIGN, one, NUMERIC, x -> BigDecimal.valueOf(x.decimal(0).signum()));
    table.add(ROUND, one, NUMERIC, x -> x.decimal(0).setScale(0, RoundingMode.HALF_UP));
    table.add(TRUNC, one, NUMERIC, x -> x.decimal(0).setScale(0, RoundingMode.DOWN));
    table.add(FLOOR, one, NUMERIC, x -> x.decimal(0).setScale(0, RoundingMode.FLOOR));
    table.add(CEIL, one, NUMERIC, x -> x.decimal(0).setScale(0, RoundingMode.CEILING));
    table.add(ROUND, withPlaces, NUMERIC, toPlaces(RoundingMode.HALF_UP));
    table.add(TRUNC, withPlaces, NUMERIC, toPlaces(RoundingMode.DOWN));
    table.add(POWER, two, NUMERIC, x -> DecimalPowers.power(x.decimal(0), x.decimal(1)));
    table.add(SQRT, one, NUMERIC, x -> DecimalPowers.sqrt(x.decimal(0)));
    table.add(EXP, one, NUMERIC, x -> DecimalPowers.exp(x.decimal(0)));
    table.add(LN, one, NUMERIC, x -> DecimalPowers.ln(x.decimal(0)));
    table.add(LOG, one, NUMERIC, x -> DecimalPowers.log(BigDecimal.TEN, x.decimal(0)));
    table.add(LOG, two, NUMERIC, x -> DecimalPowers.log(x.decimal(0), x.decimal(1)));
  }

  private static RowFunction toPlaces(RoundingMode mode) {
    return x -> Decimals.round(x.decimal(0), x.integer(1), mode);
  }

  private static void floatArithmetic(Overloads.Table table, List<Type> two, Type type) {
    table.add(ADD, two, type, x -> Floats.add(x.real(0), x.real(1), type));
    table.add(SUBTRACT, two, type, x -> Floats.add(x.real(0), -x.real(1), type));
    table.add(MULTIPLY, two, type, x -> Floats.multiply(x.real(0), x.real(1), type));
    table.add(DIVIDE, two, type, x -> Floats.divide(x.real(0), x.real(1), type));
  }

  private static void trigonometry(Overloads.Table table) {
    List<Type> one = List.of(DOUBLE);
    table.add(SIN, one, DOUBLE, x -> Math.sin(Floats.within(x.real(0), Double.MAX_VALUE)));
    table.add(COS, one, DOUBLE, x -> Math.cos(Floats.within(x.real(0), Double.MAX_VALUE)));
    table.add(TAN, one, DOUBLE, x -> Math.tan(Floats.within(x.real(0), Double.MAX_VALUE)));
    table.add(ASIN, one, DOUBLE, x -> Math.asin(Floats.within(x.real(0), 1)));
    table.add(ACOS, one, DOUBLE, x -> Math.acos(Floats.within(x.real(0), 1)));
    table.add(ATAN, one, DOUBLE, x -> Math.atan(x.real(0)));
    table.add(ATAN2, List.of(DOUBLE, DOUBLE), DOUBLE, x -> Math.atan2(x.real(0), x.real(1)));
    table.add(RADIANS, one, DOUBLE, x -> Floats.multiply(x.real(0), Math.PI / 180, DOUBLE));
    table.add(DEGREES, one, DOUBLE, x -> Floats.divide(x.real(0), Math.PI / 180, DOUBLE));
  }

  private static void floats(Overloads.Table table) {
    for (Type type : List.of(REAL, DOUBLE)) {
      table.add(NEGATE, List.of(type), type, x -> -x.real(0));
      table.add(ABS, List.of(type), type, x -> Math.abs(x.real(0)));
    }
    List<Type> one = List.of(DOUBLE);
    table.add(SIGN, one, DOUBLE, x -> x.real(0) > 0 ? 1.0 : x.real(0) < 0 ? -1.0 : 0.0);
    table.add(ROUND, one, DOUBLE, x -> Math.rint(x.real(0)));
    table.add(TRUNC, one, DOUBLE, x -> Math.copySign(Math.floor(Math.abs(x.real(0))), x.real(0)));
    table.add(FLOOR, one, DOUBLE, x -> Math.floor(x.real(0)));
    table.add(CEIL, one, DOUBLE, x -> Math.ceil(x.real(0)));
    table.add(POWER, List.of(DOUBLE, DOUBLE), DOUBLE, x -> Floats.power(x.real(0), x.real(1)));
    table.add(SQRT, one, DOUBLE, x -> Floats.sqrt(x.real(0)));
    table.add(EXP, one, DOUBLE, x -> Floats.exp(x.real(0)));
    table.add(LN, one, DOUBLE, x -> Math.log(Floats.positive(x.real(0))));
    table.add(LOG, one, DOUBLE, x -> Math.log10(Floats.positive(x.real(0))));
    table.add(CBRT, one, DOUBLE, x -> Math.cbrt(x.real(0)));
    table.add(PI, List.of(), DOUBLE, _ -> Math.PI);
    table.add(RANDOM, List.of(), DOUBLE, _ -> ThreadLocalRandom.current().nextDouble());
  }
}
