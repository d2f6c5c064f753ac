package planwalk.lessons.question;

import java.util.Optional;
import planwalk.lessons.stage.Showing;

/**
 * What an answer was found to be.
 *
 * @param sentence plain text, with the real values
 * @param proof the moment that shows why. SQL that could not be run has none
 */
public record Verdict(boolean right, String sentence, Optional<Showing> proof) {
  static Verdict wrong(String sentence) {
    return new Verdict(false, sentence, Optional.empty());
  }
}
