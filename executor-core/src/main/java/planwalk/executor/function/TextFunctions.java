package planwalk.executor.function;

import static planwalk.executor.function.Function.ASCII;
import static planwalk.executor.function.Function.BTRIM;
import static planwalk.executor.function.Function.CHR;
import static planwalk.executor.function.Function.CONCATENATE;
import static planwalk.executor.function.Function.ILIKE;
import static planwalk.executor.function.Function.INITCAP;
import static planwalk.executor.function.Function.LEFT;
import static planwalk.executor.function.Function.LENGTH;
import static planwalk.executor.function.Function.LIKE;
import static planwalk.executor.function.Function.LOWER;
import static planwalk.executor.function.Function.LPAD;
import static planwalk.executor.function.Function.LTRIM;
import static planwalk.executor.function.Function.REGEXP_LIKE;
import static planwalk.executor.function.Function.REGEXP_REPLACE;
import static planwalk.executor.function.Function.REPEAT;
import static planwalk.executor.function.Function.REPLACE;
import static planwalk.executor.function.Function.REVERSE;
import static planwalk.executor.function.Function.RIGHT;
import static planwalk.executor.function.Function.RPAD;
import static planwalk.executor.function.Function.RTRIM;
import static planwalk.executor.function.Function.SPLIT_PART;
import static planwalk.executor.function.Function.STARTS_WITH;
import static planwalk.executor.function.Function.STRPOS;
import static planwalk.executor.function.Function.SUBSTRING;
import static planwalk.executor.function.Function.TO_CHAR;
import static planwalk.executor.function.Function.TRANSLATE;
import static planwalk.executor.function.Function.UPPER;
import static planwalk.executor.type.Type.BIGINT;
import static planwalk.executor.type.Type.BOOLEAN;
import static planwalk.executor.type.Type.INTEGER;
import static planwalk.executor.type.Type.NUMERIC;
import static planwalk.executor.type.Type.SMALLINT;
import static planwalk.executor.type.Type.TEXT;

import java.math.BigDecimal;
import java.util.List;
import planwalk.executor.function.text.LikePattern;
import planwalk.executor.function.text.NumberPattern;
import planwalk.executor.function.text.Regex;
import planwalk.executor.function.text.Texts;
import planwalk.executor.type.Type;

/** The functions on text. */
final class TextFunctions {
  private static final List<Type> ONE = List.of(TEXT);
  private static final List<Type> TWO = List.of(TEXT, TEXT);
  private static final List<Type> THREE = List.of(TEXT, TEXT, TEXT);
  private static final List<Type> COUNTED = List.of(TEXT, INTEGER);

  private TextFunctions() {}

  static void define(Overloads.Table table) {
    table.add(CONCATENATE, TWO, TEXT, x -> x.text(0) + x.text(1));
    table.add(LENGTH, ONE, INTEGER, x -> (long) Texts.length(x.text(0)));
    table.add(LOWER, ONE, TEXT, x -> Texts.lower(x.text(0)));
    table.add(UPPER, ONE, TEXT, x -> Texts.upper(x.text(0)));
    table.add(INITCAP, ONE, TEXT, x -> Texts.capitalizeWords(x.text(0)));
    table.add(REVERSE, ONE, TEXT, x -> new StringBuilder(x.text(0)).reverse().toString());
    table.add(REPEAT, COUNTED, TEXT, x -> Texts.repeat(x.text(0), x.integer(1)));
    table.add(REPLACE, THREE, TEXT, x -> Texts.replace(x.text(0), x.text(1), x.text(2)));
    table.add(ASCII, ONE, INTEGER, x -> (long) x.text(0).codePoints().findFirst().orElse(0));
    table.add(CHR, List.of(INTEGER), TEXT, x -> Texts.character(x.integer(0)));
    table.add(TRANSLATE, THREE, TEXT, x -> Texts.translate(x.text(0), x.text(1), x.text(2)));
    for (List<Type> form : List.of(THREE, List.of(TEXT, TEXT, TEXT, TEXT))) {
      table.add(
          REGEXP_REPLACE,
          form,
          TEXT,
          x -> Regex.of(x.text(1), x.text(3, "")).replace(x.text(0), x.text(2)));
    }
    numbers(table);
    searches(table);
    parts(table);
    for (List<Type> form : List.of(COUNTED, List.of(TEXT, INTEGER, TEXT))) {
      table.add(LPAD, form, TEXT, x -> Texts.padLeft(x.text(0), x.integer(1), x.text(2, " ")));
      table.add(RPAD, form, TEXT, x -> Texts.padRight(x.text(0), x.integer(1), x.text(2, " ")));
    }
  }

  private static void numbers(Overloads.Table table) {
    for (Type type : List.of(SMALLINT, INTEGER, BIGINT)) {
      table.add(
          TO_CHAR,
          List.of(type, TEXT),
          TEXT,
          x -> NumberPattern.format(BigDecimal.valueOf(x.integer(0)), x.text(1)));
    }
    table.add(
        TO_CHAR, List.of(NUMERIC, TEXT), TEXT, x -> NumberPattern.format(x.decimal(0), x.text(1)));
  }

  private static void searches(Overloads.Table table) {
    table.add(STRPOS, TWO, INTEGER, x -> Texts.position(x.text(0), x.text(1)));
    table.add(STARTS_WITH, TWO, BOOLEAN, x -> x.text(0).startsWith(x.text(1)));
    for (List<Type> form : List.of(TWO, THREE)) {
      table.add(LIKE, form, BOOLEAN, x -> like(x, false));
      table.add(ILIKE, form, BOOLEAN, x -> like(x, true));
      table.add(
          REGEXP_LIKE, form, BOOLEAN, x -> Regex.of(x.text(1), x.text(2, "")).isFoundIn(x.text(0)));
    }
  }

  private static boolean like(Arguments x, boolean ignoreCase) {
    String escape = x.text(2, LikePattern.DEFAULT_ESCAPE);
    return LikePattern.of(x.text(1), escape, ignoreCase)
        .matches(ignoreCase ? Texts.lower(x.text(0)) : x.text(0));
  }

  private static void parts(Overloads.Table table) {
    table.add(LEFT, COUNTED, TEXT, x -> Texts.left(x.text(0), x.integer(1)));
    table.add(RIGHT, COUNTED, TEXT, x -> Texts.right(x.text(0), x.integer(1)));
    table.add(SUBSTRING, COUNTED, TEXT, x -> Texts.substring(x.text(0), x.integer(1)));
    table.add(
        SUBSTRING,
        List.of(TEXT, INTEGER, INTEGER),
        TEXT,
        x -> Texts.substring(x.text(0), x.integer(1), x.integer(2)));
    table.add(SUBSTRING, TWO, TEXT, x -> Regex.of(x.text(1), "").extract(x.text(0)));
    table.add(
        SPLIT_PART,
        List.of(TEXT, TEXT, INTEGER),
        TEXT,
        x -> Texts.splitPart(x.text(0), x.text(1), x.integer(2)));
    for (List<Type> form : List.of(ONE, TWO)) {
      table.add(BTRIM, form, TEXT, x -> Texts.trim(x.text(0), x.text(1, " ")));
      table.add(LTRIM, form, TEXT, x -> Texts.trimLeft(x.text(0), x.text(1, " ")));
      table.add(RTRIM, form, TEXT, x -> Texts.trimRight(x.text(0), x.text(1, " ")));
    }
  }
}
