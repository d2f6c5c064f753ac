package planwalk.executor.exchange;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;
import planwalk.executor.table.Sharding;
import planwalk.executor.trace.Event;

/** Sends each row of one sender's pages to the worker or workers that its routing names. */
final class Router {
  /** Takes some rows to one receiver. */
  interface Post {
    void deliver(int receiver, Page rows);
  }

  private final Routing routing;
  private final Dispatch dispatch;
  private final Consumer<SqlException> onKeyError;
  private final Post post;
  private final Sharding sharding;
  private final Projection keys;
  private final @Nullable Evaluator markKey;
  private final SplittableRandom dice;

  Router(
      PhysicalPlan.Exchange node, Dispatch dispatch, Consumer<SqlException> onKeyError, Post post) {
    Execution execution = dispatch.sender().execution();
    this.routing = node.to();
    this.dispatch = dispatch;
    this.onKeyError = onKeyError;
    this.post = post;
    this.sharding = execution.options().sharding();
    this.keys =
        new Projection(routing instanceof Routing.Hash hash ? hash.keys() : List.of(), execution);
    this.markKey = node.markKey() == null ? null : execution.evaluator(node.markKey());
    long seed = routing instanceof Routing.Random random ? random.seed() : 0;
    this.dice = new SplittableRandom(Hashing.combine(seed, dispatch.sender().worker()));
  }

  void route(Page page) {
    Page values;
    try {
      values = keys.apply(page);
      noteNulls(page);
    } catch (SqlException error) {
      onKeyError.accept(error);
      split(page, page.project(new int[0]), new int[page.size()]);
      return;
    }
    switch (routing) {
      case Routing.Hash _ -> split(page, values, sharding.workersOf(values));
      case Routing.Random _ -> split(page, values, roll(page.size()));
      case Routing.Stay _ -> keep(page.load(), values);
      case Routing.Broadcast _ -> broadcast(page.load(), values);
      case Routing.Gather _, Routing.Merge _ -> throw new IllegalStateException("not to workers");
    }
  }

  private void noteNulls(Page page) {
    boolean[] nulls = markKey == null ? null : markKey.evaluate(page).nulls();
    if (nulls != null && Positions.where(nulls, true).length > 0) {
      dispatch.noteNullKey();
    }
  }

  private synchronized int[] roll(int rows) {
    return dice.ints(rows, 0, sharding.workers()).toArray();
  }

  private void split(Page page, Page values, int[] receivers) {
    int[][] members = Positions.byTarget(receivers, sharding.workers());
    for (int receiver = 0; receiver < members.length; receiver++) {
      if (members[receiver].length > 0) {
        send(receiver, page.select(members[receiver]).load());
      }
    }
    dispatch.report(page, values, row -> receivers[row]);
  }

  private void keep(Page page, Page values) {
    int self = dispatch.sender().worker();
    send(self, page);
    dispatch.report(page, values, _ -> self);
  }

  private void broadcast(Page page, Page values) {
    for (int receiver = 0; receiver < sharding.workers(); receiver++) {
      send(receiver, page);
    }
    dispatch.report(page, values, _ -> Event.Sent.EVERY_WORKER);
  }

  private void send(int receiver, Page rows) {
    dispatch.add(receiver, rows);
    post.deliver(receiver, rows);
  }
}
