package planwalk.planner.choose;

import java.util.Optional;
import planwalk.planner.cost.Formula;
import planwalk.planner.cost.GroupCost;
import planwalk.planner.cost.Input;
import planwalk.planner.cost.Memory;
import planwalk.planner.cost.SortCost;
import planwalk.planner.logical.Plan;
import planwalk.planner.walk.Choice;

/** Works out what a sort or a grouping costs. Each has one algorithm, so nothing hangs on it. */
record BudgetText(Sizer sizer) {
  Choice.Budget describe(Plan.Sort sort) {
    Memory memory = sizer.memoryFor(sort.columns());
    SortCost cost = new SortCost(sizer.input(sort.input()));
    Choice.Input input = sizer.describe(sort.input());
    String name = "External merge sort";
    CostChart chart = new CostChart(memory, cost.input().pages(), input.name(), _ -> name);
    return new Choice.Budget(
        "What will the sort cost?",
        why(name, new CostStory(memory).of(cost, input.name()), cost.pageIo(memory))
            + sizer.shareNote(sort),
        sort.id(),
        sort.span(),
        name,
        input,
        memory.frames(),
        chart.describe(cost),
        Optional.of(cost.withResultWritten(memory).rounded()),
        chart.outlook());
  }

  Choice.Budget describe(Plan.Aggregate aggregate) {
    Memory memory = sizer.memoryFor(aggregate.columns());
    GroupCost cost = new GroupCost(sizer.input(aggregate.input()), (double) sizer.pages(aggregate));
    String name = "Hash aggregation";
    double frames = Memory.framesToHold(cost.groupPages());
    CostChart chart = new CostChart(memory, frames, "every group", _ -> name);
    return new Choice.Budget(
        "What will the grouping cost?",
        why(name, new CostStory(memory).of(cost), cost.pageIo(memory)) + sizer.shareNote(aggregate),
        aggregate.id(),
        aggregate.span(),
        name,
        sizer.describe(aggregate.input()),
        memory.frames(),
        chart.describe(cost),
        Optional.empty(),
        chart.outlook());
  }

  private static String why(String name, String story, Formula pageIo) {
    return "**%s**: %s.%s".formatted(name, story, Input.explainFiltered(pageIo));
  }
}
