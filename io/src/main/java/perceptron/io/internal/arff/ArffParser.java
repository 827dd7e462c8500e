package perceptron.io.internal.arff;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.data.Labels;
import perceptron.core.internal.data.Tokens;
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
import perceptron.io.internal.table.TextBlockReader;
import perceptron.io.internal.table.TextLine;

/** Weka's ARFF format, dense or sparse. A missing value becomes an empty cell. */
public final class ArffParser implements LineSplitter {
  /**
   * A column, as the header declares it.
   *
   * @param cellsByValue for each value of a nominal attribute, in declared order, its cell
   */
  private record ArffAttribute(
      String name, TableHeader.ColumnKind kind, Map<String, String> cellsByValue) {
    boolean isNumeric() {
      return kind == TableHeader.ColumnKind.NUMBERS;
    }

    /** What a sparse row means by leaving it out: the first value, of which a string has none. */
    String getImpliedValue() {
      return cellsByValue.isEmpty() ? "" : cellsByValue.values().iterator().next();
    }
  }

  /** The cell of a declared empty value, as Weka prints it. An empty cell is a missing value. */
  private static final String EMPTY_VALUE = "''";

  private static final int IMPLIED_PER_BLOCK = 1 << 17;

  private final List<ArffAttribute> attributes = new ArrayList<>();
  private int[] nonNumeric = new int[0];
  private long firstRow;

  private ArffParser() {}

  public static boolean matchesFormat(List<String> lines) {
    return lines.stream()
        .filter(line -> !line.startsWith("%"))
        .findFirst()
        .filter(
            line -> line.startsWith("@") && line.matches("(?is)@(relation|attribute)([\\s'\"].*)?"))
        .isPresent();
  }

  public static DataTable open(Source source, ReadOptions options) throws IOException {
    ArffParser arff = new ArffParser();
    try (TextBlockReader blocks = TextBlockReader.openRaw(source)) {
      while (arff.firstRow == 0) {
        TextBlock block = blocks.readBlock();
        if (block == null) {
          throw new InvalidInputException(
              source.name() + " has no @data line after its attributes.");
        }
        for (LineCursor lineCursor = block.lines(); arff.firstRow == 0 && lineCursor.next(); ) {
          arff.parseDeclaration(new ArffTokenizer(block, lineCursor));
        }
      }
    }
    List<ArffAttribute> declaredAttributes = arff.attributes;
    arff.nonNumeric =
        IntStream.range(0, declaredAttributes.size())
            .filter(k -> !declaredAttributes.get(k).isNumeric())
            .toArray();
    TableHeader tableHeader =
        new TableHeader(
            source.name(),
            declaredAttributes.stream().map(ArffAttribute::name).toList(),
            true,
            TableHeader.CellSyntax.DECLARED,
            column -> Optional.of(declaredAttributes.get(column).kind));
    IntStream.of(arff.nonNumeric)
        .filter(
            column -> Labels.haveEqualNumbers(declaredAttributes.get(column).cellsByValue.values()))
        .forEach(tableHeader.equalNumberColumns::set);
    // A short sparse row may imply thousands of values.
    int maxRows = Math.max(1, IMPLIED_PER_BLOCK / Math.max(1, arff.nonNumeric.length));
    return new DataTable(
        source,
        tableHeader,
        last ->
            new RowLimitedBlockReader(
                new TextBlockReader(source, last, arff.firstRow, arff), maxRows),
        options.threads);
  }

  private void parseDeclaration(ArffTokenizer tokens) {
    if (tokens.isAtEnd()) {
      return;
    }
    String keyword = tokens.readToken();
    switch (keyword.toLowerCase(Locale.ROOT)) {
      case "@relation" -> {}
      case "@attribute" -> attributes.add(parseAttribute(tokens));
      case "@data" -> {
        if (!tokens.isAtEnd()) {
          throw tokens.createError("something follows @data. Begin the rows on the next line.");
        }
        firstRow = tokens.line + 1;
      }
      default ->
          throw tokens.createError(
              CellText.quote(keyword) + " is not @relation, @attribute or @data.");
    }
    if (attributes.size() > Room.MAX_COLUMNS) {
      throw Room.createTooManyColumnsError(tokens.formatLocation());
    }
    if (firstRow > 0 && attributes.isEmpty()) {
      throw tokens.createError("@data comes before any @attribute.");
    }
  }

  private static ArffAttribute parseAttribute(ArffTokenizer tokens) {
    String name = Tokens.composeUnicode(tokens.readToken());
    if (tokens.consumeSymbol('{')) {
      Set<String> values = new LinkedHashSet<>();
      do {
        values.add(tokens.readToken());
        tokens.consumeSymbol(',');
      } while (!tokens.consumeSymbol('}'));
      return new ArffAttribute(name, TableHeader.ColumnKind.CATEGORIES, mapToCells(values));
    }
    String type = tokens.readToken();
    return switch (type.toLowerCase(Locale.ROOT)) {
      case "numeric", "real", "integer" ->
          new ArffAttribute(name, TableHeader.ColumnKind.NUMBERS, Map.of());
      case "string" -> new ArffAttribute(name, TableHeader.ColumnKind.TEXT, Map.of());
      case "date" -> new ArffAttribute(name, TableHeader.ColumnKind.DATES, Map.of());
      default ->
          throw tokens.createError(
              "the type "
                  + CellText.quote(type)
                  + " is not read. Use numeric, string, date or {values}.");
    };
  }

  /** Trims each value, so that it matches a table's cell, unless that would merge two values. */
  private static Map<String, String> mapToCells(Set<String> values) {
    Map<String, Long> countsByTrimmed =
        values.stream().collect(Collectors.groupingBy(CellText::trim, Collectors.counting()));
    Map<String, String> cells = new LinkedHashMap<>();
    for (String value : values) {
      String trimmed = CellText.trim(value);
      boolean staysDistinct = !trimmed.isEmpty() && countsByTrimmed.getOrDefault(trimmed, 0L) == 1;
      cells.put(value, staysDistinct ? trimmed : value.isEmpty() ? EMPTY_VALUE : value);
    }
    return cells;
  }

  @Override
  public @Nullable RowBlock split(TextBlock block, Consumer<ParsedLine> reader) {
    TextLine line = TextLine.empty().sparse();
    for (LineCursor lineCursor = block.lines(); lineCursor.next(); ) {
      ArffTokenizer tokens = new ArffTokenizer(block, lineCursor);
      if (tokens.isAtEnd()) {
        continue;
      }
      line.begin(lineCursor.number);
      if (tokens.consumeSymbol('{')) {
        readSparse(tokens, line);
      } else {
        readDense(tokens, line);
      }
      readWeight(tokens, line);
      reader.accept(line);
    }
    return null;
  }

  private void readDense(ArffTokenizer tokens, TextLine line) {
    for (int column = 0; column < attributes.size(); column++) {
      if (tokens.isAtEnd()) {
        throw tokens.createError(
            "it has %s values, for %s attributes.".formatted(column, attributes.size()));
      }
      readValue(tokens, line, column);
      tokens.consumeSymbol(',');
    }
  }

  private void readSparse(ArffTokenizer tokens, TextLine line) {
    int previous = -1;
    int next = 0;
    while (true) {
      boolean ends = tokens.consumeSymbol('}');
      int column = ends ? attributes.size() : parseIndex(tokens, previous);
      for (; next < nonNumeric.length && nonNumeric[next] <= column; next++) {
        if (nonNumeric[next] < column) {
          line.addUntrimmed(attributes.get(nonNumeric[next]).getImpliedValue());
          line.setLastCellColumn(nonNumeric[next]);
        }
      }
      if (ends) {
        tokens.consumeSymbol(',');
        return;
      }
      readValue(tokens, line, column);
      tokens.consumeSymbol(',');
      previous = column;
    }
  }

  private int parseIndex(ArffTokenizer tokens, int previous) {
    String word = tokens.readToken();
    double index = CellText.parseNumber(word);
    if (!(index > previous && index < attributes.size() && index == Math.rint(index))) {
      throw tokens.createError(
          "the index %s does not fit. Indices must ascend, from 0 to %s."
              .formatted(CellText.quote(word), attributes.size() - 1));
    }
    return (int) index;
  }

  private void readValue(ArffTokenizer tokens, TextLine line, int column) {
    ArffAttribute attribute = attributes.get(column);
    if (tokens.consumeSymbol('?')) {
      line.add("");
    } else if (attribute.kind == TableHeader.ColumnKind.CATEGORIES) {
      line.addUntrimmed(readNominal(tokens, attribute));
    } else {
      line.add(tokens.readToken());
    }
    line.setLastCellColumn(column);
  }

  private static String readNominal(ArffTokenizer tokens, ArffAttribute attribute) {
    String value = tokens.readToken();
    String cell = attribute.cellsByValue.get(value);
    if (cell == null) {
      throw tokens.createError(
          "%s is not among the values of %s. Declare it, or correct it."
              .formatted(CellText.quote(value), CellText.quote(attribute.name)));
    }
    return cell;
  }

  private void readWeight(ArffTokenizer tokens, TextLine line) {
    if (tokens.consumeSymbol('{')) {
      line.weight = CellText.parseNumber(tokens.readToken());
      if (!(line.weight >= 0 && Double.isFinite(line.weight) && tokens.consumeSymbol('}'))) {
        throw tokens.createError("a row's weight must be a number of at least 0, as in {5}.");
      }
    }
    if (!tokens.isAtEnd()) {
      throw tokens.createError(
          "it has more values than the %s attributes.".formatted(attributes.size()));
    }
  }
}
