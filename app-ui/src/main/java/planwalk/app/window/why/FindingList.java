package planwalk.app.window.why;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.model.Review;
import planwalk.app.window.model.Review.Link;
import planwalk.app.window.model.Review.State;
import planwalk.app.window.parts.Controls;
import planwalk.planner.findings.Finding;

/** The findings of the run. A click on one goes to its moment. */
public final class FindingList extends StackPane {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private final Review review;
  private final VBox entries = Controls.styled(new VBox(), "findings");
  private final ScrollPane scroll = new ScrollPane(entries);

  public FindingList(Review review) {
    this.review = review;
    setId("findings-list");
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    getChildren()
        .addAll(scroll, Controls.shownWhen(review.links().map(List::isEmpty), placeholder()));
    review
        .links()
        .subscribe(links -> entries.getChildren().setAll(links.stream().map(this::entry).toList()));
    review.chosen().subscribe(this::pickOut);
  }

  /** Makes a tab say how many findings there are. It has no room for a word. */
  public static void count(ToggleButton tab, Review review) {
    tab.setGraphic(new FontIcon(Feather.FLAG));
    tab.setAccessibleText("Findings");
    tab.textProperty()
        .bind(review.links().map(all -> all.isEmpty() ? "" : String.valueOf(all.size())));
    review
        .links()
        .map(all -> all.stream().anyMatch(link -> link.finding().kind().changesTheAnswer()))
        .subscribe(is -> tab.pseudoClassStateChanged(PseudoClass.getPseudoClass("grave"), is));
  }

  private Node placeholder() {
    ObservableValue<State> state = review.state();
    Label sentence = Controls.label(state.map(State::sentence), "muted");
    sentence.setWrapText(true);
    Button toggle = Controls.button("look-over", null, "Stop looking, or look again");
    toggle.textProperty().bind(state.map(now -> now == State.LOOKING ? "Stop" : "Look again"));
    toggle.setOnAction(_ -> review.toggle());
    ObservableValue<Boolean> unfinished =
        state.map(now -> now == State.LOOKING || now == State.STOPPED);
    return Controls.styled(
        new VBox(sentence, Controls.shownWhen(unfinished, toggle)), "no-findings");
  }

  private Node entry(Link link) {
    Finding finding = link.finding();
    Label title = Controls.wrapped(Controls.label(finding.title(), "finding-title"));
    Label sentence = Controls.wrapped(Controls.label(finding.sentence()));
    Label moment = Controls.wrapped(Controls.label("Go to " + link.place() + " →", "muted"));
    VBox entry = Controls.styled(new VBox(title, sentence, moment), "finding");
    entry.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("grave"), finding.kind().changesTheAnswer());
    entry.setOnMousePressed(_ -> review.goTo(link));
    return entry;
  }

  private void pickOut(Optional<Link> chosen) {
    int index = chosen.map(review.links().getValue()::indexOf).orElse(-1);
    List<Node> all = entries.getChildren();
    for (int i = 0; i < all.size(); i++) {
      all.get(i).pseudoClassStateChanged(CHOSEN, i == index);
    }
    double hidden = entries.getHeight() - scroll.getViewportBounds().getHeight();
    scroll.setVvalue(
        index < 0 || hidden <= 0 ? 0 : Math.min(1, all.get(index).getLayoutY() / hidden));
  }
}
