package planwalk.datasets.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hardwood.metadata.LogicalType;
import dev.hardwood.reader.RowReader;
import dev.hardwood.schema.ColumnSchema;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Function;
import planwalk.datasets.input.Input;
import planwalk.datasets.input.Names;
import planwalk.executor.error.SqlException;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/**
 * A column of a Parquet file, under the nearest of Planwalk's types.
 *
 * @param value reads it from the current row, where it is not NULL
 * @param note what the nearest type changes, if anything
 */
record ParquetColumn(Field field, Function<RowReader, Object> value, Optional<String> note) {
  static ParquetColumn of(Input input, ColumnSchema schema) {
    return new Mapping(input, schema, schema.columnIndex()).column();
  }

  private record Mapping(Input input, ColumnSchema schema, int index) {
    ParquetColumn column() {
      if (schema.maxRepetitionLevel() > 0 || schema.fieldPath().elements().size() > 1) {
        throw refusal("a list, map or struct");
      }
      return switch (schema.logicalType()) {
        case null -> plain();
        case LogicalType.StringType _,
            LogicalType.EnumType _,
            LogicalType.JsonType _,
            LogicalType.NullType _ ->
            as(Type.TEXT, row -> new String(row.getBinary(index), UTF_8));
        case LogicalType.UuidType _ -> as(Type.TEXT, row -> row.getUuid(index).toString());
        case LogicalType.TimeType _ ->
            noting(
                "holds times of day, which are read as text",
                as(Type.TEXT, row -> DateTimeFormatter.ISO_LOCAL_TIME.format(row.getTime(index))));
        case LogicalType.DateType _ -> as(Type.DATE, row -> row.getDate(index));
        case LogicalType.TimestampType time ->
            time.isAdjustedToUTC()
                ? instants()
                : as(Type.TIMESTAMP, row -> row.getLocalTimestamp(index));
        case LogicalType.DecimalType(int scale, int precision)
            when precision <= Type.MAX_DECIMAL_DIGITS ->
            as(Type.decimal(precision, scale), row -> row.getDecimal(index));
        case LogicalType.IntType(int bits, boolean isSigned) -> isSigned ? plain() : unsigned(bits);
        default -> throw refusal("the type " + schema.logicalType());
      };
    }

    private ParquetColumn plain() {
      return switch (schema.type()) {
        case BOOLEAN -> as(Type.BOOLEAN, row -> row.getBoolean(index));
        case INT32 -> as(Type.INTEGER, row -> (long) row.getInt(index));
        case INT64 -> as(Type.BIGINT, row -> row.getLong(index));
        case INT96 -> instants();
        case FLOAT -> as(Type.REAL, row -> (double) row.getFloat(index));
        case DOUBLE -> as(Type.DOUBLE, row -> row.getDouble(index));
        case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY ->
            noting(
                "holds bytes, which are read as hexadecimal text",
                as(Type.TEXT, row -> "\\x" + HexFormat.of().formatHex(row.getBinary(index))));
      };
    }

    private ParquetColumn unsigned(int bits) {
      return bits < Integer.SIZE
          ? plain()
          : bits == Integer.SIZE
              ? as(Type.BIGINT, row -> Integer.toUnsignedLong(row.getInt(index)))
              : as(
                  Type.decimal(20, 0),
                  row -> new BigDecimal(Long.toUnsignedString(row.getLong(index))));
    }

    private ParquetColumn instants() {
      return noting(
          "has a time zone, so the times are given in UTC",
          as(
              Type.TIMESTAMP,
              row -> LocalDateTime.ofInstant(row.getTimestamp(index), ZoneOffset.UTC)));
    }

    private ParquetColumn as(Type type, Function<RowReader, Object> value) {
      return new ParquetColumn(new Field(Names.of(schema.name()), type), value, Optional.empty());
    }

    private ParquetColumn noting(String words, ParquetColumn column) {
      String note = "%s: column \"%s\" %s".formatted(input.name(), column.field.name(), words);
      return new ParquetColumn(column.field, column.value, Optional.of(note));
    }

    private SqlException refusal(String what) {
      String name = schema.fieldPath().elements().getFirst();
      return SqlException.unsupported("%s: column \"%s\": %s".formatted(input.name(), name, what))
          .withHint("Write the file again without that column, or with it as text.");
    }
  }
}
