package perceptron.io.internal;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.regex.Pattern;

/** Names, of which an opening run such as x1, x2, … is only counted: it can be millions long. */
final class NameList extends AbstractList<String> implements RandomAccess {
  private static final Pattern NUMBERED = Pattern.compile("x[0-9]{1,9}");

  private final List<String> rest = new ArrayList<>();
  private int first;
  private int run;

  /** The number in a name such as x7, or else 0. */
  static int numberIn(String name) {
    return NUMBERED.matcher(name).matches() ? Integer.parseInt(name.substring(1)) : 0;
  }

  /** Adds a name, and tells whether it had to be stored. */
  boolean append(String name) {
    if (isEmpty()) {
      first = numberIn(name);
    }
    if (rest.isEmpty() && name.equals(numbered(run))) {
      run++;
      return false;
    }
    return rest.add(name);
  }

  private String numbered(int index) {
    return "x" + (first + index);
  }

  @Override
  public String get(int index) {
    return Objects.checkIndex(index, size()) < run ? numbered(index) : rest.get(index - run);
  }

  @Override
  public int size() {
    return run + rest.size();
  }
}
