package planwalk.planner.explain;

import java.util.List;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Route;
import planwalk.planner.walk.Routes;

/** The routes as a step leaves them, each with its SQL. */
final class RouteFacts {
  private RouteFacts() {}

  static Facts of(Facts facts, Routes step) {
    return facts
        .key("phase", Words.lower(step.phase()))
        .each("predicates", step.predicates(), RouteFacts::predicate)
        .each("routes", step.routes(), RouteFacts::route)
        .each("checks", step.checks(), RouteFacts::check);
  }

  private static Facts predicate(Routes.Predicate predicate) {
    return new Facts()
        .words("  Predicate ")
        .text("first_form", predicate.first())
        .words(" is now")
        .endLine()
        .each(
            "copies",
            predicate.copies(),
            copy ->
                new Facts()
                    .key("node", copy.nodeId())
                    .words("    ")
                    .text("text", copy.text())
                    .words("  in the ")
                    .text("place", copy.place())
                    .endLine());
  }

  private static Facts route(Route route) {
    String sql = route.sql();
    Facts facts =
        new Facts()
            .key("node", route.nodeId())
            .words("  Route ")
            .text("name", route.name())
            .words(", to ")
            .text("shards", route.shards())
            .words(". ")
            .text("note", route.note())
            .words(".")
            .endLine()
            .key("variables", route.variables())
            .key("sql", sql);
    for (String line : List.of(sql.split("\n", -1))) {
      facts.words("    " + line).endLine();
    }
    return facts;
  }

  private static Facts check(Routes.Check check) {
    return new Facts()
        .fact("holds", check.holds(), check.holds() ? "✓ " : "✗ ")
        .text("name", check.name())
        .words(": ")
        .text("reason", check.reason())
        .words(".")
        .endLine();
  }
}
