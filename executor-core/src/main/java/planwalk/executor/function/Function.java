package planwalk.executor.function;

import java.util.Locale;

/** Everything that an expression can call. Operators and special forms are calls too. */
public enum Function {
  /** Any number of operands, as for OR. Later ones see only the rows still undecided. */
  AND("AND", Notation.INFIX),
  OR("OR", Notation.INFIX),
  NOT("NOT", Notation.PREFIX),

  EQUAL("=", Notation.INFIX),
  NOT_EQUAL("<>", Notation.INFIX),
  LESS("<", Notation.INFIX),
  LESS_OR_EQUAL("<=", Notation.INFIX),
  GREATER(">", Notation.INFIX),
  GREATER_OR_EQUAL(">=", Notation.INFIX),
  IS_DISTINCT_FROM("IS DISTINCT FROM", Notation.INFIX),
  IS_NOT_DISTINCT_FROM("IS NOT DISTINCT FROM", Notation.INFIX),
  IS_NULL("IS NULL", Notation.POSTFIX),
  IS_NOT_NULL("IS NOT NULL", Notation.POSTFIX),
  IS_TRUE("IS TRUE", Notation.POSTFIX),
  IS_NOT_TRUE("IS NOT TRUE", Notation.POSTFIX),
  IS_FALSE("IS FALSE", Notation.POSTFIX),
  IS_NOT_FALSE("IS NOT FALSE", Notation.POSTFIX),

  /** The arguments are when, then, when, then, ..., else. The else is always there. */
  CASE("CASE", Notation.SPECIAL),
  /** Converts its one argument to the call's type. */
  CAST("CAST", Notation.SPECIAL),
  /** The cast made on storing a value: text too long for a varchar is an error. */
  ASSIGN("CAST", Notation.SPECIAL),
  /** The value sought, and then the list. */
  IN("IN", Notation.SPECIAL),
  /** Text, pattern and perhaps an escape character, as for ILIKE. */
  LIKE("LIKE", Notation.SPECIAL),
  ILIKE("ILIKE", Notation.SPECIAL),
  /** Gives its argument, if that is a count that LIMIT would take. No query can name it. */
  LIMIT("LIMIT", Notation.SPECIAL),
  /** The same for OFFSET. */
  OFFSET("OFFSET", Notation.SPECIAL),
  /** The same for the step of a series. */
  STEP("STEP", Notation.SPECIAL),
  COALESCE,
  NULLIF,
  LEAST,
  GREATEST,

  ADD("+", Notation.INFIX),
  SUBTRACT("-", Notation.INFIX),
  MULTIPLY("*", Notation.INFIX),
  DIVIDE("/", Notation.INFIX),
  MODULO("%", Notation.INFIX),
  NEGATE("-", Notation.PREFIX),
  ABS,
  SIGN,
  ROUND,
  TRUNC,
  FLOOR,
  CEIL,
  POWER,
  SQRT,
  EXP,
  LN,
  LOG,
  CBRT,
  SIN,
  COS,
  TAN,
  ASIN,
  ACOS,
  ATAN,
  ATAN2,
  RADIANS,
  DEGREES,
  PI,
  RANDOM,

  CONCATENATE("||", Notation.INFIX),
  LENGTH,
  LOWER,
  UPPER,
  INITCAP,
  SUBSTRING,
  /** Text, then what to find in it: the reverse of POSITION's order. */
  STRPOS,
  BTRIM,
  LTRIM,
  RTRIM,
  REPLACE,
  LEFT,
  RIGHT,
  LPAD,
  RPAD,
  REPEAT,
  REVERSE,
  CONCAT,
  CONCAT_WS,
  SPLIT_PART,
  STARTS_WITH,
  TRANSLATE,
  /** Text, pattern and perhaps flags. It also stands for the operators ~ and ~*. */
  REGEXP_LIKE,
  REGEXP_REPLACE,
  ASCII,
  CHR,

  /** The field's name as text, then a date, timestamp or interval. */
  EXTRACT("EXTRACT", Notation.SPECIAL),
  DATE_PART,
  DATE_TRUNC,
  MAKE_DATE,
  AGE,
  TO_DATE,
  TO_CHAR;

  /** Where SQL puts a function's spelling. */
  public enum Notation {
    PREFIX,
    INFIX,
    POSTFIX,
    /** A name, then the arguments in brackets. */
    CALL,
    /** A syntax of its own. */
    SPECIAL
  }

  private final String spelling;
  private final Notation notation;

  Function() {
    this.spelling = name().toLowerCase(Locale.ROOT);
    this.notation = Notation.CALL;
  }

  Function(String spelling, Notation notation) {
    this.spelling = spelling;
    this.notation = notation;
  }

  public String spelling() {
    return spelling;
  }

  public Notation notation() {
    return notation;
  }

  /** Whether the result is NULL whenever any argument is. */
  public boolean isStrict() {
    return switch (this) {
      case AND, OR, IN, CASE, COALESCE, NULLIF, LEAST, GREATEST, CONCAT, CONCAT_WS -> false;
      default -> !isNeverNull();
    };
  }

  /** Whether this is one of the IS tests, which give TRUE or FALSE even for NULL. */
  public boolean isNeverNull() {
    return spelling.startsWith("IS ");
  }

  /** Whether two calls with the same arguments may differ. */
  public boolean isVolatile() {
    return this == RANDOM;
  }

  /**
   * Whether some rows may raise an error, overflow and malformed patterns aside. For a given cast,
   * {@link Coercions#canFail} knows better.
   */
  public boolean canFail() {
    return switch (this) {
      case CAST,
          ASSIGN,
          DIVIDE,
          MODULO,
          POWER,
          SQRT,
          LN,
          LOG,
          CHR,
          MAKE_DATE,
          TO_DATE,
          ASIN,
          ACOS ->
          true;
      case LIMIT, OFFSET, STEP -> true;
      default -> false;
    };
  }

  /** Whether this is one of the six operators from = to >=. */
  public boolean isComparison() {
    return compareTo(EQUAL) >= 0 && compareTo(GREATER_OR_EQUAL) <= 0;
  }

  /** Whether this is {@code <}, {@code <=}, {@code >} or {@code >=}. */
  public boolean isInequality() {
    return isLess() || this == GREATER || this == GREATER_OR_EQUAL;
  }

  /** Whether this is {@code <} or {@code <=}. */
  public boolean isLess() {
    return this == LESS || this == LESS_OR_EQUAL;
  }

  /** The comparison that says the same with its operands swapped. */
  public Function flipped() {
    return switch (this) {
      case LESS -> GREATER;
      case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
      case GREATER -> LESS;
      case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
      case EQUAL, NOT_EQUAL, IS_DISTINCT_FROM, IS_NOT_DISTINCT_FROM -> this;
      default -> throw new IllegalStateException(this + " is not a comparison");
    };
  }

  /** The comparison or IS test that is TRUE exactly where this one is FALSE. */
  public Function negated() {
    return switch (this) {
      case EQUAL -> NOT_EQUAL;
      case NOT_EQUAL -> EQUAL;
      case LESS -> GREATER_OR_EQUAL;
      case LESS_OR_EQUAL -> GREATER;
      case GREATER -> LESS_OR_EQUAL;
      case GREATER_OR_EQUAL -> LESS;
      case IS_DISTINCT_FROM -> IS_NOT_DISTINCT_FROM;
      case IS_NOT_DISTINCT_FROM -> IS_DISTINCT_FROM;
      case IS_NULL -> IS_NOT_NULL;
      case IS_NOT_NULL -> IS_NULL;
      case IS_TRUE -> IS_NOT_TRUE;
      case IS_NOT_TRUE -> IS_TRUE;
      case IS_FALSE -> IS_NOT_FALSE;
      case IS_NOT_FALSE -> IS_FALSE;
      default -> throw new IllegalStateException(this + " has no opposite");
    };
  }
}
