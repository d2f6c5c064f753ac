package planwalk.planner.distribute;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import planwalk.planner.distribute.spread.Locality;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.Outliner;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.print.sql.SqlPrinter;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Route;
import planwalk.planner.walk.Routes;

/** Finds the routes of a placed plan, and writes the SQL that their shards would get. */
final class ShardRoutes {
  private final Plan root;
  private final Mover mover;

  /** By a node's id, the columns that are read above it. */
  private final Map<Integer, Set<Column>> needed = new HashMap<>();

  ShardRoutes(Plan root, Mover mover) {
    this.root = root;
    this.mover = mover;
    noteNeeds(root, Set.copyOf(root.columns()));
  }

  private void noteNeeds(Plan node, Set<Column> read) {
    needed.put(node.id(), read);
    if (node instanceof Plan.With with) {
      noteNeeds(with.definition(), Set.copyOf(with.definition().columns()));
      noteNeeds(with.body(), read);
    } else {
      Set<Column> below = Plans.neededOfInputs(node, read);
      node.inputs().forEach(input -> noteNeeds(input, below));
    }
  }

  boolean has(int nodeId) {
    return needed.containsKey(nodeId);
  }

  Set<Column> neededOf(Plan node) {
    return Objects.requireNonNull(needed.get(node.id()));
  }

  /** The last step, which lists the routes that run. There is none if no worker reads a row. */
  Optional<Choice> describe() {
    List<Route> routes = new ArrayList<>();
    collect(root, Move.of(Move.From.COORDINATOR, Move.To.STAY), root, routes);
    String why =
        "The plan has **%s**. A route needs no row from elsewhere, so a shard can run its SQL alone."
            .formatted(Words.count(routes.size(), "route"));
    boolean hasVariables = routes.stream().anyMatch(route -> !route.variables().isEmpty());
    return routes.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Choice.Routing(
                "What SQL does each shard get?",
                why
                    + (hasVariables
                        ? " One with **bind variables** is run for each left row."
                        : ""),
                root.id(),
                root.span(),
                new Routes(Routes.Phase.SENT, List.copyOf(routes), List.of(), List.of())));
  }

  /** The move is that of the nearest exchange above, and says who runs the node. */
  private void collect(Plan node, Move move, Plan reader, List<Route> into) {
    if (move.from() != Move.From.COORDINATOR && isRoute(node)) {
      into.add(route(node, neededOf(node), shards(move, placed(node)), fate(reader)));
    } else if (node instanceof Plan.With with) {
      if (!mover.withQueries.isLocal(with.id())) {
        boolean isSplit = mover.spreadOf(with.definition()).isSplit();
        Move.From keepers = isSplit ? Move.From.EVERY_WORKER : Move.From.COORDINATOR;
        collect(with.definition(), Move.of(keepers, Move.To.STAY), with, into);
      }
      collect(with.body(), move, reader, into);
    } else {
      Move own = node instanceof Plan.Exchange exchange ? exchange.move() : move;
      node.inputs().forEach(input -> collect(input, own, node, into));
    }
  }

  private boolean isRoute(Plan node) {
    return mover.withQueries.isRoute(placed(node))
        && !(node instanceof Plan.AggregatePhase partial && !Partials.canBeSaid(partial));
  }

  private Placed placed(Plan node) {
    return new Placed(node, mover.spreadOf(node));
  }

  private static String fate(Plan reader) {
    return switch (reader) {
      case Plan.Exchange _ ->
          "Then: %s %s".formatted(PlanText.title(reader), PlanText.detail(reader)).strip();
      case Plan.With with -> "Then: kept on the same worker, as " + with.name();
      default -> "Then: %s, on the same worker".formatted(PlanText.title(reader));
    };
  }

  /** Who is asked for an exchange's input. */
  String shards(Move move, Placed input) {
    return switch (move.from()) {
      case EVERY_WORKER -> "every shard";
      case ONE_COPY, COORDINATOR -> "any one shard";
      case OWNER ->
          Locality.shard(input, mover.sharding)
              .filter(_ -> move.owner().stream().allMatch(Expr.Literal.class::isInstance))
              .map(shard -> "shard " + shard)
              .orElse("the shard for " + ExprText.of(move.owner()));
    };
  }

  /** A route that nothing reads yet. It goes to the shards that have its rows. */
  Route route(Placed part, Set<Column> read) {
    String shards =
        Locality.shard(part, mover.sharding)
            .map(shard -> "shard " + shard)
            .orElse(part.isReplicated() ? "any one shard" : "every shard");
    return route(part.plan(), read, shards, part.whereabouts());
  }

  Route route(Plan part, Set<Column> read, String shards, String note) {
    Ids ids = mover.ids.fork();
    Plan plan =
        mover.withQueries.around(
            part instanceof Plan.AggregatePhase partial ? Partials.inPlainSql(partial, ids) : part);
    List<Column> columns = part.columns().stream().filter(read::contains).toList();
    BoundQuery query = BoundQuery.of(plan, columns, ids);
    return new Route(
        part.id(),
        PlanText.rowsName(part),
        shards,
        note,
        query.names(),
        Plans.outerColumns(part).stream().map(Column::name).toList(),
        Outliner.of(plan),
        width -> SqlPrinter.forShard(query, width));
  }
}
