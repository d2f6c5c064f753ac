package planwalk.planner.sql.calcite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import org.apache.calcite.avatica.util.Casing;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.config.NullCollation;
import org.apache.calcite.jdbc.JavaTypeFactoryImpl;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlLibrary;
import org.apache.calcite.sql.fun.SqlLibraryOperatorTableFactory;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.validate.SqlConformanceEnum;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.apache.calcite.sql2rel.SqlToRelConverter;
import org.apache.calcite.sql2rel.StandardConvertletTable;
import org.jspecify.annotations.Nullable;
import planwalk.executor.table.Catalog;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;

/** Calcite's stock parser, validator and converter, set as close to PostgreSQL as they go. */
final class FrontEnd {
  /** Calcite copies a WITH query at each use, which can double the plan at each level. */
  private static final int MOST_SELECTS = 500;

  private static final SqlParser.Config PARSER =
      SqlParser.config()
          .withUnquotedCasing(Casing.TO_LOWER)
          .withConformance(SqlConformanceEnum.LENIENT);

  private final RelDataTypeFactory types =
      new JavaTypeFactoryImpl() {
        @Override
        public Charset getDefaultCharset() {
          return UTF_8;
        }
      };
  private final Set<String> names;
  private final SqlValidator validator;
  private final SqlToRelConverter converter;
  private int selects;

  FrontEnd(Catalog catalog) {
    names = Schemas.names(catalog);
    CalciteCatalogReader reader =
        new CalciteCatalogReader(
            Schemas.of(catalog), List.of(Schemas.PUBLIC), types, CalciteConnectionConfig.DEFAULT);
    validator =
        SqlValidatorUtil.newValidator(
            SqlLibraryOperatorTableFactory.INSTANCE.getOperatorTable(
                SqlLibrary.STANDARD, SqlLibrary.POSTGRESQL),
            reader,
            types,
            SqlValidator.Config.DEFAULT
                .withIdentifierExpansion(true)
                .withDefaultNullCollation(NullCollation.HIGH)
                .withConformance(SqlConformanceEnum.LENIENT));
    converter =
        new SqlToRelConverter(
            (_, sql, _, _) -> view(sql),
            validator,
            reader,
            RelOptCluster.create(
                new HepPlanner(HepProgram.builder().build()), new RexBuilder(types)),
            StandardConvertletTable.INSTANCE,
            SqlToRelConverter.config()) {
          @Override
          protected RelRoot convertQueryRecursive(
              SqlNode query, boolean top, @Nullable RelDataType rowType) {
            if (++selects > MOST_SELECTS) {
              throw new IllegalStateException("it was stopped after " + MOST_SELECTS + " SELECTs");
            }
            return super.convertQueryRecursive(query, top, rowType);
          }
        };
  }

  SqlNode parse(String sql) throws SqlParseException {
    return SqlParser.create(respelt(sql), PARSER).parseQuery();
  }

  SqlNode validate(SqlNode query) {
    return validator.validate(query);
  }

  RelRoot convert(SqlNode validated) {
    return converter.convertQuery(validated, false, true);
  }

  private RelRoot view(String sql) {
    try {
      return convert(validate(parse(sql)));
    } catch (SqlParseException failure) {
      throw new IllegalArgumentException(failure);
    }
  }

  /** Without its semicolon, and with known names in quotes, as Calcite reserves year and value. */
  private String respelt(String sql) {
    List<Token> tokens =
        SqlLexer.tokens(sql).stream().filter(it -> it.kind() != Token.Kind.COMMENT).toList();
    for (int i = 2; i < tokens.size(); i++) {
      if (tokens.get(i - 2).is("as") && tokens.get(i).isAny(",", "from")) {
        names.add(tokens.get(i - 1).value());
      }
    }
    StringBuilder text = new StringBuilder(sql);
    for (int i = tokens.size() - 1; i >= 0; i--) {
      Token token = tokens.get(i);
      if (token.is(";")) {
        text.delete(token.span().start(), token.span().end());
      } else if (token.kind() == Token.Kind.WORD && token.isName() && isKnownName(tokens, i)) {
        text.replace(token.span().start(), token.span().end(), '"' + token.value() + '"');
      }
    }
    return text.toString();
  }

  /** A word such as year or date may instead be a function, a type or a unit. */
  private boolean isKnownName(List<Token> tokens, int index) {
    Token before = tokens.get(Math.max(0, index - 1));
    Token after = tokens.get(Math.min(tokens.size() - 1, index + 1));
    return names.contains(tokens.get(index).value())
        && before.kind() != Token.Kind.STRING
        && after.kind() != Token.Kind.STRING
        && !after.is("(")
        && !(before.is("as") && after.is(")"))
        && !(before.is("(") && tokens.get(Math.max(0, index - 2)).is("extract"));
  }
}
