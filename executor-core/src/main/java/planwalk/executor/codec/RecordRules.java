package planwalk.executor.codec;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.WindowFunction;

/**
 * Tells Jackson what the declarations say already, so that the plan needs no annotations. A record
 * of a sealed interface names itself under {@code "is"}, and no other class can be named. Only what
 * is {@link Nullable} or optional may be absent.
 */
final class RecordRules extends JacksonAnnotationIntrospector {
  private static final JsonTypeInfo.Value BY_NAME =
      JsonTypeInfo.Value.construct(
          JsonTypeInfo.Id.NAME, JsonTypeInfo.As.PROPERTY, "is", null, false, true);

  @Override
  public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(
      MapperConfig<?> config, Annotated it) {
    Class<?> type = it.getRawType();
    boolean isChoice =
        isSealed(type) || Arrays.stream(type.getInterfaces()).anyMatch(RecordRules::isSealed);
    // A window function is written as its name.
    return it instanceof AnnotatedClass && isChoice && !WindowFunction.class.isAssignableFrom(type)
        ? BY_NAME
        : null;
  }

  @Override
  public @Nullable List<NamedType> findSubtypes(Annotated it) {
    return isSealed(it.getRawType())
        ? Arrays.stream(it.getRawType().getPermittedSubclasses()).map(NamedType::new).toList()
        : null;
  }

  @Override
  public String findTypeName(AnnotatedClass type) {
    return SnakeCaseStrategy.INSTANCE.translate(type.getRawType().getSimpleName());
  }

  @Override
  public JsonSetter.Value findSetterInfo(Annotated it) {
    if (!(it instanceof AnnotatedParameter parameter && parameter.getDeclaringClass().isRecord())) {
      return JsonSetter.Value.empty();
    }
    if (it.getRawType() == Optional.class || it.getRawType() == OptionalInt.class) {
      return JsonSetter.Value.empty();
    }
    AnnotatedType type =
        parameter
            .getDeclaringClass()
            .getRecordComponents()[parameter.getIndex()]
            .getAnnotatedType();
    return JsonSetter.Value.forValueNulls(
        nulls(type),
        type instanceof AnnotatedParameterizedType list
            ? nulls(list.getAnnotatedActualTypeArguments()[0])
            : Nulls.DEFAULT);
  }

  private static Nulls nulls(AnnotatedType type) {
    return type.isAnnotationPresent(Nullable.class) ? Nulls.SET : Nulls.FAIL;
  }

  private static boolean isSealed(Class<?> type) {
    return type.isInterface() && type.isSealed() && type.getPackageName().startsWith("planwalk.");
  }
}
