package planwalk.planner.print.sql;

import static planwalk.planner.print.Doc.Break.SPACE_OR_BREAK;
import static planwalk.planner.print.Doc.keyword;
import static planwalk.planner.print.Doc.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import planwalk.planner.logical.Binding;
import planwalk.planner.print.Doc;

/**
 * A SQL expression.
 *
 * @param negation its own way of saying NOT, as NOT IN is for IN
 */
record Term(Doc doc, Binding binding, @Nullable Doc negation) {
  private static final Pattern TEMPLATE_PIECE =
      Pattern.compile("([$@])(\\d)|([A-Z][A-Z_]+)|[^$@A-Z]+");

  Term(Doc doc, Binding binding) {
    this(doc, binding, null);
  }

  static Term atom(Doc... parts) {
    return new Term(Doc.of(parts), Binding.ATOM);
  }

  static Term call(String function, List<Term> arguments) {
    return atom(text(function), list(arguments).bracketed());
  }

  static Doc list(List<Term> terms) {
    return Doc.commas(terms.stream().map(Term::doc).toList());
  }

  /** Fills in a template: $0 is the first argument, and @0 the same in brackets if it needs any. */
  static Term fill(String template, List<Term> arguments) {
    List<Doc> parts = new ArrayList<>();
    Matcher piece = TEMPLATE_PIECE.matcher(template);
    while (piece.find()) {
      if (piece.group(1) != null) {
        Term argument = arguments.get(Integer.parseInt(piece.group(2)));
        parts.add(piece.group(1).equals("$") ? argument.doc() : argument.above(Binding.SIGN));
      } else {
        parts.add(piece.group(3) == null ? text(piece.group()) : keyword(piece.group()));
      }
    }
    return atom(Doc.of(parts));
  }

  /** This as an operand of a form that binds so tightly. */
  Doc above(Binding outer) {
    return binding.compareTo(outer) > 0 ? doc : doc.indented().bracketed();
  }

  Term from(int node) {
    return new Term(doc.from(node), binding, negation == null ? null : negation.from(node));
  }

  Term not() {
    return negation == null
        ? new Term(Doc.of(keyword("NOT "), above(Binding.COMPARISON)), Binding.NOT)
        : new Term(/* doc= */ negation, binding, /* negation= */ doc);
  }

  /** All of these. The result's breaks are left to the clause that holds it. */
  static Doc all(List<Term> conjuncts) {
    return conjuncts.size() == 1 ? conjuncts.getFirst().doc() : chain("AND ", conjuncts).indented();
  }

  /** An AND inside an OR is bracketed too, since few readers are sure of it otherwise. */
  static Doc chain(String connective, List<Term> operands) {
    return Doc.join(
        Doc.of(SPACE_OR_BREAK, keyword(connective)),
        operands.stream().map(operand -> operand.above(Binding.AND)).toList());
  }
}
