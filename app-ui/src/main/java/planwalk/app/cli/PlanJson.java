package planwalk.app.cli;

import static planwalk.app.cli.PlanText.plain;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;

/** What {@code explain} prints for scripts. */
final class PlanJson {
  private final JsonGenerator json;

  private PlanJson(JsonGenerator json) {
    this.json = json;
  }

  /** Writes the fields of the object that stands for an item. */
  private interface Fields<T> {
    void write(T item) throws IOException;
  }

  static void write(Writer out, Planning planning, boolean withSteps, Optional<Measured> measured)
      throws IOException {
    JsonOutput.line(
        out,
        json -> {
          PlanJson writer = new PlanJson(json);
          if (withSteps) {
            writer.tree("as_written", planning.asWritten(), Map.of());
            writer.array("steps", planning.steps(), writer::step);
            writer.array("choices", planning.choices(), writer::choice);
          }
          writer.tree(
              "plan", planning.outline(), measured.map(Measured::rowsByNode).orElse(Map.of()));
          String[] pins = PlanText.pins(planning).toArray(String[]::new);
          json.writeFieldName("pinned");
          json.writeArray(pins, 0, pins.length);
          if (measured.isPresent()) {
            JsonOutput.writeStats(json, measured.get().stats());
          }
        });
  }

  private void tree(String name, Outline root, Map<Integer, Long> actualRows) throws IOException {
    json.writeObjectFieldStart(name);
    node(root, actualRows);
    json.writeEndObject();
  }

  private void node(Outline node, Map<Integer, Long> actualRows) throws IOException {
    json.writeNumberField("id", node.id());
    json.writeStringField("title", node.title());
    json.writeStringField("detail", node.detail());
    if (!node.algorithm().isEmpty()) {
      json.writeStringField("algorithm", node.algorithm());
    }
    json.writeStringField("role", node.role().name().toLowerCase(Locale.ROOT));
    json.writeFieldName("columns");
    json.writeArray(node.columns().toArray(String[]::new), 0, node.columns().size());
    if (node.size().isPresent()) {
      json.writeNumberField("estimated_rows", node.size().get().rows());
      json.writeNumberField("estimated_pages", node.size().get().pages());
    }
    Long rows = actualRows.get(node.id());
    if (rows != null) {
      json.writeNumberField("actual_rows", rows);
    }
    array("children", node.children(), child -> node(child, actualRows));
  }

  private void step(RewriteStep step) throws IOException {
    json.writeStringField("rule", step.rule());
    json.writeStringField("title", step.title());
    json.writeStringField("why", plain(step.why()));
    tree("plan", step.after(), Map.of());
  }

  private void choice(Choice choice) throws IOException {
    json.writeStringField("title", choice.title());
    json.writeStringField("why", plain(choice.why()));
    json.writeNumberField("node", choice.nodeId());
    switch (choice) {
      case Choice.Sizes sizes ->
          array(
              "estimates",
              sizes.estimates(),
              size -> estimate(size.label(), size.arithmetic(), "rows", size.rows()));
      case Choice.Budget budget -> {
        json.writeNumberField("buffer_pages", budget.bufferPages());
        json.writeStringField("formula", budget.cost().formula());
        json.writeNumberField("page_io", budget.cost().pageIo());
      }
      case Choice.JoinOrder order ->
          array("rounds", order.rounds(), round -> round(round, order.search().unit() + "s"));
      case Choice.Algorithm join -> {
        json.writeNumberField("buffer_pages", join.bufferPages());
        if (join.pinned().isPresent()) {
          json.writeStringField("pinned", plain(join.pinned().get()));
        }
        array("candidates", join.candidates(), candidate -> candidate(candidate, join.winner()));
      }
    }
  }

  private void round(Choice.Round round, String unit) throws IOException {
    json.writeNumberField("node", round.nodeId());
    array(
        "pairings",
        round.pairings(),
        it -> estimate(it.label(), it.arithmetic(), unit, it.amount()));
  }

  private void estimate(String label, String arithmetic, String unit, long amount)
      throws IOException {
    json.writeStringField("label", label);
    json.writeStringField("arithmetic", arithmetic);
    json.writeNumberField(unit, amount);
  }

  private void candidate(Choice.Candidate candidate, Choice.Candidate winner) throws IOException {
    json.writeStringField("name", candidate.name());
    json.writeBooleanField("chosen", candidate.equals(winner));
    json.writeStringField("note", plain(candidate.note()));
    if (candidate.cost().isPresent()) {
      Choice.Cost cost = candidate.cost().get();
      json.writeStringField("formula", cost.formula());
      json.writeNumberField("page_io", cost.pageIo());
      if (cost.cpu().isPresent()) {
        json.writeNumberField("cpu_pages", cost.cpu().get().pages());
      }
    }
  }

  private <T> void array(String name, List<T> items, Fields<T> fields) throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      json.writeStartObject();
      fields.write(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
