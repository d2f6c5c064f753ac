package planwalk.visualizer.run.cost;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.planner.walk.Choice;
import planwalk.visualizer.run.fold.Ledger;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Step;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Bill;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.story.Progress;
import planwalk.visualizer.story.Tally;

/**
 * A last moment for each join, and for each sort or grouping that spilled or missed its formula:
 * what it cost, and why.
 */
public final class Bills {
  private static final String CHAPTER = "Cost";
  private static final Pattern LETTER = Pattern.compile("\\b\\p{Alpha}\\b");

  private final Storyboard board;
  private final Ledger ledger;
  private final Recording recording;
  private final Progress end;

  public Bills(Storyboard board, Recording recording, Progress end) {
    this.board = board;
    this.ledger = board.ledger();
    this.recording = recording;
    this.end = end;
  }

  /** Adds the moments, for the nodes nearest the tables first. */
  public void tell() {
    Map<Integer, List<Event>> eventsByNode =
        recording.entries().stream()
            .map(Recording.Entry::event)
            .collect(Collectors.groupingBy(Event::node));
    for (PhysicalPlan node : Nodes.descendants(board.nodes().root()).toList().reversed()) {
      List<Event> events = eventsByNode.getOrDefault(node.id(), List.of());
      Optional<Tally> tally = ledger.tally(node, end);
      boolean worthIt =
          node instanceof PhysicalPlan.Join
              || ledger.ownPages(node, end) > 0
              || tally.filter(it -> it.counted() != it.predicted()).isPresent();
      if (worthIt && !events.isEmpty() && tally.isPresent()) {
        Choice.Prediction prediction = ledger.prediction(node).orElseThrow();
        tell(node, tally.get(), prediction, new Causes(node, events, prediction, board, end));
      }
    }
  }

  private void tell(PhysicalPlan node, Tally tally, Choice.Prediction prediction, Causes causes) {
    long excess = tally.counted() - tally.predicted();
    List<Bill.Remark> remarks =
        new ArrayList<>(excess == 0 ? List.of() : causes.of(Bill.Effect.of(excess)));
    if (remarks.isEmpty()) {
      boolean plain = excess == 0 && ledger.ownPages(node, end) == 0;
      String remark =
          plain
              ? "Nothing went to disk, so only reading the inputs counts."
              : "The formula assumes that " + prediction.assumes() + ".";
      remarks.add(new Bill.Remark(Bill.Effect.NONE, remark));
    }
    Narration counted = say("The count is ", bold(count(tally.counted(), "page")));
    Narration sentence =
        excess == 0
            ? say(counted, ", just as the formula says.")
            : say(
                counted, ", not ", number(tally.predicted()), ". ", remarks.getFirst().sentence());
    if (prediction.withResultWritten().isPresent()) {
      long result = board.options().pagesFor(ledger.rows(node, end));
      String written = "With the result written, as most answer keys count, it is ";
      Narration total = bold(number(tally.counted() + result));
      String sum = number(tally.counted()) + " + " + number(result) + " = " + total.text();
      remarks.add(new Bill.Remark(Bill.Effect.NONE, written + sum + "."));
      sentence = excess == 0 ? say(sentence, " ", written, total, ".") : sentence;
    }
    var bill = new Bill(tally, terms(node, prediction), items(node), List.copyOf(remarks));
    String title = "Cost: " + board.nodes().title(node);
    var caption = new Caption(title, board.nodes().detail(node), sentence, node.id());
    board.close(CHAPTER, Step.closing(caption, bill, end, Optional.of(tally)));
  }

  private List<String> terms(PhysicalPlan node, Choice.Prediction prediction) {
    List<String> letters = node instanceof PhysicalPlan.Join ? List.of("M", "N") : List.of("N");
    List<String> terms = new ArrayList<>();
    for (int i = 0; i < Math.min(letters.size(), prediction.lettered().size()); i++) {
      Choice.Input input = prediction.lettered().get(i);
      if (prediction.symbols().contains(letters.get(i))) {
        String name =
            node instanceof PhysicalPlan.Join
                ? input.name()
                : Causes.name(node.inputs().get(i), input, board);
        terms.add(letters.get(i) + " = " + count(input.pages(), "page") + " of " + name);
      }
    }
    board.options().bufferPages().ifPresent(b -> terms.add("B = " + count(b, "frame")));
    LETTER
        .matcher(prediction.symbols())
        .results()
        .map(MatchResult::group)
        .distinct()
        .map(letter -> meaning(letter, node))
        .filter(Objects::nonNull)
        .forEach(terms::add);
    return terms;
  }

  private static @Nullable String meaning(String letter, PhysicalPlan node) {
    return switch (letter) {
      case "m" -> "m = the rows of the outer side";
      case "p" ->
          node instanceof PhysicalPlan.Join ? "p = how often M is written" : "p = the passes";
      case "q" -> "q = how often N is written";
      case "h" -> "h = the index pages of one lookup";
      case "d" -> "d = the data pages of one lookup";
      case "s" -> "s = the share of rows that is split again";
      case "F" -> "F = the pages that filters drop";
      default -> null;
    };
  }

  private List<Bill.Item> items(PhysicalPlan node) {
    List<Bill.Item> items = new ArrayList<>();
    List<PhysicalPlan> inputs = Causes.inputs(node);
    for (int i = 0; i < inputs.size(); i++) {
      PhysicalPlan input = inputs.get(i);
      Bill.Use side = i == 0 ? Bill.Use.HELD : Bill.Use.STREAMED;
      Bill.Use use = node instanceof PhysicalPlan.Join ? side : Bill.Use.INPUT;
      if (!ledger.isReadByIndex(input)) {
        items.add(new Bill.Item(reading(node, input), use, ledger.inputPages(input, end)));
      }
    }
    long own = ledger.ownPages(node, end);
    long written = ledger.ownWrites(node, end);
    if (inputs.stream().anyMatch(ledger::isReadByIndex)) {
      items.add(new Bill.Item("Read index and data pages", Bill.Use.STREAMED, own));
    } else if (own > 0) {
      items.add(new Bill.Item("Write to disk", Bill.Use.WRITTEN, written));
      items.add(new Bill.Item("Read back", Bill.Use.READ_BACK, own - written));
    }
    return items;
  }

  private String reading(PhysicalPlan node, PhysicalPlan input) {
    String name = board.nodes().inputName(node, input);
    if (!(input.source() instanceof PhysicalPlan.Scan scan)) {
      return "Take in " + name;
    }
    long passes = ledger.rowsRead(scan, end) / Math.max(1, board.nodes().rowCount(scan));
    return "Read " + name + (passes > 1 ? ", " + number(passes) + " times" : "");
  }
}
