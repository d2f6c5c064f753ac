package planwalk.packaging.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.packaging.bench.Workload.Query;
import planwalk.planner.findings.Findings;
import planwalk.planner.lineage.Lineage;
import planwalk.planner.lineage.RowTracer;
import planwalk.planner.lineage.TableRows;
import planwalk.planner.lineage.Verdict.Kind;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.session.Statement;
import planwalk.planner.walk.Walk;

class TpchLineageTest {
  private static final Tpch TPCH = Tpch.at(new BigDecimal("0.01"), 1);

  static List<Query> queries() {
    return Workload.tpch();
  }

  @ParameterizedTest
  @MethodSource("queries")
  void aRowThatMadeTheFirstResultRowArrivesAndEveryTrailHasAnEnd(Query query) {
    Walk walk = TPCH.session().walk(Statement.of(query.sql()), new Cancellation());
    RowTracer tracer = new RowTracer(walk, new Cancellation());
    if (walk.outcome().result().rowCount() > 0) {
      for (TableRows source :
          ((Lineage.Traced) tracer.whyHere(0))
              .sources().stream().filter(it -> !it.onlyTested()).limit(1).toList()) {
        assertThat(tracer.whyMissing(source.table(), source.numbers().getFirst()).trails())
            .anyMatch(trail -> trail.end().kind() == Kind.ARRIVED);
      }
    }
    Plan.Scan scan =
        (Plan.Scan)
            Plans.nodes(walk.planning().chosen().plan())
                .filter(Plan.Scan.class::isInstance)
                .findFirst()
                .orElseThrow();
    assertThat(tracer.whyMissing(scan.table(), 0).trails())
        .isNotEmpty()
        .noneMatch(trail -> trail.end().kind() == Kind.UNKNOWN);
    assertThat(Findings.of(walk, new Cancellation()))
        .noneMatch(finding -> finding.kind().changesTheAnswer());
  }
}
