package planwalk.visualizer.run.operator;

import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.code;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.plan.AggregateStep;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Routine;
import planwalk.visualizer.story.Narration;

/**
 * What an aggregate or a set operation groups by, and what it makes of each group, in words.
 *
 * @param table the columns of its group table: the keys, and then the results
 * @param rule what a finished group gives, as a clause
 */
record Grouping(List<Field> table, int keys, Routine routine, Narration rule) {
  static Grouping of(PhysicalPlan.Aggregate node, Nodes nodes) {
    Narration detail = code(nodes.detail(node));
    int keys = node.keys().size();
    if (node.step() != AggregateStep.WHOLE) {
      return ofStep(node);
    }
    if (keys == 0) {
      Routine routine =
          Routine.named("AGGREGATE")
              .line("for each row:")
              .line("  fold it into the one group", Act.GROUP)
              .line("emit that group, even if it is empty", Act.GIVE);
      return new Grouping(
          node.fields(), 0, routine, say("With no grouping there is one row: ", detail));
    }
    if (nodes.isDomain(node)) {
      Narration rule =
          say("The domain has each value that the subquery is asked about, once: ", detail);
      return new Grouping(
          node.fields(), keys, routine("DOMAIN", "", "emit each group's key"), rule);
    }
    String fold = node.calls().isEmpty() ? "" : "  fold it into that group's results";
    return new Grouping(
        node.fields(),
        keys,
        routine("HASH AGGREGATION", fold, "emit a row for each group"),
        say("Each group gives one row: ", detail));
  }

  private static Grouping ofStep(PhysicalPlan.Aggregate node) {
    boolean partial = node.step() == AggregateStep.PARTIAL;
    Routine routine =
        partial
            ? routine(
                "PARTIAL AGGREGATION",
                "  fold it into that group's state",
                "send each group's state")
            : routine(
                "FINAL AGGREGATION",
                "  merge its state into the group's",
                "emit a row for each group");
    String rule =
        partial
            ? "Other workers may have rows of the same group, so each gives only its state so far"
            : "Each group now has the states of all the workers, and gives one row";
    return new Grouping(node.fields(), node.keys().size(), routine, say(rule));
  }

  static Grouping of(PhysicalPlan.SetOperation node) {
    List<Field> table = new ArrayList<>(node.fields());
    table.add(new Field("left", Type.BIGINT));
    table.add(new Field("right", Type.BIGINT));
    String copies =
        switch (node.operator()) {
          case UNION -> "each row once";
          case INTERSECT ->
              node.all() ? "each row min(left, right) times" : "each row that both sides have";
          case EXCEPT ->
              node.all() ? "each row (left − right) times" : "each row that only the left has";
        };
    String name = node.operator() + (node.all() ? " ALL" : "");
    return new Grouping(
        List.copyOf(table),
        node.fields().size(),
        routine(name, "  count it for its side", "emit " + copies),
        say(name, " gives ", bold(copies)));
  }

  private static Routine routine(String name, String fold, String emit) {
    return Routine.named(name)
        .line("for each row:")
        .line("  find its key's group, or start one", Act.GROUP)
        .lineIf(!fold.isEmpty(), fold)
        .line("if the groups outgrow B − 2 frames:", Act.OVERFLOW)
        .line("  send them to partitions on disk", Act.SPILL_GROUPS)
        .line("  then group each partition alone", Act.NEXT_PARTITION)
        .line(emit, Act.GIVE);
  }

  List<Field> keyFields() {
    return table.subList(0, keys);
  }
}
