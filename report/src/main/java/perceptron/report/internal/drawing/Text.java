package perceptron.report.internal.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import perceptron.report.internal.Grid;

/** Fits text to a width. It asks no font, so that a layout is the same on every machine. */
final class Text {
  /** What XML cannot hold, besides control characters. */
  private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

  /** From here on, most scripts have square letters. */
  private static final int FIRST_WIDE = 0x2E80;

  private Text() {}

  static String drawable(String text) {
    return NOT_TEXT.matcher(Grid.printable(text)).replaceAll("?");
  }

  /** Enough for the widest of the usual sans-serif fonts. */
  static double width(String text, int size) {
    return size * text.codePoints().mapToDouble(Text::ems).sum();
  }

  private static double ems(int c) {
    if (c >= FIRST_WIDE || "mwMW%@".indexOf(c) >= 0) {
      return 1;
    }
    return " .,:;'!|()fijlrtI-".indexOf(c) >= 0 ? 0.37 : Character.isUpperCase(c) ? 0.74 : 0.63;
  }

  /** Loses its middle if it must, since names often differ only at one end. */
  static String shortened(String text, int size, double room) {
    if (width(text, size) <= room) {
      return text;
    }
    int[] letters = text.codePoints().toArray();
    int kept = 0;
    for (double left = room / size - 1; ; kept++) {
      left -= ems(letters[kept]) + ems(letters[letters.length - 1 - kept]);
      if (left < 0) {
        return new String(letters, 0, kept)
            + "…"
            + new String(letters, letters.length - kept, kept);
      }
    }
  }

  /** Broken between words. */
  static List<String> lines(String text, int size, double room) {
    List<String> lines = new ArrayList<>();
    for (String word : text.split(" ", -1)) {
      int last = lines.size() - 1;
      if (last >= 0 && width(lines.get(last) + " " + word, size) <= room) {
        lines.set(last, lines.get(last) + " " + word);
      } else {
        lines.add(word);
      }
    }
    return lines;
  }
}
