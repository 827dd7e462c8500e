package perceptron.report.internal.drawing;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.util.EnumNames;
import perceptron.io.internal.AtomicFile;

/** The kinds of file that a picture can be. Each is written whole, or not at all. */
public enum PictureFormat {
  SVG,
  PNG,
  GIF;

  /** Sharp on dense screens, and in print. */
  private static final int PNG_SCALE = 2;

  /** As the file's name says. */
  public static PictureFormat of(Path path) {
    String name = path.toString().toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(format -> name.endsWith("." + EnumNames.format(format)))
        .findFirst()
        .orElseThrow(
            () ->
                new InvalidInputException(
                    "Cannot write %s: a plot's name must end in .svg, .png or .gif."
                        .formatted(path)));
  }

  public void write(Picture picture, Path path) {
    switch (this) {
      case SVG -> AtomicFile.write(path, out -> out.write(SvgCanvas.of(picture)));
      case PNG ->
          AtomicFile.writeBytes(
              path,
              out -> {
                try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                  ImageIO.write(RasterCanvas.of(picture, PNG_SCALE), "png", stream);
                }
              });
      case GIF -> Film.write(List.of(picture), path);
    }
  }
}
