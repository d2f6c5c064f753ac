package planwalk.app.window.explore;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Lens.Spot;
import planwalk.visualizer.scene.Shape;

/** What the user has folded and searched for in the plans on show. Every tree shares it. */
public final class Explorer {
  private final ObjectProperty<Lens> lens = new SimpleObjectProperty<>(Lens.CLEAR);
  private final BooleanProperty finding = new SimpleBooleanProperty();
  private final BooleanProperty large = new SimpleBooleanProperty();
  private final StringProperty words = new SimpleStringProperty("");
  private final StringProperty tally = new SimpleStringProperty("");
  private final Set<Spot> folded = new HashSet<>();
  private final IntConsumer select;

  private Subject subject = Subject.NONE;
  private List<Spot> hits = List.of();
  private Optional<Spot> centre = Optional.empty();

  /**
   * The plans on show.
   *
   * @param source what they belong to. Folds last for as long as it stays the same
   * @param moment tells one of the source's moments from the next
   * @param nodeId the node of the first plan that is selected, or that the moment is about
   */
  public record Subject(Object source, Object moment, List<Outline> plans, int nodeId) {
    public static final Subject NONE = new Subject("", "", List.of(), Shape.NO_NODE);
  }

  /** {@code select} is told of each hit that the user turns to. */
  public Explorer(IntConsumer select) {
    this.select = select;
    words.subscribe(this::search);
  }

  public ObservableValue<Lens> lens() {
    return lens;
  }

  public ObservableValue<Boolean> finding() {
    return finding;
  }

  /** Sought in each node's uncut text, in any case: as a phrase, or failing that word by word. */
  public StringProperty words() {
    return words;
  }

  /** Such as "2 of 7". */
  public ObservableValue<String> tally() {
    return tally;
  }

  /** Whether the side panel's tree has taken the picture's place. */
  public ObservableValue<Boolean> large() {
    return large;
  }

  /** Follows the user to another moment, whose own node is then the one to keep in view. */
  public void show(Subject next) {
    if (!next.source().equals(subject.source())) {
      folded.clear();
    }
    subject = next;
    centre = Optional.empty();
    hits = matches();
    publish();
  }

  public void toggleLarge() {
    large.set(!large.get());
  }

  public void startFinding() {
    finding.set(true);
  }

  public void stopFinding() {
    finding.set(false);
    words.set("");
  }

  /** Goes round the hits from the top of the plan down, unfolding whatever hides one. */
  public void moveToHit(int distance) {
    if (hits.isEmpty()) {
      return;
    }
    int now = centre.map(hits::indexOf).orElse(-1);
    int from = distance < 0 ? Math.max(0, now) : now;
    Spot hit = hits.get(Math.floorMod(from + distance, hits.size()));
    for (Outline above : subject.plans().get(hit.plan()).pathTo(hit.nodeId())) {
      if (above.id() != hit.nodeId()) {
        folded.remove(new Spot(hit.plan(), above.id()));
      }
    }
    select.accept(hit.nodeId());
    reveal(hit);
  }

  /** Folds or unfolds the node that was last turned to, or else the subject's. */
  public void toggleFold() {
    if (centre.isPresent() || subject.nodeId() != Shape.NO_NODE) {
      toggleFold(centre.orElse(new Spot(0, subject.nodeId())));
    }
  }

  public void toggleFold(Spot spot) {
    if (!folded.remove(spot)) {
      folded.add(spot);
    }
    reveal(spot);
  }

  public void unfoldAll() {
    folded.clear();
    publish();
  }

  public void reveal(Spot spot) {
    centre = Optional.of(spot);
    publish();
  }

  /** Closes the search or else the large tree, and says whether either was open. */
  public boolean back() {
    if (finding.get()) {
      stopFinding();
    } else if (large.get()) {
      large.set(false);
    } else {
      return false;
    }
    return true;
  }

  private void search() {
    hits = matches();
    if (hits.isEmpty()) {
      publish();
    } else {
      centre = Optional.empty();
      moveToHit(1);
    }
  }

  private List<Spot> matches() {
    if (words.get().isBlank()) {
      return List.of();
    }
    String phrase = words.get().toLowerCase(Locale.ROOT).strip();
    List<Spot> exact = holding(List.of(phrase));
    return exact.isEmpty() ? holding(List.of(phrase.split("\\s+", -1))) : exact;
  }

  private List<Spot> holding(List<String> wanted) {
    List<Spot> found = new ArrayList<>();
    for (int plan = 0; plan < subject.plans().size(); plan++) {
      for (Outline node : subject.plans().get(plan).nodes().toList()) {
        String text = (node.heading() + " " + node.detail()).toLowerCase(Locale.ROOT);
        if (wanted.stream().allMatch(text::contains)) {
          found.add(new Spot(plan, node.id()));
        }
      }
    }
    return found;
  }

  private void publish() {
    lens.set(new Lens(0, Set.copyOf(folded), Set.copyOf(hits), centre));
    int now = centre.map(hits::indexOf).orElse(-1);
    if (words.get().isBlank()) {
      tally.set("");
    } else if (hits.isEmpty()) {
      tally.set("No match");
    } else {
      tally.set(now < 0 ? hits.size() + " found" : (now + 1) + " of " + hits.size());
    }
  }
}
