package perceptron.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import perceptron.core.InvalidInputException;
import perceptron.io.internal.Source;

/**
 * Sentences with a part-of-speech tag for each word, from a file in CoNLL-U, the format of
 * Universal Dependencies.
 *
 * @param sentences the words of each sentence: the FORM column
 * @param tags the tags of each sentence: the UPOS column
 */
public record Treebank(List<List<String>> sentences, List<List<String>> tags) {
  private static final int COLUMNS = 10;
  private static final int ID = 0;
  private static final int FORM = 1;
  private static final int UPOS = 3;

  /**
   * A range such as 3-4 spells out words that follow it, and an empty node such as 8.1 is unspoken.
   */
  private static final Pattern NOT_A_WORD = Pattern.compile("\\d+[-.]\\d+");

  public Treebank {
    sentences = sentences.stream().map(List::copyOf).toList();
    tags = tags.stream().map(List::copyOf).toList();
  }

  /**
   * Reads the words, and skips comments, ranges and empty nodes.
   *
   * @throws InvalidInputException naming the line, if the file is not CoNLL-U or a word has no tag
   */
  public static Treebank read(Path path) {
    Source source = Source.of(path);
    return source.read(text -> parse(text, source.name()));
  }

  private static Treebank parse(BufferedReader text, String fileName) throws IOException {
    List<List<String>> sentences = new ArrayList<>();
    List<List<String>> tags = new ArrayList<>();
    int id = 1;
    long lineNumber = 1;
    for (String line = text.readLine(); line != null; line = text.readLine(), lineNumber++) {
      if (line.isBlank()) {
        id = 1;
      } else if (!line.startsWith("#")) {
        String location = fileName + ", line " + lineNumber;
        String[] cells = splitCells(line, location);
        if (NOT_A_WORD.matcher(cells[ID]).matches()) {
          continue;
        }
        checkWord(cells, id, location);
        if (id++ == 1) {
          sentences.add(new ArrayList<>());
          tags.add(new ArrayList<>());
        }
        sentences.get(sentences.size() - 1).add(cells[FORM]);
        tags.get(tags.size() - 1).add(cells[UPOS]);
      }
    }
    if (sentences.isEmpty()) {
      throw new InvalidInputException(fileName + " holds no sentence.");
    }
    return new Treebank(sentences, tags);
  }

  private static String[] splitCells(String line, String location) {
    String[] cells = line.split("\t", -1);
    if (cells.length != COLUMNS) {
      throw new InvalidInputException(
          "%s: CoNLL-U has %s columns with tabs between them, not %s."
              .formatted(location, COLUMNS, cells.length));
    }
    return cells;
  }

  private static void checkWord(String[] cells, int id, String location) {
    if (!cells[ID].equals(Integer.toString(id))) {
      throw new InvalidInputException(
          "%s: the ID must be %s, not \"%s\". Words count from 1, and a blank line ends a sentence."
              .formatted(location, id, cells[ID]));
    }
    if (cells[FORM].isEmpty()) {
      throw new InvalidInputException(location + ": column 2 (FORM) holds no word.");
    }
    if (cells[UPOS].isBlank() || cells[UPOS].equals("_")) {
      throw new InvalidInputException(location + ": column 4 (UPOS) holds no tag.");
    }
  }
}
