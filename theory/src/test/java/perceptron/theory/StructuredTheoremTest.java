package perceptron.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static perceptron.theory.support.TheoremAssertions.assertAtMost;
import static perceptron.theory.support.TheoremAssertions.assertMeetsBound;
import static perceptron.theory.support.TheoremAssertions.requireCoverage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.statistics.StatisticsReport;
import org.apache.commons.numbers.fraction.BigFraction;
import perceptron.core.Dataset;
import perceptron.core.Options;
import perceptron.core.Order;
import perceptron.core.Row;
import perceptron.core.structured.Chain;
import perceptron.core.structured.Structure;
import perceptron.core.structured.StructuredModel;
import perceptron.core.structured.StructuredRun;
import perceptron.core.structured.StructuredTrainer;
import perceptron.core.structured.Weights;
import perceptron.theory.support.DecimalVector;
import perceptron.theory.support.Theorem;
import perceptron.theory.support.TheoremArbitraries;

/**
 * The structured perceptron, on sequences short enough to list every labelling. Here z is a
 * difference Φ(x, y) − Φ(x, y′) between the true labelling and a wrong one.
 */
@PropertyDefaults(tries = 200)
@StatisticsReport(onFailureOnly = true)
class StructuredTheoremTest extends TheoremArbitraries {
  private static final String COLLINS = "Collins 2002";
  private static final String VITERBI = "Viterbi 1967";

  /** Sequences, and a vector v of integers that scores their labellings. */
  record SequenceCorpus(Chain chain, List<int[][]> inputs, List<Integer> v) {
    double[] getWeights() {
      return v.stream().mapToDouble(entry -> entry).toArray();
    }

    /** Every labelling of x, the best under w first. */
    List<int[]> rankLabellings(int[][] x, double[] w) {
      List<int[]> all = new ArrayList<>();
      int labels = chain.labelCount();
      for (int code = 0; code < Math.pow(labels, x.length); code++) {
        int[] y = new int[x.length];
        for (int t = 0, rest = code; t < y.length; t++, rest /= labels) {
          y[t] = rest % labels;
        }
        all.add(y);
      }
      all.sort(Comparator.comparingDouble(y -> -computeScore(x, y, w)));
      return all;
    }

    double computeScore(int[][] x, int[] y, double[] w) {
      return chain.features(x, y).dot(w);
    }

    /** The sequences that have a wrong labelling, and on which v has one best. */
    SequenceCorpus withoutTies() {
      return new SequenceCorpus(
          chain, inputs.stream().filter(x -> x.length > 0 && computeMargin(x) > 0).toList(), v);
    }

    private double computeMargin(int[][] x) {
      List<int[]> ranked = rankLabellings(x, getWeights());
      return computeScore(x, ranked.get(0), getWeights())
          - computeScore(x, ranked.get(1), getWeights());
    }

    List<int[]> computeOutputs() {
      return inputs.stream().map(x -> rankLabellings(x, getWeights()).get(0)).toList();
    }

    DecimalVector computeDifference(int[][] x, int[] y, int[] incorrect) {
      return toVector(chain.features(x, y).toArray())
          .add(toVector(chain.features(x, incorrect).toArray()).multiply(-1));
    }

    List<DecimalVector> computeAllDifferences() {
      List<DecimalVector> all = new ArrayList<>();
      for (int[][] x : inputs) {
        List<int[]> ranked = rankLabellings(x, getWeights());
        ranked.stream()
            .skip(1)
            .forEach(incorrect -> all.add(computeDifference(x, ranked.get(0), incorrect)));
      }
      return all;
    }
  }

  /** Logs the arguments and the result of each decoder call. */
  private record LoggingStructure(Chain chain, List<DecoderCall> log)
      implements Structure<int[][], int[]> {
    @Override
    public int dimension() {
      return chain.dimension();
    }

    @Override
    public Row features(int[][] x, int[] y) {
      return chain.features(x, y);
    }

    @Override
    public int[] decode(int[][] x, Weights w) {
      int[] prediction = chain.decode(x, w);
      log.add(
          new DecoderCall(
              x, prediction, IntStream.range(0, dimension()).mapToDouble(w::get).toArray()));
      return prediction;
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record DecoderCall(int[][] x, int[] prediction, double[] w) {}

  /** Outputs ±1 with Φ(x, y) = yx, and ties decoded as −1. */
  private record BinaryStructure(int dimension) implements Structure<DecimalVector, Integer> {
    @Override
    public Row features(DecimalVector x, Integer y) {
      return Row.of(x.entries().stream().mapToDouble(entry -> y * entry.doubleValue()).toArray());
    }

    @Override
    public Integer decode(DecimalVector x, Weights w) {
      return w.dot(features(x, 1)) > 0 ? 1 : -1;
    }
  }

  private static DecimalVector toVector(double[] values) {
    return new DecimalVector(Arrays.stream(values).mapToObj(DecimalVector::toDecimal).toList());
  }

  private static Arbitrary<Integer> generateIntegers(int min, int max) {
    return Arbitraries.integers().between(min, max).withDistribution(RandomDistribution.uniform());
  }

  @Provide
  Arbitrary<SequenceCorpus> corpora() {
    return Combinators.combine(generateIntegers(1, 4), generateIntegers(2, 3))
        .as(Chain::new)
        .flatMap(
            chain ->
                Combinators.combine(
                        generateIntegers(0, chain.featureCount() - 1)
                            .array(int[].class)
                            .ofMaxSize(2)
                            .array(int[][].class)
                            .ofMaxSize(4)
                            .list()
                            .ofMinSize(1)
                            .ofMaxSize(8),
                        generateIntegers(-4, 4).list().ofSize(chain.dimension()))
                    .as((inputs, v) -> new SequenceCorpus(chain, inputs, v)));
  }

  @Provide
  Arbitrary<SequenceCorpus> separableCorpora() {
    return corpora().map(SequenceCorpus::withoutTies).filter(corpus -> !corpus.inputs().isEmpty());
  }

  @Provide
  Arbitrary<Options> anyOrder() {
    return Combinators.combine(Arbitraries.of(Order.class), generateIntegers(0, 1000))
        .as((order, seed) -> Options.defaults().withOrder(order).withSeed(seed));
  }

  @Theorem(value = "k <= (R/gamma)^2, however many outputs there are", by = COLLINS)
  @Property
  void updatesAreBounded(
      @ForAll("separableCorpora") SequenceCorpus corpus, @ForAll("anyOrder") Options options) {
    DecimalVector v = toVector(corpus.getWeights());
    List<DecimalVector> z = corpus.computeAllDifferences();
    BigFraction bound = DecimalVector.computeRadiusSquared(z).divide(v.computeMarginSquared(z));
    // The limit exceeds the bound, so a run that violates the bound is not cut off first.
    StructuredRun<StructuredModel<int[][], int[]>> run =
        new StructuredTrainer<>(corpus.chain(), options.withMaxUpdates(bound.longValue() + 1))
            .fit(corpus.inputs(), corpus.computeOutputs());

    assertAtMost(run.updates(), bound);
    assertThat(run.converged()).isTrue();
    assertThat(run.trainingErrors()).isZero();
    // The true labelling may finish tied for best.
    assertThat(toVector(run.model().weights()).computeMinProduct(z)).isNotNegative();
    requireCoverage("more updates than sequences", run.updates() > corpus.inputs().size(), 10);
  }

  @Theorem(value = "each structured update adds a z that has w.z <= 0", by = COLLINS)
  @Property
  void eachUpdateIsAViolation(
      @ForAll("separableCorpora") SequenceCorpus corpus, @ForAll("anyOrder") Options options) {
    List<DecoderCall> log = new ArrayList<>();
    StructuredRun<StructuredModel<int[][], int[]>> run =
        new StructuredTrainer<>(new LoggingStructure(corpus.chain(), log), options)
            .fit(corpus.inputs(), corpus.computeOutputs());

    // No z is zero, so w changes at each update and at no other time.
    int updates = 0;
    for (int k = 1; k < log.size(); k++) {
      DecoderCall before = log.get(k - 1);
      if (!Arrays.equals(before.w(), log.get(k).w())) {
        int[] y = corpus.rankLabellings(before.x(), corpus.getWeights()).get(0);
        DecimalVector z = corpus.computeDifference(before.x(), y, before.prediction());
        assertThat(toVector(before.w()).dot(z)).isNotPositive();
        assertThat(toVector(log.get(k).w())).isEqualTo(toVector(before.w()).add(z));
        updates++;
      }
    }
    assertThat(run.updates()).isEqualTo(updates);
    assertThat(log.get(0).w()).containsOnly(0);
    assertThat(run.model().weights()).containsExactly(log.get(log.size() - 1).w());
    requireCoverage("several updates", updates > 2, 25);
  }

  @Theorem(value = "the structured bound is met on Hadamard rows", by = COLLINS)
  @Property
  void hadamardRowsMeetTheBound(
      @ForAll("hadamard") Dataset data, @ForAll("anyOrder") Options options) {
    int n = data.size();
    List<DecimalVector> x =
        IntStream.range(0, n).mapToObj(i -> DecimalVector.of(data.row(i), 1)).toList();
    List<DecimalVector> z = x.stream().map(row -> row.multiply(2)).toList();
    DecimalVector v = DecimalVector.sumVectors(x);

    StructuredRun<?> run =
        new StructuredTrainer<>(new BinaryStructure(n), options).fit(x, Collections.nCopies(n, 1));

    assertMeetsBound(
        run.updates(), DecimalVector.computeRadiusSquared(z).divide(v.computeMarginSquared(z)));
    assertThat(run.updateCounts()).containsOnly(1L);
  }

  @Theorem(value = "no labelling scores higher than Viterbi's", by = VITERBI)
  @Property
  void viterbiFindsTheHighestScore(@ForAll("corpora") SequenceCorpus corpus) {
    double[] w = corpus.getWeights();

    corpus.inputs().forEach(x -> assertDecodesMaxScore(corpus, x, w));

    requireCoverage(
        "three positions or more", corpus.inputs().stream().anyMatch(x -> x.length > 2), 50);
  }

  /** Each weight in turn dominates the rest, which exposes an entry that only one side counts. */
  @Theorem(value = "the decoder scores each entry of Phi as Phi counts it", by = COLLINS)
  @Property(tries = 100)
  void featuresAgreeWithTheDecoder(@ForAll("corpora") SequenceCorpus corpus) {
    for (int j = 0; j < corpus.chain().dimension(); j++) {
      for (int sign : List.of(1, -1)) {
        double[] w = corpus.getWeights();
        w[j] = 1000 * sign;
        assertDecodesMaxScore(corpus, corpus.inputs().get(0), w);
      }
    }
  }

  private static void assertDecodesMaxScore(SequenceCorpus corpus, int[][] x, double[] w) {
    assertThat(corpus.computeScore(x, corpus.chain().decode(x, Weights.of(w)), w))
        .isEqualTo(corpus.computeScore(x, corpus.rankLabellings(x, w).get(0), w));
  }
}
