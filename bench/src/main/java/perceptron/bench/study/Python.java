package perceptron.bench.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;

/** Runs scikit-learn, NumPy and pandas, through the scripts that are bundled with this class. */
final class Python {
  /** scikit-learn's mean time, and for each score its weights followed by the bias. */
  record Fit(double millis, List<Double> weights) {}

  /** scikit-learn's mean time to read a file, and what it found there. */
  record Read(double millis, Work work) {}

  private final String program;
  private final Path peersScript;
  private final Path jobsScript;
  private final Path csvScript;
  private final Path log;

  Python(String program, Path folder) throws IOException {
    this.program = program;
    this.peersScript = unpack("peers.py", folder);
    this.jobsScript = unpack("jobs.py", folder);
    this.csvScript = unpack("train_csv.py", folder);
    this.log = folder.resolve("peers.log");
  }

  private static Path unpack(String name, Path folder) throws IOException {
    Path script = folder.resolve(name).toAbsolutePath();
    try (InputStream source = Objects.requireNonNull(Python.class.getResourceAsStream(name))) {
      Files.copy(source, script, StandardCopyOption.REPLACE_EXISTING);
    }
    return script;
  }

  String versions() throws InterruptedException {
    try {
      return run(List.of("versions")).get(0);
    } catch (IOException failure) {
      throw new InvalidInputException(
          "%s cannot run scikit-learn and pandas. Install those, or name another Python with --python."
              .formatted(program),
          failure);
    }
  }

  Fit fit(Dataset data, long epochs, String estimator) throws IOException, InterruptedException {
    List<DMatrixRMaj> arrays =
        new ArrayList<>(List.of(column(IntStream.range(0, data.size()).map(data::classIndex))));
    boolean sparse = data.rows().isSparse();
    if (sparse) {
      DMatrixSparseCSC x = data.rows().sparseColumns();
      arrays.add(column(Arrays.stream(x.col_idx, 0, x.numCols + 1)));
      arrays.add(column(Arrays.stream(x.nz_rows, 0, x.nz_length)));
      arrays.add(DMatrixRMaj.wrap(x.nz_length, 1, x.nz_values));
    } else {
      arrays.add(data.matrix());
    }
    List<String> lines =
        run(
            command(
                peersScript,
                List.of(
                    "fit",
                    data.size(),
                    data.dimension(),
                    epochs,
                    estimator,
                    sparse ? "sparse" : "dense")),
            arrays.toArray(DMatrixRMaj[]::new));
    return new Fit(
        Double.parseDouble(lines.get(0)), lines.stream().skip(1).map(Double::valueOf).toList());
  }

  private static DMatrixRMaj column(IntStream values) {
    return new DMatrixRMaj(values.asDoubleStream().toArray());
  }

  /** The warm mean of a job's action and estimator. Call it before {@link #job}. */
  double jobMillis(List<String> job, Path file) throws IOException, InterruptedException {
    return Double.parseDouble(
        run(command(jobsScript, List.of("warm", job.get(0), job.get(1), file))).get(0));
  }

  /** The same job as a process, not yet started. */
  ProcessBuilder job(List<String> job, Path file) {
    return command(jobsScript, List.of("process", job.get(0), job.get(1), file));
  }

  double gramMillis(DMatrixRMaj rows) throws IOException, InterruptedException {
    return Double.parseDouble(run(List.of("gram", rows.numRows, rows.numCols), rows).get(0));
  }

  Read readLibsvm(Path file) throws IOException, InterruptedException {
    List<String> lines = run(List.of("libsvm", file));
    return new Read(
        Double.parseDouble(lines.get(0)),
        new Work(Long.parseLong(lines.get(1)), Long.parseLong(lines.get(2)), 0));
  }

  /** A process, not yet started, that reads the file with pandas and trains on it. */
  ProcessBuilder trainOnCsv(Path file, String epochs) {
    return command(csvScript, List.of(file, epochs));
  }

  private ProcessBuilder command(Path script, List<Object> arguments) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Stream.concat(Stream.of(program, script), arguments.stream())
                .map(Object::toString)
                .toList());
    // These can make OpenBLAS choose a slower kernel, which would flatter us.
    builder.environment().keySet().removeAll(List.of("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"));
    return builder;
  }

  private List<String> run(List<Object> arguments, DMatrixRMaj... input)
      throws IOException, InterruptedException {
    return run(command(peersScript, arguments), input);
  }

  private List<String> run(ProcessBuilder command, DMatrixRMaj... input)
      throws IOException, InterruptedException {
    Process process = command.redirectError(log.toFile()).start();
    try (OutputStream out = process.getOutputStream()) {
      for (DMatrixRMaj values : input) {
        write(values, out);
      }
    }
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0 || printed.isEmpty()) {
      throw new IOException(program + " failed. See " + log + ".");
    }
    return printed.lines().toList();
  }

  private static void write(DMatrixRMaj values, OutputStream out) throws IOException {
    int atOnce = 8192;
    ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * atOnce).order(ByteOrder.LITTLE_ENDIAN);
    for (int from = 0; from < values.getNumElements(); from += atOnce) {
      int count = Math.min(atOnce, values.getNumElements() - from);
      bytes.asDoubleBuffer().put(values.data, from, count);
      out.write(bytes.array(), 0, Double.BYTES * count);
    }
  }
}
