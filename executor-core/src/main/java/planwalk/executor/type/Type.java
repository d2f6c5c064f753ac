package planwalk.executor.type;

import java.util.Locale;

/**
 * A SQL type.
 *
 * @param precision a decimal's digits or a text's greatest length; 0 where there is no bound
 * @param scale a decimal's digits after the point, or -1 where each value keeps its own
 */
public record Type(Kind kind, int precision, int scale) {
  public static final int MAX_DECIMAL_DIGITS = 38;

  /** The type of NULL and of a string literal, until their use gives them one. */
  public static final Type UNKNOWN = new Type(Kind.UNKNOWN, 0, 0);

  public static final Type BOOLEAN = new Type(Kind.BOOLEAN, 0, 0);
  public static final Type SMALLINT = new Type(Kind.SMALLINT, 0, 0);
  public static final Type INTEGER = new Type(Kind.INTEGER, 0, 0);
  public static final Type BIGINT = new Type(Kind.BIGINT, 0, 0);

  /** A decimal whose values each keep their own scale, as a quotient's or an average's do. */
  public static final Type NUMERIC = new Type(Kind.DECIMAL, 0, -1);

  public static final Type REAL = new Type(Kind.REAL, 0, 0);
  public static final Type DOUBLE = new Type(Kind.DOUBLE, 0, 0);
  public static final Type TEXT = new Type(Kind.TEXT, 0, 0);
  public static final Type DATE = new Type(Kind.DATE, 0, 0);
  public static final Type TIMESTAMP = new Type(Kind.TIMESTAMP, 0, 0);
  public static final Type INTERVAL = new Type(Kind.INTERVAL, 0, 0);

  /** The families of types. Numbers are listed from narrowest to widest. */
  public enum Kind {
    UNKNOWN,
    BOOLEAN,
    SMALLINT,
    INTEGER,
    BIGINT,
    DECIMAL,
    REAL,
    DOUBLE,
    TEXT,
    DATE,
    TIMESTAMP,
    INTERVAL
  }

  /** How a column of values is laid out. Kernels are written for each layout, not each type. */
  public enum Storage {
    LONG,
    DOUBLE,
    TEXT,
    OBJECT
  }

  public static Type decimal(int precision, int scale) {
    return new Type(Kind.DECIMAL, precision, scale);
  }

  public static Type varchar(int length) {
    return new Type(Kind.TEXT, length, 0);
  }

  public Storage storage() {
    return switch (kind) {
      case BOOLEAN, SMALLINT, INTEGER, BIGINT, DATE, TIMESTAMP -> Storage.LONG;
      case DECIMAL -> scale >= 0 ? Storage.LONG : Storage.OBJECT;
      case REAL, DOUBLE -> Storage.DOUBLE;
      case TEXT, UNKNOWN -> Storage.TEXT;
      case INTERVAL -> Storage.OBJECT;
    };
  }

  /** A guess at a value's size in memory, for planning before any has been seen. */
  public int typicalBytes() {
    return switch (storage()) {
      case LONG, DOUBLE -> Long.BYTES;
      case TEXT, OBJECT -> 40;
    };
  }

  /** Whether every value is a long. A decimal of over 18 digits may have to be boxed. */
  public boolean alwaysFitsLong() {
    return storage() == Storage.LONG && precision <= 18;
  }

  public boolean isInteger() {
    return kind == Kind.SMALLINT || kind == Kind.INTEGER || kind == Kind.BIGINT;
  }

  public boolean isFloat() {
    return kind == Kind.REAL || kind == Kind.DOUBLE;
  }

  public boolean isNumber() {
    return isInteger() || isFloat() || kind == Kind.DECIMAL;
  }

  public boolean isFixedDecimal() {
    return kind == Kind.DECIMAL && scale >= 0;
  }

  /** The name that PostgreSQL gives this type in messages. */
  @Override
  public String toString() {
    return switch (kind) {
      case DECIMAL -> scale < 0 ? "numeric" : "numeric(" + precision + "," + scale + ")";
      case TEXT -> precision == 0 ? "text" : "varchar(" + precision + ")";
      case DOUBLE -> "double precision";
      case UNKNOWN, BOOLEAN, SMALLINT, INTEGER, BIGINT, REAL, DATE, TIMESTAMP, INTERVAL ->
          kind.name().toLowerCase(Locale.ROOT);
    };
  }
}
