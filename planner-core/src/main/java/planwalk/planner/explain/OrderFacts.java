package planwalk.planner.explain;

import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.JoinSearch;
import planwalk.planner.walk.JoinSearch.Kept;
import planwalk.planner.walk.JoinSearch.Level;
import planwalk.planner.walk.JoinSearch.Link;
import planwalk.planner.walk.JoinSearch.Pairing;
import planwalk.planner.walk.JoinSearch.Relation;

/** One moment of the search for a join order: its graph, or the levels that the moment adds. */
record OrderFacts(JoinSearch search) {
  static Facts of(Facts facts, Choice.JoinOrder order) {
    JoinSearch search = order.search();
    OrderFacts teller = new OrderFacts(search);
    facts.key("search", Words.lower(search.method()));
    return switch (order.view()) {
      case GRAPH ->
          facts
              .each("tables", search.relations(), OrderFacts::relation)
              .each("edges", search.links(), teller::link);
      case TABLE ->
          facts.each("levels", search.levels().subList(order.from(), order.to()), teller::level);
      case PLAN -> facts;
    };
  }

  private static Facts relation(Relation relation) {
    Facts facts =
        new Facts()
            .key("node", relation.nodeId())
            .words("  ")
            .text("label", relation.label())
            .fact(
                "name",
                relation.name(),
                relation.name().equals(relation.label()) ? "" : " is " + relation.name())
            .words(": ")
            .count("rows", relation.rows(), "row");
    return limited(facts, relation.limit());
  }

  private Facts link(Link link) {
    boolean isInner = link.kind() == JoinKind.INNER;
    Facts facts =
        new Facts()
            .key("left", labels(link.left()))
            .key("right", labels(link.right()))
            .words("  ")
            .fact("kind", Words.lower(link.kind()), isInner ? "" : search.title(link) + ": ")
            .text("predicate", link.predicate())
            .fact("inferred", link.isInferred(), link.isInferred() ? " (inferred)" : "");
    return limited(facts, link.limit());
  }

  private static Facts limited(Facts facts, String limit) {
    return facts
        .ifPresent(unlessEmpty(limit), (it, why) -> it.words(". ").text("limit", why))
        .endLine();
  }

  private Facts level(Level level) {
    int unlisted = level.kept() - level.plans().size();
    return new Facts()
        .text("name", level.name())
        .words(": ")
        .count("tried", level.tried(), "join")
        .words(" tried, ")
        .number("kept", level.kept())
        .words(unlisted == 0 ? " kept" : " kept, of which " + level.plans().size() + " follow")
        .endLine()
        .each("plans", level.plans(), this::kept);
  }

  private Facts kept(Kept kept) {
    Facts facts =
        pairing(ChoiceFacts.option(kept.isUsed()).key("tables", kept.tables()), kept.pairing());
    if (search.method() == JoinSearch.Method.CHEAPEST) {
      facts.words(", for ").count("rows", kept.rows(), "row");
    }
    int unlisted = kept.rivals() - kept.beaten().size();
    facts
        .ifPresent(
            unlessEmpty(kept.order()),
            (it, order) -> it.words(", dearer but sorted by ").text("sorted_by", order))
        .endLine()
        .each("beat", kept.beaten(), it -> pairing(new Facts().words("      beat "), it).endLine())
        .key("rivals", kept.rivals());
    return unlisted == 0 ? facts : facts.words("      and " + unlisted + " more").endLine();
  }

  private Facts pairing(Facts facts, Pairing pairing) {
    String unit = search.method().unit();
    boolean isOneNumber = pairing.arithmetic().equals(Words.number(pairing.amount()));
    return facts
        .text("label", pairing.label())
        .words(": ")
        .fact("arithmetic", pairing.arithmetic(), isOneNumber ? "" : pairing.arithmetic() + " → ")
        .count(unit + "s", pairing.amount(), unit);
  }

  private List<String> labels(List<Integer> relations) {
    return relations.stream().map(it -> search.relations().get(it).label()).toList();
  }

  private static Optional<String> unlessEmpty(String text) {
    return Optional.of(text).filter(it -> !it.isEmpty());
  }
}
