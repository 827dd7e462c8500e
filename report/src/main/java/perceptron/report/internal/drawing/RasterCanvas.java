package perceptron.report.internal.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import perceptron.core.InvalidInputException;

/** Draws with Java2D, in this machine's fonts. */
final class RasterCanvas implements Canvas {
  private final Graphics2D graphics;

  private RasterCanvas(Graphics2D graphics) {
    this.graphics = graphics;
  }

  /** With this many pixels for each of the picture's. */
  static BufferedImage of(Picture picture, int scale) {
    BufferedImage image =
        new BufferedImage(
            scale * picture.width(), scale * picture.height(), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setBackground(Color.WHITE);
    graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    graphics.scale(scale, scale);
    picture.draw(new RasterCanvas(graphics));
    graphics.dispose();
    return image;
  }

  @Override
  public void fill(Shape shape, Color colour) {
    graphics.setColor(colour);
    graphics.fill(shape);
  }

  @Override
  public void stroke(Shape shape, Color colour, double width) {
    graphics.setColor(colour);
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
    graphics.draw(shape);
  }

  @Override
  public void text(String given, double x, double y, int size, Anchor anchor, Color colour) {
    String text = Text.drawable(given);
    Graphics2D pen = (Graphics2D) graphics.create();
    pen.setFont(fontFor(text, size));
    pen.setColor(colour);
    pen.translate(x, y);
    pen.rotate(anchor == Anchor.UPWARD ? -Math.PI / 2 : 0);
    double width = pen.getFontMetrics().getStringBounds(text, pen).getWidth();
    double share = anchor == Anchor.START ? 0 : anchor == Anchor.END ? 1 : 0.5;
    pen.drawString(text, (float) (-share * width), 0);
    pen.dispose();
  }

  /** Refuses to draw empty boxes in place of a name. */
  private static Font fontFor(String text, int size) {
    String remedy = " Install one, or write the plot as .svg, which needs none.";
    Font font = new Font(Font.SANS_SERIF, Font.PLAIN, size);
    int lacking;
    try {
      lacking = font.canDisplayUpTo(text);
    } catch (RuntimeException | InternalError | LinkageError noFonts) {
      throw new InvalidInputException("Java finds no font on this machine." + remedy, noFonts);
    }
    if (lacking >= 0) {
      throw new InvalidInputException(
          "No font on this machine has the characters of \"" + text + "\"." + remedy);
    }
    return font;
  }

  @Override
  public void clipped(Rectangle2D box, Runnable drawing) {
    graphics.setClip(box);
    drawing.run();
    graphics.setClip(null);
  }
}
