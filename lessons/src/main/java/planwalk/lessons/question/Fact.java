package planwalk.lessons.question;

import java.util.Optional;
import java.util.function.Predicate;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.stage.Showing;

/** An answer that the walk already holds, the sentence that states it, and where it shows. */
record Fact(String answer, Predicate<String> accepts, String sentence, Showing proof)
    implements Marker {
  static Fact exactly(String answer, String sentence, Showing proof) {
    return new Fact(answer, given -> given.strip().equalsIgnoreCase(answer), sentence, proof);
  }

  @Override
  public Verdict judge(String given, Cancellation cancellation) {
    return new Verdict(accepts.test(given), sentence, Optional.of(proof));
  }

  @Override
  public String solution(Cancellation cancellation) {
    return answer;
  }
}
