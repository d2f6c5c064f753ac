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
  /**
   * A predicate as a step left it, and the node that then tested it.
   *
   * @param when such as "Step 2" or "Choose 3". All of Choose has the one step number
   */
  public record Form(
      int step, String when, String stepTitle, String text, int nodeId, String nodeTitle) {
    boolean readsLike(Form other) {
      return nodeId == other.nodeId && text.equals(other.text) && nodeTitle.equals(other.nodeTitle);
    }
  }
}
