package planwalk.executor.function.text;

import java.util.Map;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/**
 * Respells PostgreSQL's regular expressions as Java's, and refuses what the two read differently.
 */
final class RegexSyntax {
  private static final Map<Character, String> ESCAPES =
      Map.of(
          'y', "\\b", 'Y', "\\B", 'm', "\\b(?=\\w)", 'M', "\\b(?<=\\w)", 'Z', "\\z", 'b', "\\x08");
  private static final String SHARED_ESCAPES = "dDsSwWnrtfA123456789";
  private static final Map<String, String> CLASSES =
      Map.of(
          "alpha", "\\p{Alpha}",
          "digit", "\\d",
          "alnum", "\\p{Alnum}",
          "upper", "\\p{Upper}",
          "lower", "\\p{Lower}",
          "space", "\\s",
          "blank", "\\p{Blank}");

  private final String pattern;
  private final StringBuilder java = new StringBuilder();
  private int at;
  private boolean reluctant;

  RegexSyntax(String pattern) {
    this.pattern = pattern;
    if (accept("(?i)")) {
      java.append("(?i)");
    }
    while (at < pattern.length()) {
      element(next());
    }
  }

  String java() {
    return java.toString();
  }

  /** Whether some quantifier asks for as little as possible. */
  boolean isReluctant() {
    return reluctant;
  }

  private void element(char c) {
    switch (c) {
      case '\\' -> escape();
      case '[' -> bracket();
      case '$' -> java.append("\\z");
      case '(' -> group();
      case '*', '+', '?' -> quantifier(String.valueOf(c));
      case '{' -> {
        if (at < pattern.length() && Character.isDigit(pattern.charAt(at))) {
          quantifier("{" + upTo("}") + "}");
        } else {
          java.append("\\{");
        }
      }
      default -> java.append(c);
    }
  }

  private void group() {
    java.append('(');
    if (accept("?:") || accept("?=") || accept("?!")) {
      java.append(pattern, at - 2, at);
    } else if (accept("?")) {
      throw SqlException.unsupported("this use of (? in a regular expression");
    }
  }

  private void quantifier(String text) {
    java.append(text);
    if (accept("?")) {
      java.append('?');
      reluctant = true;
    }
    if (accept("+")) {
      throw invalid("quantifier operand invalid");
    }
  }

  private void escape() {
    char c = next();
    if (Character.isLetterOrDigit(c) && !ESCAPES.containsKey(c) && SHARED_ESCAPES.indexOf(c) < 0) {
      throw SqlException.unsupported("\\" + c + " in a regular expression");
    }
    java.append(ESCAPES.getOrDefault(c, "\\" + c));
  }

  private void bracket() {
    java.append(accept("^") ? "[^" : "[");
    do {
      if (accept("[:")) {
        String name = upTo(":]");
        if (!CLASSES.containsKey(name)) {
          throw SqlException.unsupported("[:" + name + ":] in a regular expression");
        }
        java.append(CLASSES.get(name));
      } else if (accept("[.") || accept("[=")) {
        throw SqlException.unsupported("a collating element in a regular expression");
      } else if (accept("\\")) {
        escape();
      } else {
        char c = next();
        java.append("[]&".indexOf(c) < 0 ? "" : "\\").append(c);
      }
    } while (!accept("]"));
    java.append(']');
  }

  private String upTo(String closing) {
    int start = at;
    while (!accept(closing)) {
      next();
    }
    return pattern.substring(start, at - closing.length());
  }

  private boolean accept(String text) {
    boolean found = pattern.startsWith(text, at);
    at += found ? text.length() : 0;
    return found;
  }

  private char next() {
    if (at == pattern.length()) {
      throw invalid("it ends too early");
    }
    return pattern.charAt(at++);
  }

  static SqlException invalid(String why) {
    return new SqlException(
        SqlState.INVALID_REGULAR_EXPRESSION, "invalid regular expression: " + why);
  }
}
