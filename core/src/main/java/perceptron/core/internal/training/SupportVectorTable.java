package perceptron.core.internal.training;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import perceptron.core.Row;
import perceptron.core.Rows;
import perceptron.core.SupportModel;
import perceptron.core.internal.util.Validation;

/** Collects the support rows of a model. Equal rows share one index. */
public final class SupportVectorTable {
  private final int dimension;
  private final List<Row> rows = new ArrayList<>();
  private final Map<Row, Integer> indices = new HashMap<>();

  SupportVectorTable(int dimension) {
    this.dimension = dimension;
  }

  /** Holds the support rows of a model being resumed, under that model's indices. */
  static SupportVectorTable of(InitialState initial) {
    SupportVectorTable table = new SupportVectorTable(initial.schema().features().size());
    if (initial.previous() instanceof SupportModel supportModel) {
      IntStream.range(0, supportModel.support().size())
          .forEach(i -> table.append(supportModel.support().get(i)));
    }
    return table;
  }

  SupportVectorTable copy() {
    SupportVectorTable copy = new SupportVectorTable(dimension);
    rows.forEach(copy::append);
    return copy;
  }

  public int indexOf(Row row) {
    Integer index = indices.get(row);
    return index == null ? append(row) : index;
  }

  private int append(Row row) {
    indices.putIfAbsent(row, rows.size());
    rows.add(row);
    return rows.size() - 1;
  }

  /** The row at an index that a checkpoint gives. */
  public Row get(double index) {
    if (!(index >= 0 && index < rows.size())) {
      throw Validation.createDamagedCheckpointError();
    }
    return rows.get((int) index);
  }

  public Rows toRows() {
    return Rows.of(dimension, rows);
  }
}
