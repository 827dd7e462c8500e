package perceptron.io.internal.reading;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import perceptron.core.DataStream;
import perceptron.core.Dataset;
import perceptron.core.Schema;

/** A file in a model's schema. Only resuming runs the pass that finds its new features. */
record ExtensibleStream(DataStream matched, Supplier<DataStream> extended) implements DataStream {
  @Override
  public Schema schema() {
    return matched.schema();
  }

  @Override
  public List<String> classes() {
    return matched.classes();
  }

  @Override
  public boolean repeats() {
    return matched.repeats();
  }

  @Override
  public void read(Predicate<Dataset> reader) {
    matched.read(reader);
  }

  @Override
  public DataStream withNewFeatures() {
    return extended.get();
  }
}
