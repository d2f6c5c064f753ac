package planwalk.executor.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.plan.Senders;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Index;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

class PlanCodecTest {
  private static final Table TABLE = Table.empty("t", List.of(new Field("a", Type.INTEGER)));
  private static final PhysicalPlan.Header HEADER =
      new PhysicalPlan.Header(1, new Span(2, 5), TABLE.fields());
  private static final PhysicalPlan SCAN = new PhysicalPlan.Scan(HEADER, TABLE, List.of(0));
  private static final Scalar A = new Scalar.Input(0, Type.INTEGER);

  @Test
  void aScanIsWrittenThus() {
    assertThat(text(SCAN).replace('"', '\''))
        .isEqualTo(
            "{'requires':[],'ignorable':[],'root':{'is':'scan','header':{'id':1,'span':[2,5],"
                + "'fields':[{'name':'a','type':'integer'}]},'table':'t','columns':[0]}}");
  }

  @ParameterizedTest
  @EnumSource
  void everyKindComesBackWithEveryMethodThatServesIt(JoinKind kind) throws IOException {
    for (JoinMethod method :
        List.of(
            new JoinMethod.NestedLoop(),
            new JoinMethod.BlockNestedLoop(),
            indexLoop(OptionalInt.empty()),
            indexLoop(OptionalInt.of(4)),
            new JoinMethod.SortMerge(Set.of(Side.RIGHT, Side.LEFT), true),
            new JoinMethod.SortMerge(Set.of(), false),
            new JoinMethod.Hash(true, Long.MAX_VALUE, false, new JoinMethod.Repeats(0.1, 1e300)),
            hash(true))) {
      for (Side held : Side.values()) {
        if (method.canServe(spec(kind), held)) {
          PhysicalPlan plan = join(kind, method, held);
          assertThat(decode(text(plan))).isEqualTo(plan);
        }
      }
    }
  }

  @Test
  void everyDistributionComesBack() throws IOException {
    for (Routing to :
        List.of(
            new Routing.Hash(List.of(A)),
            new Routing.Broadcast(),
            new Routing.Random(Long.MIN_VALUE),
            new Routing.Stay(),
            new Routing.Gather(),
            new Routing.Merge(List.of(new SortKey(A, true, false))))) {
      for (Senders from :
          List.of(
              new Senders.EveryWorker(),
              new Senders.OneCopy(),
              new Senders.OwnerOf(List.of(new Scalar.Parameter(3, Type.INTEGER))))) {
        PhysicalPlan plan = new PhysicalPlan.Exchange(HEADER, SCAN, from, to, A);
        assertThat(decode(text(plan))).isEqualTo(plan);
      }
    }
    PhysicalPlan scatter =
        new PhysicalPlan.Exchange(HEADER, SCAN, new Senders.Coordinator(), new Routing.Broadcast());
    assertThat(decode(text(scatter))).isEqualTo(scatter);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ["mark_join"]  | []                       | uses the feature "mark_join" but does not
          "mark_join"    | "mark_join","window"     | declares the feature "window" but does not
          "mark_join"    | "mark_join","asof_join"  | needs the feature "asof_join"
          "kind":"mark"  | "kind":"existence"       | declares the feature "mark_join" but does not
          "kind":"mark"  | "kind":"asof"            | at /spec/kind: "asof" is unknown
          "kind":"mark"  | "kind":"inner"           | distinct_build needs a semi
          "held":"right" | "held":"left"            | distinct_build needs a semi
          "is":"hash"    | "is":"java.io.File"      | at /method: "java.io.File" is unknown
          "table":"t"    | "table":"u"              | at /left/table: there is no table "u"
          "integer"      | "money"                  | there is no type "money"
          "grace":false  | "grace":false,"x":1      | at /method/x: there is no such field
          "grace":false, | ' '                      | at /method/grace: a value is missing
          "held":"right",| ' '                      | at /held: a value is missing
          "outputs":[0]  | "outputs":[null]         | at /outputs/0: a value is missing
          """)
  void aRefusalNamesItsCause(String written, String edited, String message) {
    String json = text(join(JoinKind.MARK, hash(true), Side.RIGHT)).replace(written, edited);
    assertThatThrownBy(() -> decode(json))
        .isInstanceOf(SqlException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theConstructorRefusesADistinctBuildInTheDecodersWords() {
    assertThatThrownBy(() -> join(JoinKind.SINGLE, hash(true), Side.RIGHT))
        .hasMessageStartingWith("distinct_build needs a semi");
  }

  @Test
  void anIgnorableFeatureNeedBeNeitherDeclaredNorKnown() throws IOException {
    PhysicalPlan plan = join(JoinKind.SEMI, hash(true), Side.RIGHT);
    assertThat(text(plan)).startsWith("{\"requires\":[],\"ignorable\":[\"distinct_build\"]");
    String later =
        text(plan)
            .replace("[\"distinct_build\"]", "[\"bloom_filter\"]")
            .replace("\"grace\"", "\"bloom_filter\":true,\"grace\"");
    assertThat(decode(later)).isEqualTo(plan);
  }

  private static JoinMethod indexLoop(OptionalInt fanOut) {
    return new JoinMethod.IndexNestedLoop(new Index("i", List.of(0), true, fanOut), List.of(0));
  }

  private static JoinMethod hash(boolean distinctBuild) {
    return new JoinMethod.Hash(false, 7, distinctBuild);
  }

  private static JoinSpec spec(JoinKind kind) {
    return new JoinSpec(kind, List.of(new JoinSpec.Key(A, A, true)), null, null, false);
  }

  private static PhysicalPlan join(JoinKind kind, JoinMethod method, Side held) {
    return new PhysicalPlan.Join(HEADER, SCAN, SCAN, spec(kind), method, held, List.of(0));
  }

  private static String text(PhysicalPlan plan) {
    return Json.text(PlanCodec.encode(plan));
  }

  private static PhysicalPlan decode(String json) throws IOException {
    return PlanCodec.decode(Json.parse(json.getBytes(UTF_8)), new Catalog(List.of(TABLE)));
  }
}
