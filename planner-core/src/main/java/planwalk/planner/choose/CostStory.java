package planwalk.planner.choose;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;

import planwalk.planner.cost.Formula;
import planwalk.planner.cost.GroupCost;
import planwalk.planner.cost.HashCost;
import planwalk.planner.cost.HashSpill;
import planwalk.planner.cost.IndexCost;
import planwalk.planner.cost.JoinCost;
import planwalk.planner.cost.LoopCost;
import planwalk.planner.cost.Memory;
import planwalk.planner.cost.MergeCost;
import planwalk.planner.cost.SortCost;

/** Says in a clause how an operator would go, which is where its formula comes from. */
record CostStory(Memory memory) {
  String of(JoinCost cost, String held, String streamed) {
    return switch (cost) {
      case LoopCost it -> loop(it, held, streamed);
      case IndexCost it -> index(it.lookup(), held, streamed);
      case MergeCost it ->
          it.holdsM(memory) ? merge(it, held, streamed) : merge(it, streamed, held);
      case HashCost it -> hash(it, held, streamed);
    };
  }

  String of(SortCost cost, String input) {
    double pages = cost.input().pages();
    if (cost.passes(memory) == 1) {
      return fit(pages, input) + ", so nothing is written";
    }
    return "%s make %s of %s, which are merged %s at a time: p = %d passes in all, and the last is not written"
        .formatted(
            pages(pages, input),
            count(cost.firstRuns(memory), "run"),
            "up to " + count(memory.frames(), "page"),
            number(memory.fanOut()),
            cost.passes(memory));
  }

  String of(GroupCost cost) {
    int passes = cost.passes(memory);
    return passes == 0
        ? fit(cost.groupPages(), "groups") + ", so nothing is written"
        : "%s, so the rows are %s"
            .formatted(doNotFit(cost.groupPages(), "groups"), spilled(passes));
  }

  private String loop(LoopCost cost, String held, String streamed) {
    double scans = cost.innerScans(memory).value();
    if (scans == 0) {
      return held + " is empty, so " + streamed + " is never read";
    }
    String read =
        "%s is %sread %s"
            .formatted(streamed, cost.storesInner(memory) ? "written out and " : "", times(scans));
    if (cost.isSimple()) {
      return "%s has %s, so %s".formatted(held, count(cost.held().rows(), "row"), read);
    }
    return scans == 1
        ? "%s, and each row of %s meets every row there"
            .formatted(fit(cost.held().pages(), held), streamed)
        : "%s make %s, so %s"
            .formatted(pages(cost.held().pages(), held), count(scans, "block"), read);
  }

  private static String index(IndexCost.Lookup lookup, String held, String streamed) {
    return "each row of %s reads h = %s of the %sclustered index %s, and d = %s of %s"
        .formatted(
            held,
            Formula.figure(lookup.indexPages()) + (lookup.indexPages() == 1 ? " page" : " pages"),
            lookup.isClustered() ? "" : "un",
            lookup.index(),
            Formula.figure(lookup.dataPages()),
            streamed);
  }

  private String merge(MergeCost cost, String left, String right) {
    if (cost.leftInOrder() && cost.rightInOrder()) {
      return "both sides are already in key order, so they are only merged";
    }
    int p = cost.leftWrites(memory);
    int q = cost.rightWrites(memory);
    String sorted =
        cost.leftInOrder()
            ? left + " is already in key order, and sorting " + writes(right, "q", q)
            : cost.rightInOrder()
                ? right + " is already in key order, and sorting " + writes(left, "p", p)
                : p + q == 0
                    ? "both sides are sorted in memory"
                    : "sorting %s and %s q = %d".formatted(writes(left, "p", p), right, q);
    if (p + q == 0 || !cost.refine()) {
      return sorted;
    }
    String runs = number(cost.lastRuns(memory)) + " runs";
    return cost.isRefined(memory)
        ? "%s, and the last %s are joined as they merge".formatted(sorted, runs)
        : "%s, as %s are too many to merge at once".formatted(sorted, runs);
  }

  private static String writes(String side, String symbol, int writes) {
    return writes == 0
        ? side + " takes only memory"
        : "writes %s %s = %s".formatted(side, symbol, count(writes, "time"));
  }

  private String hash(HashCost cost, String held, String streamed) {
    String built = cost.buildPages() < cost.held().pages() ? held + "’s distinct keys" : held;
    if (cost.runsInBlocks(memory)) {
      return "there is no key to split on: " + loop(cost.inBlocks(), held, streamed);
    }
    HashSpill spill = cost.spill(memory);
    String keepsOne = split(spill.lastWays()) + ", with one partition kept in memory";
    String then =
        spill.unevenShare() > 0
            ? ", and splitting the larger partitions again writes s = %s of the rows"
                .formatted(Formula.figure(spill.unevenShare()))
            : spill.lastWays() > 1 ? ", and then " + keepsOne : "";
    if (cost.splitting() == HashCost.Splitting.GRACE) {
      return "both sides are first " + spilled(spill.fullPasses()) + then;
    }
    String tooLarge = doNotFit(cost.buildPages(), built) + ", so both sides are ";
    if (spill.fullPasses() > 0) {
      return tooLarge + spilled(spill.fullPasses()) + then;
    }
    return spill.lastWays() > 1
        ? tooLarge + keepsOne
        : "%s, and each row of %s looks up its key"
            .formatted(fit(cost.buildPages(), built), streamed);
  }

  private String spilled(int passes) {
    String again = passes == 1 ? "" : ", " + times(passes) + " over";
    return split(memory.fanOut()) + ", written out and read back" + again;
  }

  /** Under a limit in bytes, the run decides how many ways. */
  private String split(int ways) {
    return memory.isCounted() ? "split " + number(ways) + " ways" : "split by key";
  }

  private String doNotFit(double pages, String of) {
    return pages(pages, of) + " do not fit in " + count(memory.room(), "frame");
  }

  private static String fit(double pages, String of) {
    return pages(pages, of) + (pages == 1 ? " fits" : " fit") + " in memory";
  }

  private static String pages(double pages, String of) {
    return "the " + count(pages, "page") + " of " + of;
  }

  private static String times(double count) {
    return count == 1 ? "once" : count == 2 ? "twice" : number(count) + " times";
  }
}
