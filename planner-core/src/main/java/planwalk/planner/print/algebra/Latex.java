package planwalk.planner.print.algebra;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.print.Listing;

/** A plan's {@link Algebra} as a LaTeX display, which needs only amsmath and amssymb. */
public final class Latex {
  /** As many characters as fit across an article's page. */
  private static final int WIDTH = 64;

  // No standard package has the outer joins, so they are put together from two signs.
  private static final String LEFT = "{\\sqsupset}\\mkern-2.7mu";
  private static final String RIGHT = "\\mkern-2.7mu{\\sqsubset}";
  private static final String JOIN = "{\\bowtie}";

  private static final Map<Character, String> SIGNS =
      Map.ofEntries(
          entry('σ', "\\sigma"),
          entry('π', "\\pi"),
          entry('γ', "\\gamma"),
          entry('ω', "\\omega"),
          entry('τ', "\\tau"),
          entry('λ', "\\lambda"),
          entry('μ', "\\mu"),
          entry('×', "\\times"),
          entry('⋈', JOIN),
          entry('⟕', LEFT + JOIN),
          entry('⟖', JOIN + RIGHT),
          entry('⟗', LEFT + JOIN + RIGHT),
          entry('⋉', "\\ltimes"),
          entry('▷', "\\rhd"),
          entry('∪', "\\cup"),
          entry('∩', "\\cap"),
          entry('−', "-"),
          entry('←', "\\leftarrow"),
          entry('→', "\\rightarrow"),
          entry('≡', "\\equiv"),
          entry('·', "\\cdot"),
          entry('…', "\\ldots"));

  private final List<String> lines = new ArrayList<>();
  private boolean isInSubscript;

  private Latex() {}

  public static String of(BoundQuery query) {
    Latex latex = new Latex();
    Algebra.of(query, WIDTH).lines().forEach(latex::add);
    return """
        %% \\usepackage{amsmath,amssymb}
        \\[
        \\begin{aligned}
        %s
        \\end{aligned}
        \\]
        """
        .formatted(String.join(" \\\\\n", latex.lines));
  }

  /** A group cannot span lines, so a long subscript is closed and opened again. */
  private void add(Listing.Line line) {
    int indent = line.text().length() - line.text().stripLeading().length();
    StringBuilder tex = new StringBuilder("&" + "\\quad".repeat(indent / 2));
    tex.append(isInSubscript ? "{}_{" : " ");
    StringBuilder words = new StringBuilder();
    for (Listing.Run run : line.runs()) {
      switch (run.style()) {
        case KEYWORD -> tex.append(take(words)).append(operator(run.text()));
        case BRACKET -> {
          isInSubscript = run.text().equals("[");
          tex.append(take(words)).append(isInSubscript ? "_{" : "}");
        }
        case PLAIN, LITERAL, CORRELATED, COMMENT -> words.append(run.text());
      }
    }
    lines.add(tex.append(take(words)).append(isInSubscript ? "}" : "").toString());
  }

  private static String take(StringBuilder words) {
    String taken = words.toString().strip();
    words.setLength(0);
    return taken.isEmpty() ? "" : text(taken);
  }

  /** What follows a sign, as in ⟕M, is set above it. */
  private static String operator(String word) {
    String sign = SIGNS.get(word.charAt(0));
    if (sign == null) {
      return "\\mathop{" + text(word) + "}\\nolimits";
    }
    String rest = word.substring(1).replace('¹', '1');
    String whole = rest.isEmpty() ? sign : sign + "^{" + text(rest) + "}";
    return Character.isLetter(word.charAt(0)) ? "{" + whole + "}" : "\\mathbin{" + whole + "}";
  }

  /** In the typewriter face, which sets SQL's quotes upright and joins no letters. */
  private static String text(String words) {
    String escaped = words.codePoints().mapToObj(Latex::escaped).collect(joining());
    return "\\texttt{"
        + escaped.replaceAll("(?<= ) ", "~").replaceAll("([-,])(?=\\1)", "$1{}")
        + "}";
  }

  private static String escaped(int codePoint) {
    String character = Character.toString(codePoint);
    return switch (codePoint) {
      case '#', '$', '%', '&', '_', '{', '}' -> "\\" + character;
      case '\\' -> "\\textbackslash{}";
      case '^' -> "\\textasciicircum{}";
      case '~' -> "\\textasciitilde{}";
      case '<' -> "\\textless{}";
      case '>' -> "\\textgreater{}";
      case '|' -> "\\textbar{}";
      case '\'' -> "\\textquotesingle{}";
      case '`' -> "\\textasciigrave{}";
      // Some languages make the double quote a command.
      case '"' -> "\\symbol{34}";
      default -> {
        String sign = SIGNS.get(character.charAt(0));
        yield sign != null ? "$" + sign + "$" : Character.isISOControl(codePoint) ? " " : character;
      }
    };
  }
}
