package planwalk.executor.codec;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DatabindContext;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdSerializer;
import com.fasterxml.jackson.databind.util.NameTransformer;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Casts;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/** The few things that are not written as the records that they are. */
final class Notations extends SimpleModule {
  /** The attribute that holds the {@link Catalog} in which tables are found. */
  static final String CATALOG = "catalog";

  /** The attribute that holds the offset from which spans are counted. */
  static final String TEXT_START = "text start";

  private static final Pattern SIZED_TYPE =
      Pattern.compile("numeric\\((\\d{1,2}),(\\d{1,2})\\)|varchar\\((\\d{1,9})\\)");

  /** A value as SQL spells it, since JSON's numbers cannot hold every decimal and float. */
  record Literal(@Nullable String value, Type type) {
    static Literal of(@Nullable Object value, Type type) {
      return new Literal(value == null ? null : Values.format(value, type), type);
    }

    @Nullable Object parsed() {
      return value == null ? null : Casts.parse(value, type);
    }
  }

  record FrameBound(Frame.Edge edge, @Nullable Literal offset) {}

  Notations() {
    // Jackson's own lower case would follow the machine's language.
    addSerializer(
        new StdSerializer<Enum<?>>(Enum.class, false) {
          @Override
          public void serialize(Enum<?> value, JsonGenerator out, SerializerProvider context)
              throws IOException {
            out.writeString(value.name().toLowerCase(Locale.ROOT));
          }
        });
    write(Type.class, String.class, (type, _) -> type.toString(), (name, _) -> typeNamed(name));
    write(Table.class, String.class, (table, _) -> table.name(), Notations::tableNamed);
    write(Span.class, int[].class, Notations::offsets, (offsets, _) -> spanOf(offsets));
    write(
        LocalDateTime.class,
        String.class,
        (time, _) -> Values.format(time, Type.TIMESTAMP),
        (text, _) -> (LocalDateTime) Casts.parse(text, Type.TIMESTAMP));
    write(
        WindowFunction.class,
        String.class,
        (function, _) -> function.sqlName(),
        (name, _) -> windowFunctionNamed(name));
    write(
        Scalar.Constant.class,
        Literal.class,
        (constant, _) -> Literal.of(constant.value(), constant.type()),
        (literal, _) -> new Scalar.Constant(literal.parsed(), literal.type));
    write(
        Frame.Bound.class,
        FrameBound.class,
        (bound, _) -> new FrameBound(bound.edge(), offsetOf(bound)),
        (bound, _) ->
            new Frame.Bound(bound.edge, bound.offset == null ? null : bound.offset.parsed()));
  }

  /** Has one type written as another that Jackson knows what to do with. */
  private <T, W> void write(
      Class<T> type,
      Class<W> written,
      BiFunction<T, DatabindContext, W> to,
      BiFunction<W, DatabindContext, T> from) {
    addSerializer(
        type,
        new JsonSerializer<>() {
          @Override
          public void serialize(T value, JsonGenerator out, SerializerProvider context)
              throws IOException {
            context.defaultSerializeValue(to.apply(value, context), out);
          }

          @Override
          public void serializeWithType(
              T value, JsonGenerator out, SerializerProvider context, TypeSerializer names)
              throws IOException {
            var name = names.writeTypePrefix(out, names.typeId(value, JsonToken.START_OBJECT));
            context
                .findValueSerializer(written)
                .unwrappingSerializer(NameTransformer.NOP)
                .serialize(to.apply(value, context), out, context);
            names.writeTypeSuffix(out, name);
          }
        });
    addDeserializer(
        type,
        new JsonDeserializer<>() {
          @Override
          public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return from.apply(context.readValue(in, written), context);
          }
        });
  }

  private static Type typeNamed(String name) {
    Matcher sized = SIZED_TYPE.matcher(name);
    if (!sized.matches()) {
      return Arrays.stream(Type.Kind.values())
          .map(kind -> kind == Type.Kind.DECIMAL ? Type.NUMERIC : new Type(kind, 0, 0))
          .filter(type -> type.toString().equals(name))
          .findAny()
          .orElseThrow(() -> unknown("type", name));
    }
    return sized.group(3) == null
        ? Type.decimal(Integer.parseInt(sized.group(1)), Integer.parseInt(sized.group(2)))
        : Type.varchar(Integer.parseInt(sized.group(3)));
  }

  private static Table tableNamed(String name, DatabindContext context) {
    Catalog catalog = (Catalog) context.getAttribute(CATALOG);
    return catalog.find(name).orElseThrow(() -> unknown("table", name));
  }

  private static WindowFunction windowFunctionNamed(String name) {
    return WindowFunction.Builtin.named(name)
        .map(WindowFunction.class::cast)
        .or(() -> AggregateFunction.named(name).map(WindowFunction.Aggregate::new))
        .orElseThrow(() -> unknown("window function", name));
  }

  private static int[] offsets(Span span, DatabindContext context) {
    int from = context.getAttribute(TEXT_START) instanceof Integer start ? start : 0;
    return span.isKnown() ? new int[] {span.start() - from, span.end() - from} : new int[0];
  }

  private static Span spanOf(int[] offsets) {
    if (offsets.length == 0) {
      return Span.NONE;
    } else if (offsets.length != 2 || offsets[0] < 0 || offsets[0] > offsets[1]) {
      throw unknown("span", Arrays.toString(offsets));
    }
    return new Span(offsets[0], offsets[1]);
  }

  private static @Nullable Literal offsetOf(Frame.Bound bound) {
    return switch (bound.offset()) {
      case null -> null;
      case Long rows -> Literal.of(rows, Type.BIGINT);
      case Double distance -> Literal.of(distance, Type.DOUBLE);
      case Interval time -> Literal.of(time, Type.INTERVAL);
      case Object decimal -> Literal.of(decimal, Type.NUMERIC);
    };
  }

  private static SqlException unknown(String kind, String name) {
    return new SqlException(SqlState.DATA_CORRUPTED, "there is no " + kind + " \"" + name + "\"");
  }
}
