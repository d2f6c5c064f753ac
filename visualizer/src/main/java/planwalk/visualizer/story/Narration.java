package planwalk.visualizer.story;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Tone;

/**
 * A moment's sentence, as styled runs: {@code Narration.of("Key ").bold("21", PROBE).then(".")}.
 */
public record Narration(List<Run> runs) {
  /** More than any sentence needs, unless it quotes a huge expression or value. */
  private static final int LONGEST_RUN = 800;

  /** A stretch of one style. */
  public record Run(String text, boolean isBold, Tone tone) {
    public Run {
      text = Words.abridged(text, LONGEST_RUN);
    }
  }

  public static Narration of(String text) {
    return new Narration(List.of()).then(text);
  }

  /** Reads one of the planner's sentences, which marks emphasis as {@code **bold**}. */
  public static Narration marked(String sentence) {
    Narration narration = of("");
    List<String> parts = Words.splitAtEmphasis(sentence);
    for (int i = 0; i < parts.size(); i++) {
      String part = parts.get(i);
      narration = i % 2 == 0 ? narration.then(part) : narration.bold(part, toneOf(part));
    }
    return narration;
  }

  public Narration then(String text) {
    return with(new Run(text, false, Tone.PLAIN));
  }

  public Narration then(Narration more) {
    List<Run> all = new ArrayList<>(runs);
    all.addAll(more.runs);
    return new Narration(List.copyOf(all));
  }

  public Narration bold(String text) {
    return bold(text, Tone.PLAIN);
  }

  public Narration bold(String text, Tone tone) {
    return with(new Run(text, true, tone));
  }

  /** The words alone. */
  public String text() {
    return runs.stream().map(Run::text).collect(Collectors.joining());
  }

  private static Tone toneOf(String emphasised) {
    return emphasised.equals("NULL") ? Tone.NULL : Tone.PLAIN;
  }

  private Narration with(Run run) {
    return run.text().isEmpty() ? this : then(new Narration(List.of(run)));
  }
}
