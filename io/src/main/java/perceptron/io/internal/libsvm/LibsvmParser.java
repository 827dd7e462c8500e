package perceptron.io.internal.libsvm;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.core.Schema;
import perceptron.io.internal.ExpectedSchema;
import perceptron.io.internal.ReadOptions;
import perceptron.io.internal.Room;
import perceptron.io.internal.Source;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.DataTable;
import perceptron.io.internal.table.LineCursor;
import perceptron.io.internal.table.LineSplitter;
import perceptron.io.internal.table.ParsedLine;
import perceptron.io.internal.table.RowBlock;
import perceptron.io.internal.table.TableHeader;
import perceptron.io.internal.table.TextBlock;
import perceptron.io.internal.table.TextBlockSource;
import perceptron.io.internal.table.TextLine;

/**
 * The LIBSVM and SVMlight format: {@code label index:value …}, with ascending indices. A line's
 * cells are its values and then its label.
 *
 * @param base the first feature's index, 0 or 1
 * @param width the number of features; values past them are counted and dropped
 */
public record LibsvmParser(int base, int width) implements LineSplitter {
  /** A label, any name:number pairs, and a pair that the format defines. */
  private static final Pattern START =
      Pattern.compile(
          "(([^\\s:,;]+|[-+\\d.,]+)\\s+)?(\\p{Alpha}+:[-+\\d.]+\\s+){0,9}"
              + "(qid|sid|cost|-?\\d+):[^\\s,;:]*((,\\d+)?\\s+[^\\s:]+:|$)");

  private static final String COST_PREFIX = "cost:";
  private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");
  private static final Pattern TIME = Pattern.compile("(?<!\\d)\\d\\d?(:[0-5]\\d){1,2}(?![\\d.])");
  private static final Pattern NUMBER_AND_TIMES = Pattern.compile("([-+]?[\\d.]+\\s)?[:\\s]*");

  /** Whether most of the first lines that have a value look like it. */
  public static boolean matchesFormat(List<String> lines) {
    if (lines.stream().noneMatch(line -> line.contains(":"))) {
      return false;
    }
    List<String> rows =
        lines.stream()
            .map(line -> line.contains("#") ? COMMENT.matcher(line).replaceFirst("").strip() : line)
            .filter(line -> !line.isEmpty() && Double.isNaN(CellText.parseNumber(line)))
            .limit(20)
            .toList();
    return !rows.isEmpty()
        && 2 * rows.stream().filter(line -> START.matcher(line).lookingAt()).count() >= rows.size()
        && !isTableWithTimes(rows);
  }

  /** Where each pair could be a time, as 12:30 could, any other word indicates a table. */
  private static boolean isTableWithTimes(List<String> rows) {
    return rows.stream().noneMatch(line -> TIME.matcher(line).replaceAll("").contains(":"))
        && !rows.stream()
            .allMatch(
                line -> NUMBER_AND_TIMES.matcher(TIME.matcher(line).replaceAll(":")).matches());
  }

  public static DataTable open(
      Source source, ReadOptions options, @Nullable ExpectedSchema target) {
    if (target != null) {
      return openForModel(source, options, target.schema());
    }
    IndexStatistics all = new IndexStatistics();
    createTable(source, options, new LibsvmParser(0, Room.MAX_INDEX + 1), List.of())
        .scan(false, block -> new IndexStatistics(), all::merge);
    if (!Room.hasMemoryForFeatures(all.maxIndex)) {
      throw Room.createTooManyFeaturesError(
          source.name() + ", line " + all.maxIndexLine, "there is a feature " + all.maxIndex);
    }
    int base = all.hasZero ? 0 : 1;
    int width = Math.max(1, all.maxIndex + 1 - base);
    DataTable table =
        createTable(
            source, options, new LibsvmParser(base, width), Schema.unnamed(base, width).columns());
    table.setSize(new DataTable.TableSize(all.rowCount, all.valueCount));
    return table;
  }

  /** The model's first feature shows the base, which no later file can be trusted to. */
  private static DataTable openForModel(Source source, ReadOptions options, Schema schema) {
    if (!schema.isNumeric()) {
      throw new InvalidInputException(
          source.name()
              + " is in the LIBSVM format, which cannot hold the model's categories or text. Give a table.");
    }
    List<String> names = TableHeader.getColumnsWithLabelLast(schema);
    int width = names.size() - 1;
    if (schema.named() && width != schema.inputs().size()) {
      throw new InvalidInputException(
          source.name()
              + " is in the LIBSVM format, whose indices may or may not count the columns that the model left out. Give a table.");
    }
    return createTable(
        source,
        options,
        new LibsvmParser(TableHeader.getIndexBase(names, schema.named()), width),
        names);
  }

  private static DataTable createTable(
      Source source, ReadOptions options, LibsvmParser splitter, List<String> names) {
    TableHeader tableHeader =
        new TableHeader(
            source.name(),
            names,
            false,
            TableHeader.CellSyntax.INDEXED,
            column -> Optional.of(TableHeader.ColumnKind.NUMBERS));
    return new DataTable(
        source, tableHeader, new TextBlockSource(source, 1, splitter), options.threads);
  }

  @Override
  public @Nullable RowBlock split(TextBlock block, Consumer<ParsedLine> reader) {
    char[] text = block.text().toCharArray();
    TextLine line = TextLine.fromBuffer(text).sparse();
    for (LineCursor lineCursor = block.lines(); lineCursor.next(); ) {
      int start = CellText.skipSpaces(text, lineCursor.start, lineCursor.end);
      if (start < lineCursor.end && text[start] != '#') {
        line.begin(lineCursor.number);
        parseLine(block, line, text, start, lineCursor.end);
        reader.accept(line);
      }
    }
    return null;
  }

  private void parseLine(TextBlock block, TextLine line, char[] text, int from, int to) {
    int labelEnd = CellText.findWordEnd(text, from, to);
    String label = new String(text, from, labelEnd - from);
    int comment = label.indexOf('#');
    if (comment > 0 && !Double.isNaN(CellText.parseNumber(label.substring(0, comment)))) {
      labelEnd = from + comment; // But C# may be a class.
    } else if (label.contains(":")) {
      labelEnd = from; // A row to predict may go without.
    } else if (label.contains(",")) {
      throw createError(
          block, line, label, "gives the row several labels, and a row can have only one class.");
    }
    long previous = -1;
    for (int position = CellText.skipSpaces(text, labelEnd, to);
        position < to && text[position] != '#'; ) {
      int colon = position;
      long index = 0;
      for (; colon < to && text[colon] >= '0' && text[colon] <= '9'; colon++) {
        index = index > Integer.MAX_VALUE ? index : 10 * index + text[colon] - '0';
      }
      int end = colon;
      while (end < to && text[end] > ' ' && text[end] != '#') {
        end++;
      }
      boolean isPair = colon > position && colon + 1 < end && text[colon] == ':';
      if (isPair && index > previous && index >= base && index <= Room.MAX_INDEX) {
        addValue(line, (int) index - base, colon + 1, end);
        previous = index;
      } else {
        String word = new String(text, position, end - position);
        if (word.startsWith(COST_PREFIX)) {
          line.weight = parseCost(block, line, word);
        } else if (!word.startsWith("qid:") && !word.startsWith("sid:")) {
          throw createPairError(block, line, word, isPair ? index : -1, previous);
        }
      }
      position = CellText.skipSpaces(text, end, to);
    }
    line.markCell(from, labelEnd);
    line.setLastCellColumn(width);
  }

  private void addValue(TextLine line, int column, int from, int to) {
    if (column < width) {
      line.markCell(from, to);
      line.setLastCellColumn(column);
    } else {
      line.unseenValueCount++;
    }
  }

  /** SVMlight's cost factor is a row weight. */
  private static double parseCost(TextBlock block, ParsedLine line, String word) {
    double cost = CellText.parseNumber(word.substring(COST_PREFIX.length()));
    if (!(cost >= 0 && Double.isFinite(cost))) {
      throw createError(block, line, word, "is a row weight, which must be finite and at least 0.");
    }
    return cost;
  }

  private static InvalidInputException createPairError(
      TextBlock block, ParsedLine line, String word, long index, long previous) {
    if (index < 0) {
      return createError(
          block, line, word, "is not index:value, as each word after a LIBSVM label must be.");
    }
    if (index > Room.MAX_INDEX) {
      return createError(
          block,
          line,
          word,
          "has an index past the limit of "
              + Room.MAX_INDEX
              + ". Number the features from 1, without gaps.");
    }
    return createError(
        block,
        line,
        word,
        index <= previous
            ? "follows the index "
                + previous
                + ". Put each line's indices in ascending order, each once."
            : "has the index 0, but the model's features count from 1. Number them as in its training file.");
  }

  private static InvalidInputException createError(
      TextBlock block, ParsedLine line, String word, String message) {
    return new InvalidInputException(
        block.formatLocation(line.number) + ": " + CellText.quote(word) + " " + message);
  }

  /** The indices that some lines use, and how much they hold. */
  private static final class IndexStatistics implements Consumer<ParsedLine> {
    long rowCount;
    long valueCount;
    int maxIndex;
    long maxIndexLine;
    boolean hasZero;

    @Override
    public void accept(ParsedLine line) {
      int count = line.size() - 1;
      rowCount++;
      valueCount += count;
      if (count > 0) {
        hasZero |= line.column(0) == 0;
        updateMaxIndex(line.column(count - 1), line.number());
      }
    }

    private void updateMaxIndex(int index, long line) {
      if (index > maxIndex) {
        maxIndex = index;
        maxIndexLine = line;
      }
    }

    /** Returns whether to continue. */
    boolean merge(IndexStatistics part) {
      rowCount += part.rowCount;
      valueCount += part.valueCount;
      hasZero |= part.hasZero;
      updateMaxIndex(part.maxIndex, part.maxIndexLine);
      return Room.hasMemoryForFeatures(maxIndex);
    }
  }
}
