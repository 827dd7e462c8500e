package perceptron.core.internal.util;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** A read-only list that computes each element on access, without storing it. */
public final class LazyList<T> extends AbstractList<T> implements RandomAccess {
  private final int size;
  private final IntFunction<T> items;

  public LazyList(int size, IntFunction<T> items) {
    this.size = size;
    this.items = items;
  }

  @Override
  public T get(int index) {
    return items.apply(Objects.checkIndex(index, size));
  }

  @Override
  public int size() {
    return size;
  }
}
