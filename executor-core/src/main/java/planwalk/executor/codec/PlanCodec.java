package planwalk.executor.codec;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.ContextAttributes;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.table.Catalog;

/**
 * Writes a plan as JSON and reads it back. The JSON declares the plan's {@link Feature}s, so that a
 * reader can say what it lacks before it trips over it.
 */
public final class PlanCodec {
  private static final String PLAN = "the plan";

  /**
   * A plan with its declaration.
   *
   * @param ignorable features that a reader may pass over. Each is a field of the same name
   */
  record Declared(List<String> requires, List<String> ignorable, JsonNode root) {}

  private PlanCodec() {}

  public static JsonNode encode(PhysicalPlan plan) {
    return encode(plan, 0);
  }

  /** With spans that count from an offset, for a query that is taken out of its script. */
  public static JsonNode encode(PhysicalPlan plan, int textStart) {
    Set<Feature> features = Feature.of(plan);
    JsonNode root = Json.write(plan, attribute(Notations.TEXT_START, textStart));
    return Json.write(new Declared(labels(features, false), labels(features, true), root));
  }

  /**
   * The plan, over the tables of a catalog.
   *
   * @throws SqlException if it is malformed, or its features are unknown or not as declared
   */
  public static PhysicalPlan decode(JsonNode json, Catalog catalog) {
    Declared declared = Json.read(json, Declared.class, PLAN);
    Set<Feature> required = EnumSet.noneOf(Feature.class);
    for (String label : declared.requires) {
      required.add(Feature.labelled(label).orElseThrow(() -> unknown(label)));
    }
    PhysicalPlan plan =
        Json.read(
            withoutUnknownOptions(declared),
            PhysicalPlan.class,
            PLAN,
            attribute(Notations.CATALOG, catalog));
    Set<Feature> used = Feature.of(plan);
    for (Feature feature : Feature.values()) {
      if (!feature.isIgnorable() && used.contains(feature) != required.contains(feature)) {
        String mismatch =
            used.contains(feature)
                ? "the plan uses the feature \"%s\" but does not declare it"
                : "the plan declares the feature \"%s\" but does not use it";
        throw new SqlException(SqlState.DATA_CORRUPTED, mismatch.formatted(feature.label()));
      }
    }
    return plan;
  }

  private static JsonNode withoutUnknownOptions(Declared declared) {
    JsonNode root = declared.root.deepCopy();
    for (String label : declared.ignorable) {
      if (Feature.labelled(label).isEmpty()) {
        root.findParents(label).forEach(parent -> ((ObjectNode) parent).remove(label));
      }
    }
    return root;
  }

  private static SqlException unknown(String label) {
    return new SqlException(
            SqlState.FEATURE_NOT_SUPPORTED,
            "the plan needs the feature \"" + label + "\", which this release does not have")
        .withHint("A later release of Planwalk may have it.");
  }

  private static List<String> labels(Set<Feature> features, boolean ignorable) {
    return features.stream()
        .filter(feature -> feature.isIgnorable() == ignorable)
        .map(Feature::label)
        .toList();
  }

  private static ContextAttributes attribute(String key, Object value) {
    return ContextAttributes.getEmpty().withSharedAttribute(key, value);
  }
}
