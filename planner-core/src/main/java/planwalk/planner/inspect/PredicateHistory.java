package planwalk.planner.inspect;

import java.util.List;
import java.util.Optional;
import planwalk.executor.error.Span;

/**
 * One conjunct of a node, and how it came to be there.
 *
 * @param span where the query says it, if it does
 * @param typed the text at that span; absent for a predicate that a rule made up
 * @param forms oldest first: one for each step that changed its text or moved it
 */
public record PredicateHistory(String text, Span span, Optional<String> typed, List<Form> forms) {
  /** A predicate as a step left it, and the node that then tested it. */
  public record Form(int step, String stepTitle, String text, int nodeId, String nodeTitle) {}
}
