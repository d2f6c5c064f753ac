package planwalk.lessons.stage;

import java.util.Optional;
import planwalk.planner.walk.Choice;

/** A place in a walk, and the choice or the move that is made there, if one is. */
public record Sighting(Spot spot, Optional<Choice> choice, Optional<Move> move) {
  static Sighting of(Spot spot) {
    return new Sighting(spot, Optional.empty(), Optional.empty());
  }
}
