package planwalk.executor.codec;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.ContextAttributes;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/**
 * Records to JSON and back, strictly. Every name is the Java name in snake case, so a rename
 * changes the format: the tests hold a list of all the names.
 */
public final class Json {
  /** Deeper than the plan of any query that the parser takes. */
  private static final int DEEPEST = 20_000;

  /** What lies deeper than this, or is shorter than that, is written on one line. */
  private static final int DEEPEST_BREAK = 3;

  private static final int SHORT_LINE = 80;

  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(DEEPEST)
                          .maxStringLength(Integer.MAX_VALUE)
                          .build())
                  .streamWriteConstraints(
                      StreamWriteConstraints.builder().maxNestingDepth(DEEPEST).build())
                  .build())
          .annotationIntrospector(new RecordRules())
          .addModules(new Jdk8Module(), new Notations())
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, null))
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .enable(
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private Json() {}

  public static JsonNode parse(byte[] text) throws IOException {
    return MAPPER.readTree(text);
  }

  public static JsonParser tokens(JsonNode json) {
    return MAPPER.treeAsTokens(json);
  }

  /** On one line. */
  public static String text(JsonNode json) {
    try {
      return MAPPER.writeValueAsString(json);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** On a few lines, for a file. */
  public static String lines(JsonNode json) {
    return layOut(json, 0);
  }

  /** Jackson's own layout would give a line to each value, and indent a plan ever further. */
  private static String layOut(JsonNode json, int depth) {
    String line = text(json);
    if (depth > DEEPEST_BREAK || line.length() < SHORT_LINE || !json.isContainerNode()) {
      return line;
    }
    String indent = "\n" + "  ".repeat(depth);
    StringJoiner parts = new StringJoiner("," + indent + "  ", indent + "  ", indent);
    if (json.isArray()) {
      json.forEach(item -> parts.add(layOut(item, depth + 1)));
      return "[" + parts + "]";
    }
    json.forEachEntry(
        (name, value) -> parts.add(text(write(name)) + ": " + layOut(value, depth + 1)));
    return "{" + parts + "}";
  }

  public static JsonNode write(Object value) {
    return write(value, ContextAttributes.getEmpty());
  }

  static JsonNode write(Object value, ContextAttributes attributes) {
    try (TokenBuffer tokens = new TokenBuffer(MAPPER, false)) {
      MAPPER.writer(attributes).writeValue(tokens, value);
      return MAPPER.readTree(tokens.asParser(MAPPER.getFactory().streamReadConstraints()));
    } catch (IOException fault) {
      if (fault.getCause() instanceof StackOverflowError) {
        throw tooDeep("the plan");
      }
      throw new UncheckedIOException(fault);
    } catch (StackOverflowError overflow) {
      throw tooDeep("the plan");
    }
  }

  /**
   * The value that some JSON stands for.
   *
   * @param what its name in a message, such as "the plan"
   * @throws SqlException that says what is wrong, and where
   */
  public static <T> T read(JsonNode json, Class<T> type, String what) {
    return read(json, type, what, ContextAttributes.getEmpty());
  }

  static <T> T read(JsonNode json, Class<T> type, String what, ContextAttributes attributes) {
    if (!json.isObject()) {
      throw malformed(what, "", "it is not an object");
    }
    try {
      return MAPPER.reader(attributes).forType(type).readValue(json);
    } catch (JsonMappingException wrong) {
      throw malformed(what, place(wrong), problem(wrong));
    } catch (IOException wrong) {
      throw malformed(what, "", "a value is out of range");
    } catch (StackOverflowError overflow) {
      throw tooDeep(what);
    }
  }

  /** Jackson's own messages name Java classes. */
  private static String problem(JsonMappingException wrong) {
    return switch (wrong) {
      case UnrecognizedPropertyException _ -> "there is no such field";
      case InvalidTypeIdException it when it.getTypeId() != null -> unknown(it.getTypeId());
      case InvalidFormatException it when it.getTargetType().isEnum() -> unknown(it.getValue());
      case ValueInstantiationException _
          when wrong.getCause() instanceof RuntimeException refusal ->
          String.valueOf(refusal.getMessage());
      case JsonMappingException _ when wrong.getCause() instanceof SqlException refusal ->
          refusal.getMessage();
      default -> "a value is missing or of the wrong kind";
    };
  }

  private static String unknown(Object word) {
    return "\"" + word + "\" is unknown";
  }

  private static String place(JsonMappingException wrong) {
    return wrong.getPath().stream()
        .map(step -> "/" + (step.getFieldName() == null ? step.getIndex() : step.getFieldName()))
        .collect(Collectors.joining());
  }

  private static SqlException malformed(String what, String place, String problem) {
    return new SqlException(
        SqlState.DATA_CORRUPTED,
        what + " is malformed" + (place.isEmpty() ? "" : " at " + place) + ": " + problem);
  }

  private static SqlException tooDeep(String what) {
    return new SqlException(SqlState.STATEMENT_TOO_COMPLEX, what + " is nested too deeply");
  }
}
