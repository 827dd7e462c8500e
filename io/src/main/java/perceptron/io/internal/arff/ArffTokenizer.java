package perceptron.io.internal.arff;

import perceptron.core.InvalidInputException;
import perceptron.io.internal.table.CellText;
import perceptron.io.internal.table.LineCursor;
import perceptron.io.internal.table.TextBlock;

/** The tokens of one line of ARFF. Quotes may be single or double, and a backslash escapes. */
final class ArffTokenizer {
  final long line;
  private final TextBlock block;
  private final char[] text;
  private final int end;
  private int position;

  ArffTokenizer(TextBlock block, LineCursor lineCursor) {
    this.block = block;
    this.line = lineCursor.number;
    this.text = lineCursor.toString().toCharArray();
    this.end = text.length;
  }

  /** Whether nothing is left but a comment. */
  boolean isAtEnd() {
    position = CellText.skipSpaces(text, position, end);
    return position == end || text[position] == '%';
  }

  /** Consumes this symbol, if it comes next and is not the start of a word. */
  boolean consumeSymbol(char symbol) {
    boolean found =
        !isAtEnd()
            && text[position] == symbol
            && (isDelimiter(symbol) || position + 1 == end || isDelimiter(text[position + 1]));
    position += found ? 1 : 0;
    return found;
  }

  String readToken() {
    if (isAtEnd() || isDelimiter(text[position])) {
      throw createError("a name or value is missing. Write a missing value as ?.");
    }
    if (text[position] == '\'' || text[position] == '"') {
      return readQuotedToken(text[position++]);
    }
    int start = position;
    while (position < end && !isDelimiter(text[position])) {
      position++;
    }
    return new String(text, start, position - start);
  }

  private String readQuotedToken(char quote) {
    StringBuilder token = new StringBuilder();
    while (position < end && text[position] != quote) {
      char c = text[position++];
      token.append(c == '\\' && position < end ? unescapeCharacter(text[position++]) : c);
    }
    if (position++ == end) {
      throw createError("a quote is not closed.");
    }
    return token.toString();
  }

  private static char unescapeCharacter(char c) {
    return switch (c) {
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      default -> c;
    };
  }

  private static boolean isDelimiter(char c) {
    return c <= ' ' || c == ',' || c == '{' || c == '}' || c == '%';
  }

  String formatLocation() {
    return block.formatLocation(line);
  }

  InvalidInputException createError(String message) {
    return new InvalidInputException(formatLocation() + ": " + message);
  }
}
