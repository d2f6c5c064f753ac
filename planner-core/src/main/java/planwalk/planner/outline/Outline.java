package planwalk.planner.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.error.Span;

/**
 * A plan as it is shown. A node has the same id in every step, in the physical plan and in the
 * engine's events.
 *
 * @param title such as "Mark join" or "Scan student"
 * @param detail such as "s.id = e.student_id"; may be empty
 * @param algorithm such as "hybrid hash", for a join whose algorithm has been chosen; otherwise
 *     empty
 * @param role what this node is to its parent
 * @param size the estimated output, once there is an estimate
 * @param outerReads the columns that this node reads from an enclosing query
 * @param columns the names of the output columns
 */
public record Outline(
    int id,
    String title,
    String detail,
    String algorithm,
    Span span,
    Category category,
    Role role,
    Optional<Size> size,
    List<OuterRead> outerReads,
    List<String> columns,
    List<Outline> children) {

  /** The families of operators. */
  public enum Category {
    SCAN,
    DOMAIN,
    FILTER,
    PROJECT,
    AGGREGATE,
    SORT,
    LIMIT,
    JOIN,
    DEPENDENT_JOIN,
    SET_OPERATION,
    WITH,
    EXCHANGE
  }

  /** What a node is to its parent. */
  public enum Role {
    INPUT,
    /** Sits inside one of the parent's expressions. */
    SUBQUERY,
    /** The side of a hash join that is held in memory. */
    BUILD,
    /** The side of a hash join that is streamed past it. */
    PROBE,
    /** The side of a nested loop that is read once. */
    OUTER,
    /** The side of a nested loop that is searched for each outer row or block. */
    INNER
  }

  /**
   * What all the workers give between them.
   *
   * @param copies how many workers each give the same rows
   * @param isOneShard whether only one shard is asked, and is taken to have an even share
   */
  public record Size(long rows, long pages, int copies, boolean isOneShard) {
    public Size(long rows, long pages) {
      this(rows, pages, 1, false);
    }
  }

  /** A correlated column, and the id of the node that it comes from. */
  public record OuterRead(String column, int source) {}

  /** This node and all below it, parents first. */
  public Stream<Outline> nodes() {
    // Nested streams would pass each node up through every one of its ancestors.
    List<Outline> all = new ArrayList<>();
    addNodes(all);
    return all.stream();
  }

  private void addNodes(List<Outline> into) {
    into.add(this);
    children.forEach(child -> child.addNodes(into));
  }

  /** The nodes from this one down to that one, or none if it is not below. */
  public List<Outline> pathTo(int nodeId) {
    List<Outline> upwards = new ArrayList<>();
    addPathUpFrom(nodeId, upwards);
    return upwards.reversed();
  }

  private boolean addPathUpFrom(int nodeId, List<Outline> into) {
    boolean leadsThere = id == nodeId;
    for (int i = 0; !leadsThere && i < children.size(); i++) {
      leadsThere = children.get(i).addPathUpFrom(nodeId, into);
    }
    if (leadsThere) {
      into.add(this);
    }
    return leadsThere;
  }

  public Optional<Outline> find(int nodeId) {
    return pathTo(nodeId).reversed().stream().findFirst();
  }

  /** The title with the algorithm, such as "Mark join · hash". */
  public String heading() {
    return algorithm.isEmpty() ? title : title + " · " + algorithm;
  }
}
