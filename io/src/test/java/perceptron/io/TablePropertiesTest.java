package perceptron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.file;
import static perceptron.io.Tables.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;

class TablePropertiesTest {
  private static final List<String> WORDS =
      List.of("red", "dark blue", "a,b", "say \"hi\"", "x;y", "two\nlines", "#tag", "是");

  /** Random rows of two numbers, a category and a label, and a random way to save them. */
  private static final class Saved {
    final StringBuilder text = new StringBuilder();
    final List<String> rows = new ArrayList<>();
    private final Random random;
    private final String separator;
    private final String lineEnd;
    private final boolean quoteAll;
    private final boolean trailing;

    Saved(long seed, int size) {
      random = new Random(seed);
      separator = pick(List.of(",", ";", "\t", "|"));
      lineEnd = pick(List.of("\n", "\r\n", "\r"));
      quoteAll = random.nextBoolean();
      trailing = random.nextInt(4) == 0;
      boolean commas = separator.equals(";") && random.nextBoolean();
      text.append(pick(List.of("", "\uFEFF")))
          .append(pick(List.of("", "My data" + lineEnd + lineEnd, "# a note" + lineEnd)));
      write("u", "v", "colour", "y");
      for (int row = 0; row < size; row++) {
        double u = row == 0 ? 0.5 : Math.scalb(random.nextGaussian(), random.nextInt(80) - 40);
        int v = random.nextInt(2000) - 1000;
        String colour = pick(WORDS);
        String label = pick(List.of("no", "yes"));
        write(
            Double.toString(u).replace('.', commas ? ',' : '.'),
            Integer.toString(v),
            colour,
            label);
        rows.add(u + " " + v + " colour=" + colour + " " + label);
        text.append(random.nextInt(10) == 0 ? pick(List.of("", " ", "# skip")) + lineEnd : "");
      }
    }

    private String pick(List<String> choices) {
      return choices.get(random.nextInt(choices.size()));
    }

    private void write(String... cells) {
      text.append(
              Stream.of(cells)
                  .map(
                      cell ->
                          quoteAll || cell.contains(separator) || cell.matches("(?s).*[\"\n].*")
                              ? '"' + cell.replace("\"", "\"\"") + '"'
                              : cell)
                  .collect(Collectors.joining(separator)))
          .append(trailing ? separator : "")
          .append(lineEnd);
    }
  }

  private static List<String> decoded(Dataset data) {
    return IntStream.range(0, data.size())
        .mapToObj(
            row -> {
              double[] x = data.row(row);
              int hot =
                  IntStream.range(2, x.length).filter(j -> x[j] == 1).findFirst().orElseThrow();
              return x[0]
                  + " "
                  + (int) x[1]
                  + " "
                  + data.schema().features().get(hot)
                  + " "
                  + data.label(row);
            })
        .toList();
  }

  @Property(seed = "1958", tries = 400)
  void aTableReadsBackAsItWasWritten(@ForAll long seed) {
    Saved saved = new Saved(seed, 1 + Math.floorMod(seed, 20));

    assertThat(decoded(file(saved.text.toString()).read())).isEqualTo(saved.rows);
  }

  @Property(seed = "1958", tries = 12)
  void multiBlockTableRoundTripsOnAnyThreadCount(@ForAll long seed) {
    Saved saved = new Saved(seed, 15_000);

    Dataset data = file(saved.text.toString()).withThreads(1 + Math.floorMod(seed, 4)).read();

    assertThat(decoded(data).equals(saved.rows)).isTrue();
  }

  @Property(seed = "1958", tries = 1500)
  void corruptTableIsReadOrRejectedWithAMessage(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] bytes = new Saved(seed, 1 + random.nextInt(6)).text.toString().getBytes(UTF_8);
    byte[] signs = ",;\t \n\r\"#:.?-e0\0".getBytes(UTF_8);
    for (int k = random.nextInt(12); k > 0; k--) {
      bytes[random.nextInt(bytes.length)] =
          random.nextInt(30) == 0 ? (byte) random.nextInt() : signs[random.nextInt(signs.length)];
    }
    byte[] cut =
        random.nextInt(4) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    Model model =
        new PrimalTrainer().fit(file("u,v,colour,y\n1,2,red,no\n2,1,red,yes\n").read()).model();

    for (Supplier<Integer> reading :
        List.<Supplier<Integer>>of(
            () -> file(cut).read().size(),
            () -> file(cut).withText("3").read().size(),
            () -> Tables.scores(file(cut), model).size())) {
      try {
        assertThat(reading.get()).isPositive();
      } catch (InvalidInputException refused) {
        assertThat(refused).hasMessageMatching("(?s)t\\.csv.*|Overflow.*");
      }
    }
  }

  @Test
  void aLineNumberIsRightPastCellsThatSpanBlocks() {
    String text = "t,y\n" + ("\"" + "word\r\n".repeat(999) + "\",a\r\n").repeat(100) + "x\r\n";

    assertThatThrownBy(file(text).withText("t")::read)
        .hasMessageContaining("line 100002 ends at column 1");
  }

  @Test
  void pipeLargerThanTheMemoryBufferIsReadCompletely() {
    Dataset data = file("123456.789012,red,a\n2,blue,b\n".repeat(400_000) + "3,green,c").read();

    assertThat(data.size()).isEqualTo(800_001);
    assertThat(rows(data.keepRows(row -> row >= 799_998)))
        .isEqualTo("123456.789012 0 0 1 a / 2 1 0 0 b / 3 0 1 0 c");
  }
}
