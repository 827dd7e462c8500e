package perceptron.report.internal.drawing;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One table of 256 colours for all the frames of a GIF. ImageIO would choose a table for each,
 * which is slow and makes pale regions flicker.
 */
final class Inks {
  /** Steps from each ink to white, for the soft edges of shapes. */
  private static final int SHADES = 24;

  private static final int[] TABLE = table();
  private static final IndexColorModel MODEL =
      new IndexColorModel(8, TABLE.length, TABLE, 0, false, -1, DataBuffer.TYPE_BYTE);

  private Inks() {}

  /** White comes first. */
  private static int[] table() {
    List<Color> colours = new ArrayList<>(List.of(Color.WHITE));
    for (int c = -1; c < Palette.COLOURS.size(); c++) {
      colours.add(Palette.tint(c));
      for (int shade = 1; shade <= SHADES; shade++) {
        colours.add(Palette.paler(c < 0 ? Canvas.INK : Palette.colour(c), (double) shade / SHADES));
      }
    }
    return colours.stream().mapToInt(Color::getRGB).toArray();
  }

  /** With white added on the right, up to this width. */
  static BufferedImage indexed(BufferedImage image, int width) {
    BufferedImage indexed =
        new BufferedImage(width, image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, MODEL);
    Map<Integer, Integer> nearest = new HashMap<>();
    int[] line = new int[image.getWidth()];
    for (int y = 0; y < image.getHeight(); y++) {
      image.getRaster().getDataElements(0, y, line.length, 1, line);
      for (int x = 0, colour = 0, index = 0; x < line.length; x++) {
        if (x == 0 || line[x] != colour) {
          colour = line[x];
          index = nearest.computeIfAbsent(colour, Inks::nearest);
        }
        line[x] = index;
      }
      indexed.getRaster().setSamples(0, y, line.length, 1, 0, line);
    }
    return indexed;
  }

  private static int nearest(int colour) {
    int best = 0;
    for (int k = 1; k < TABLE.length; k++) {
      best = distance(colour, TABLE[k]) < distance(colour, TABLE[best]) ? k : best;
    }
    return best;
  }

  private static int distance(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int difference = ((one >> shift) & 255) - ((other >> shift) & 255);
      sum += difference * difference;
    }
    return sum;
  }
}
