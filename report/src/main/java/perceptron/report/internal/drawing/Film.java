package perceptron.report.internal.drawing;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import perceptron.io.internal.AtomicFile;

/** Writes pictures as a GIF that repeats, and rests on the last of them. */
public final class Film {
  private static final String GIF = "javax_imageio_gif_image_1.0";

  // In hundredths of a second.
  private static final int WHOLE_FILM = 900;
  private static final int LONGEST_STEP = 90;
  private static final int REST = 300;

  private Film() {}

  public static void write(List<? extends Picture> pictures, Path path) {
    int width = pictures.stream().mapToInt(Picture::width).max().orElseThrow();
    int step = Math.min(LONGEST_STEP, WHOLE_FILM / pictures.size());
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    AtomicFile.writeBytes(
        path,
        out -> {
          try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            for (int k = 0; k < pictures.size(); k++) {
              BufferedImage image = Inks.indexed(RasterCanvas.of(pictures.get(k), 1), width);
              int delay = k == pictures.size() - 1 ? REST : step;
              writer.writeToSequence(
                  new IIOImage(image, null, metadata(writer, image, delay, k == 0)), null);
            }
            writer.endWriteSequence();
          }
        });
  }

  private static IIOMetadata metadata(
      ImageWriter writer, BufferedImage image, int delay, boolean first) throws IOException {
    IIOMetadataNode root = new IIOMetadataNode(GIF);
    IIOMetadataNode control = new IIOMetadataNode("GraphicControlExtension");
    Map.of(
            "disposalMethod", "none",
            "userInputFlag", "FALSE",
            "transparentColorFlag", "FALSE",
            "transparentColorIndex", "0",
            "delayTime", String.valueOf(delay))
        .forEach(control::setAttribute);
    root.appendChild(control);
    if (first) {
      IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(new byte[] {1, 0, 0}); // For ever.
      root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
    }
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    metadata.mergeTree(GIF, root);
    return metadata;
  }
}
