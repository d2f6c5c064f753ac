package planwalk.executor.function;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import planwalk.executor.type.Type;
import planwalk.executor.type.Type.Kind;

/** Which types convert to which, and when. */
public final class Coercions {
  private Coercions() {}

  /**
   * The type that holds values of all these types, as CASE, UNION and VALUES need.
   *
   * <p>An untyped string may have any length or scale, so it lifts those bounds. Leave NULL
   * literals out of the list to keep them.
   */
  public static Optional<Type> commonType(List<Type> types) {
    List<Type> known = types.stream().filter(type -> type.kind() != Kind.UNKNOWN).toList();
    Type common = known.isEmpty() ? Type.TEXT : known.getFirst();
    for (Type type : known) {
      if (!isImplicit(type, common) && !isImplicit(common, type)) {
        return Optional.empty();
      }
      common = wider(common, type);
    }
    return Optional.of(known.size() < types.size() ? unbounded(common) : common);
  }

  /** Whether a value converts without being asked to, as an argument does. */
  public static boolean isImplicit(Type from, Type to) {
    return from.kind() == to.kind()
        || from.kind() == Kind.UNKNOWN
        || (from.isNumber() && to.isNumber() && from.kind().compareTo(to.kind()) < 0)
        || (from.kind() == Kind.DATE && to.kind() == Kind.TIMESTAMP);
  }

  /** Whether a value may be stored in a column of that type, by {@link Function#ASSIGN}. */
  public static boolean canAssign(Type from, Type to) {
    return isImplicit(from, to) || isImplicit(to, from) || to.kind() == Kind.TEXT;
  }

  /** Whether CAST allows the conversion. */
  public static boolean canCast(Type from, Type to) {
    return canAssign(from, to)
        || from.kind() == Kind.TEXT
        || (from.kind() == Kind.BOOLEAN && to.kind() == Kind.INTEGER)
        || (from.kind() == Kind.INTEGER && to.kind() == Kind.BOOLEAN);
  }

  /** Whether CAST raises an error for some values, overflow aside. */
  public static boolean canFail(Type from, Type to) {
    return from.storage() == Type.Storage.TEXT && to.kind() != Kind.TEXT;
  }

  /** The narrowest decimal type that holds a literal. Its scale must not be negative. */
  public static Type typeOf(BigDecimal literal) {
    int digits = Math.max(literal.precision(), literal.scale());
    return digits > Type.MAX_DECIMAL_DIGITS ? Type.NUMERIC : Type.decimal(digits, literal.scale());
  }

  /** The decimal type that holds every value of an exact type. */
  public static Type asDecimal(Type exact) {
    return switch (exact.kind()) {
      case SMALLINT -> Type.decimal(5, 0);
      case INTEGER -> Type.decimal(10, 0);
      case BIGINT -> Type.decimal(19, 0);
      case DECIMAL -> exact;
      default -> Type.NUMERIC;
    };
  }

  /** A decimal type with as many of these digits as a type may declare. */
  static Type decimal(int wholeDigits, int scale) {
    // Past half of the digits, a fixed scale would leave too little room before the point.
    if (wholeDigits + scale > Type.MAX_DECIMAL_DIGITS && scale > Type.MAX_DECIMAL_DIGITS / 2) {
      return Type.NUMERIC;
    }
    return Type.decimal(Math.clamp(wholeDigits + scale, 1, Type.MAX_DECIMAL_DIGITS), scale);
  }

  static int wholeDigits(Type decimal) {
    return decimal.precision() - decimal.scale();
  }

  private static Type wider(Type a, Type b) {
    Type wider = isImplicit(a, b) ? b : a;
    if (a.equals(b)) {
      return a;
    }
    Type x = asDecimal(a);
    Type y = asDecimal(b);
    if (x.isFixedDecimal() && y.isFixedDecimal() && !wider.isInteger()) {
      return decimal(Math.max(wholeDigits(x), wholeDigits(y)), Math.max(x.scale(), y.scale()));
    }
    return unbounded(wider);
  }

  /** Whether values of one type are already values of a wider type, bounds aside. */
  static boolean isStoredAs(Type type, Type wider) {
    return type.kind() == wider.kind() && type.scale() == wider.scale();
  }

  /** The type without its length, precision or scale. */
  public static Type unbounded(Type type) {
    return switch (type.kind()) {
      case DECIMAL -> Type.NUMERIC;
      case TEXT -> Type.TEXT;
      default -> type;
    };
  }
}
