package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Seeds;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Spot;
import planwalk.lessons.stage.Staged;
import planwalk.planner.walk.RewriteStep;

/** Asks in which order the first few rules are first applied. A step's id is its rule's name. */
final class OrderQuestion implements Marker {
  private static final int FEWEST_STEPS = 3;
  private static final int MOST_STEPS = 5;

  private final Staged staged;

  /** The number of each rule's first step, in order. */
  private final Map<String, Integer> steps = new LinkedHashMap<>();

  private OrderQuestion(Staged staged) {
    this.staged = staged;
    List<RewriteStep> all = staged.walk().planning().steps();
    for (int i = 0; i < all.size() && steps.size() < MOST_STEPS; i++) {
      steps.putIfAbsent(all.get(i).rules().getFirst(), i + 1);
    }
  }

  static Posing pose(Staged staged, long seed) {
    OrderQuestion question = new OrderQuestion(staged);
    List<Form.Option> inOrder =
        question.steps.entrySet().stream()
            .map(it -> new Form.Option(it.getKey(), question.step(it.getValue()).title()))
            .toList();
    if (inOrder.size() < FEWEST_STEPS) {
      throw Unfit.because("this query has fewer than " + FEWEST_STEPS + " different rewrite steps");
    }
    List<Form.Option> shuffled = new ArrayList<>(inOrder);
    Random dice = Seeds.dice(seed, "order");
    while (shuffled.equals(inOrder)) {
      Collections.shuffle(shuffled, dice);
    }
    return new Posing(
        "",
        "In which order does the planner first take these steps?",
        new Form.Order(List.copyOf(shuffled)),
        new Spot.Rewrite(0),
        question);
  }

  private RewriteStep step(int number) {
    return staged.walk().planning().steps().get(number - 1);
  }

  @Override
  public Verdict judge(String answer, Cancellation cancellation) {
    List<String> given = answer.strip().lines().map(String::strip).toList();
    List<String> rules = List.copyOf(steps.keySet());
    List<Integer> numbers = List.copyOf(steps.values());
    if (given.equals(rules)) {
      return new Verdict(true, "That is the planner's order.", at(numbers.getFirst()));
    }
    int missed =
        IntStream.range(0, rules.size())
            .filter(i -> i >= given.size() || !given.get(i).equals(rules.get(i)))
            .findFirst()
            .orElse(rules.size() - 1);
    StringBuilder order = new StringBuilder("The planner's order is:");
    for (int i = 0; i < rules.size(); i++) {
      int place = given.indexOf(rules.get(i));
      order.append("\n%s. %s".formatted(i + 1, step(numbers.get(i)).title()));
      order.append(place == i || place < 0 ? "" : " (you had it at " + (place + 1) + ")");
    }
    return new Verdict(false, order.toString(), at(numbers.get(missed)));
  }

  private Optional<Showing> at(int step) {
    return Optional.of(new Showing(staged, new Spot.Rewrite(step)));
  }

  @Override
  public String solution(Cancellation cancellation) {
    return String.join("\n", steps.keySet());
  }
}
