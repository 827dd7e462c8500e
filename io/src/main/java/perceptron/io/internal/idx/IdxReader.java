package perceptron.io.internal.idx;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.core.Schema;
import perceptron.core.internal.util.NumberFormatter;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.Room;
import perceptron.io.internal.Source;
import perceptron.io.internal.table.BlockReader;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.RowBlock;
import perceptron.io.internal.table.TableHeader;

/**
 * MNIST's IDX format: a header with a type and the sizes of some dimensions, and then big-endian
 * numbers. Each item along the first dimension is a row, and its label is in a second file.
 */
public final class IdxReader implements BlockReader {
  private static final int VALUES_PER_BLOCK = 1 << 15;

  private final IdxFile items;
  private final @Nullable IdxFile labels;
  private long readItemCount;

  private IdxReader(Source source, @Nullable Source labelSource, boolean last) throws IOException {
    this.items = new IdxFile(source, last);
    try {
      this.labels =
          labelSource == null
              ? null
              : labelSource.attempt(
                  DataTable.ENCODING_REMEDY, () -> new IdxFile(labelSource, last));
    } catch (InvalidInputException failure) {
      items.bytes.close();
      throw failure;
    }
  }

  public static boolean matchesFormat(String magic) {
    return magic.matches("(?s)\0\0[\\x08\\x09\\x0B-\\x0E].");
  }

  public static DataTable open(Source source, ReadOptions options, @Nullable ExpectedSchema target)
      throws IOException {
    try (IdxReader idx = new IdxReader(source, options.labels, false)) {
      IdxFile labels = idx.labels;
      if (labels == null && (target == null || target.labelled())) {
        throw new InvalidInputException(
            source.name()
                + " is an IDX file, whose labels stand in a second one. Give the images as the data,"
                + " and their labels with --labels FILE, or --test-labels FILE for --test.");
      }
      if (labels != null && (labels.width != 1 || labels.count != idx.items.count)) {
        throw new InvalidInputException(
            "%s is not one label for each of the %s items of %s. %s"
                .formatted(
                    labels.source.name(),
                    idx.items.count,
                    source.name(),
                    labels.width > idx.items.width
                        ? "Give the two files the other way round."
                        : "Give the labels file that belongs to it."));
      }
      int width = idx.items.width + (labels == null ? 0 : 1);
      TableHeader tableHeader =
          new TableHeader(
              source.name(),
              target == null
                  ? TableHeader.createDefaultNames(width)
                  : idx.getColumnNames(target.schema()).subList(0, width),
              target != null,
              TableHeader.CellSyntax.FREE_FORM,
              column -> Optional.of(TableHeader.ColumnKind.NUMBERS));
      return new DataTable(
          source,
          tableHeader,
          last -> new IdxReader(source, options.labels, last),
          options.threads);
    }
  }

  /** The model's names for an item's values, and then its label, wherever its own file had it. */
  private List<String> getColumnNames(Schema schema) {
    List<String> columns = TableHeader.getColumnsWithLabelLast(schema);
    if (items.width == columns.size() - 1) {
      return columns;
    }
    if (items.width != schema.inputs().size()) {
      throw new InvalidInputException(
          "%s has %s values in each item, but the model was trained on %s. Give items of that size."
              .formatted(items.source.name(), items.width, schema.inputs().size()));
    }
    Set<String> used = new HashSet<>(List.of(schema.label()));
    schema.inputs().forEach(input -> used.add(input.column()));
    return columns.stream().filter(used::contains).toList();
  }

  @Override
  public @Nullable RowBlock readBlock() throws IOException {
    int rows =
        (int) Math.min(items.count - readItemCount, Math.max(1, VALUES_PER_BLOCK / items.width));
    IdxValues values = items.read(readItemCount, rows);
    IdxFile labelFile = labels;
    IdxValues classes =
        labelFile == null
            ? null
            : labelFile.source.attempt(
                DataTable.ENCODING_REMEDY, () -> labelFile.read(readItemCount, rows));
    readItemCount += rows;
    return rows == 0
        ? null
        : new IdxBlock(readItemCount - rows + 1, rows, items.width, values, classes);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(items.bytes, labels == null ? null : labels.bytes);
  }

  /** One of the two files, past its header. */
  private static final class IdxFile {
    final Source source;
    final InputStream bytes;
    final int type;
    final long count;
    final int width;

    IdxFile(Source source, boolean last) throws IOException {
      this.source = source;
      this.bytes = source.bytes(last);
      try {
        DataInputStream header = new DataInputStream(bytes);
        int magic = header.readInt();
        this.type = magic >>> 8;
        int dimensions = magic & 0xff;
        if (IdxValues.sizeOf(type) == 0 || dimensions == 0) {
          throw new InvalidInputException(source.name() + " is not an IDX file.");
        }
        this.count = Integer.toUnsignedLong(header.readInt());
        long size = 1;
        for (int k = 1; k < dimensions; k++) {
          size *= Integer.toUnsignedLong(header.readInt());
          if (size == 0 || size > Room.MAX_COLUMNS) {
            throw createCorruptionError(
                "gives each item no values, or over the limit of " + Room.MAX_COLUMNS);
          }
        }
        this.width = (int) size;
      } catch (IOException | InvalidInputException failure) {
        bytes.close();
        throw failure;
      }
    }

    /** The next items; none at the end, where the file must end too. */
    IdxValues read(long readItemCount, int rows) throws IOException {
      int perItem = width * IdxValues.sizeOf(type);
      byte[] data = bytes.readNBytes(rows * perItem);
      if (data.length < rows * perItem) {
        throw createCorruptionError(
            "promises %s items, but the file ends after %s"
                .formatted(count, readItemCount + data.length / perItem));
      }
      if (rows == 0 && bytes.read() >= 0) {
        throw createCorruptionError(
            "promises %s items, but the file goes on after them".formatted(count));
      }
      return new IdxValues(type, ByteBuffer.wrap(data));
    }

    private InvalidInputException createCorruptionError(String detail) {
      return new InvalidInputException(
          "%s is damaged: its IDX header %s. Get a whole copy.".formatted(source.name(), detail));
    }
  }

  /** Numbers of the type that this code stands for. */
  private record IdxValues(int type, ByteBuffer bytes) {
    /** In bytes; 0 for a code that IDX lacks. */
    static int sizeOf(int type) {
      return switch (type) {
        case 0x08, 0x09 -> Byte.BYTES;
        case 0x0B -> Short.BYTES;
        case 0x0C, 0x0D -> Integer.BYTES;
        case 0x0E -> Double.BYTES;
        default -> 0;
      };
    }

    double get(int index) {
      return switch (type) {
        case 0x08 -> Byte.toUnsignedInt(bytes.get(index));
        case 0x09 -> bytes.get(index);
        case 0x0B -> bytes.getShort(index * Short.BYTES);
        case 0x0C -> bytes.getInt(index * Integer.BYTES);
        case 0x0D -> bytes.getFloat(index * Float.BYTES);
        default -> bytes.getDouble(index * Double.BYTES);
      };
    }
  }

  private record IdxBlock(
      long first, int maxRows, int width, IdxValues values, @Nullable IdxValues labels)
      implements RowBlock {
    @Override
    public @Nullable RowBlock readRows(Consumer<ParsedLine> reader) {
      for (int row = 0; row < maxRows; row++) {
        reader.accept(new IdxRow(this, row));
      }
      return null;
    }
  }

  private static final class IdxRow extends ParsedLine {
    private final IdxBlock block;
    private final int row;

    IdxRow(IdxBlock block, int row) {
      this.block = block;
      this.row = row;
      this.number = block.first + row;
    }

    @Override
    public int size() {
      return block.width + (block.labels == null ? 0 : 1);
    }

    @Override
    public double value(int k, char decimalMark) {
      return k < block.width
          ? block.values.get(row * block.width + k)
          : Objects.requireNonNull(block.labels).get(row);
    }

    @Override
    public String text(int k) {
      double value = value(k, '.');
      return Double.isFinite(value)
          ? NumberFormatter.formatFullPrecision(value)
          : Double.toString(value);
    }

    @Override
    protected ParsedLine copy() {
      return this;
    }
  }
}
