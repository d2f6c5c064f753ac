package planwalk.planner.outline;

import java.util.ArrayList;
import java.util.List;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Move;

/** What an exchange is called. */
final class MoveText {
  private MoveText() {}

  static String title(Move move) {
    return switch (move.to()) {
      case HASH -> "Shuffle";
      case BROADCAST -> "Broadcast";
      case RANDOM -> "Scatter";
      case STAY -> "Share facts";
      case GATHER -> "Gather";
      case MERGE -> "Merge";
    };
  }

  static String detail(Move move) {
    List<String> clauses = new ArrayList<>(List.of(to(move), from(move)));
    Expr markKey = move.markKey();
    if (markKey != null) {
      clauses.add(move.to() == Move.To.STAY ? "about " + ExprText.of(markKey) : "shares facts");
    }
    clauses.removeIf(String::isEmpty);
    return String.join(", ", clauses);
  }

  private static String to(Move move) {
    return switch (move.to()) {
      case HASH -> "by " + ExprText.of(move.keys());
      case BROADCAST -> "to every worker";
      case RANDOM -> "at random";
      case STAY, GATHER -> "";
      case MERGE ->
          "by " + String.join(", ", move.order().stream().map(PlanText::ordering).toList());
    };
  }

  private static String from(Move move) {
    return switch (move.from()) {
      case EVERY_WORKER -> move.to() == Move.To.GATHER ? "from every worker" : "";
      case ONE_COPY -> "from one worker's copy";
      case OWNER -> "only from the shard for " + ExprText.of(move.owner());
      case COORDINATOR -> "from the coordinator";
    };
  }
}
