package planwalk.planner.sql;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.type.Type;
import planwalk.planner.sql.Token.Kind;

/** Reads a type's name, in a column definition, a cast or a typed literal. */
public final class TypeNames {
  private static final int LONGEST_VARCHAR = 10_485_760;
  private static final int REAL_BITS = 24;
  private static final int DOUBLE_BITS = 53;
  private static final int MICROSECOND_DIGITS = 6;

  private static final Map<String, Type> TYPES = new HashMap<>();

  private static final Set<String> UNSUPPORTED =
      Keywords.words(
          """
          time timetz timestamptz serial smallserial bigserial bytea bit json jsonb uuid xml money
          inet point oid""");

  static {
    spell(Type.BOOLEAN, "boolean", "bool");
    spell(Type.SMALLINT, "smallint", "int2");
    spell(Type.INTEGER, "integer", "int", "int4");
    spell(Type.BIGINT, "bigint", "int8");
    spell(Type.NUMERIC, "numeric", "decimal", "dec");
    spell(Type.REAL, "real", "float4");
    spell(Type.DOUBLE, "double", "float", "float8");
    spell(Type.TEXT, "text", "varchar");
    spell(Type.varchar(1), "char", "character");
    spell(Type.DATE, "date");
    spell(Type.TIMESTAMP, "timestamp");
    spell(Type.INTERVAL, "interval");
  }

  private TypeNames() {}

  private static void spell(Type type, String... names) {
    for (String name : names) {
      TYPES.put(name, type);
    }
  }

  /** Whether a type's name and then a string come next, as in {@code DATE '2020-01-31'}. */
  public static boolean atTypedLiteral(TokenCursor cursor) {
    Token first = cursor.peek();
    if (first.kind() != Kind.WORD
        || !(TYPES.containsKey(first.value()) || UNSUPPORTED.contains(first.value()))) {
      return false;
    }
    int ahead = 1;
    while (cursor.peek(ahead).isAny("precision", "varying", "with", "without", "time", "zone")) {
      ahead++;
    }
    return cursor.peek(ahead).kind() == Kind.STRING;
  }

  public static Type read(TokenCursor cursor) {
    Token name = cursor.expectName();
    try {
      Type type = named(name.value());
      if (name.is("double")) {
        cursor.accept("precision");
      } else if (name.isAny("char", "character") && cursor.accept("varying")) {
        type = Type.TEXT;
      }
      if (cursor.accept("(")) {
        type = sized(name, type, sizes(cursor));
      }
      if (cursor.accept("with", "time", "zone")) {
        throw SqlException.unsupported("timestamp with time zone");
      }
      cursor.accept("without", "time", "zone");
      if (cursor.peek().isAny("[", "array")) {
        throw SqlException.unsupported("an array");
      }
      if (name.is("interval") && isIntervalUnit(cursor.peek())) {
        throw SqlException.unsupported("an interval type with a unit");
      }
      return type;
    } catch (SqlException error) {
      throw error.at(cursor.spanFrom(name));
    }
  }

  public static boolean isIntervalUnit(Token token) {
    return token.isAny("year", "month", "day", "hour", "minute", "second");
  }

  private static Type named(String name) {
    Type type = TYPES.get(name);
    if (type != null) {
      return type;
    }
    if (UNSUPPORTED.contains(name)) {
      throw SqlException.unsupported("type " + name);
    }
    SqlException error =
        new SqlException(SqlState.UNDEFINED_OBJECT, "type \"" + name + "\" does not exist");
    throw Spelling.suggest(error, "type", name, TYPES.keySet());
  }

  private static List<Integer> sizes(TokenCursor cursor) {
    List<Integer> sizes = new ArrayList<>();
    do {
      if (!cursor.peek().value().matches("\\d{1,9}")) {
        throw cursor.syntaxError();
      }
      sizes.add(Integer.valueOf(cursor.expect(Kind.NUMBER).value()));
    } while (sizes.size() < 2 && cursor.accept(","));
    cursor.expect(")");
    return sizes;
  }

  private static Type sized(Token name, Type type, List<Integer> sizes) {
    int size = sizes.getFirst();
    if (type.kind() == Type.Kind.DECIMAL) {
      within("numeric precision", size, 1, Type.MAX_DECIMAL_DIGITS);
      int scale = sizes.size() == 2 ? sizes.getLast() : 0;
      return Type.decimal(size, within("numeric scale", scale, 0, size));
    }
    if (sizes.size() == 1 && type.kind() == Type.Kind.TEXT && !name.is("text")) {
      return Type.varchar(within("varchar length", size, 1, LONGEST_VARCHAR));
    }
    if (sizes.size() == 1 && name.is("float")) {
      return within("float precision", size, 1, DOUBLE_BITS) <= REAL_BITS ? Type.REAL : type;
    }
    if (sizes.size() == 1 && name.isAny("timestamp", "interval")) {
      if (size < MICROSECOND_DIGITS) {
        throw SqlException.unsupported(name.value() + " with fewer than 6 digits of a second");
      }
      return type;
    }
    throw new SqlException(
        SqlState.SYNTAX_ERROR, "invalid type modifier for type \"" + name.value() + "\"");
  }

  private static int within(String what, int value, int least, int most) {
    if (value < least || value > most) {
      throw new SqlException(
          SqlState.INVALID_PARAMETER_VALUE,
          what + " " + value + " must be between " + least + " and " + most);
    }
    return value;
  }
}
