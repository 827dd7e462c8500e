package perceptron.report.internal.drawing;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import perceptron.core.internal.util.EnumNames;

/** Text stays text, so the reader's own fonts show it, in any script. */
final class SvgCanvas implements Canvas {
  private final XMLStreamWriter xml;
  private int clips;

  private interface Output {
    void write() throws XMLStreamException;
  }

  private SvgCanvas(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static String of(Picture picture) {
    StringWriter text = new StringWriter();
    inMemory(
        () ->
            new SvgCanvas(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
                .write(picture));
    return text + "\n";
  }

  private static void inMemory(Output output) {
    try {
      output.write();
    } catch (XMLStreamException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private void write(Picture picture) throws XMLStreamException {
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    attributes("width", picture.width(), "height", picture.height());
    attributes("viewBox", "0 0 " + picture.width() + " " + picture.height(), "role", "img");
    attributes("font-family", "Helvetica, Arial, sans-serif", "fill-rule", "evenodd");
    attributes("stroke-linejoin", "round");
    holding(Text.drawable(picture.title()), "title");
    fill(new Rectangle2D.Double(0, 0, picture.width(), picture.height()), Color.WHITE);
    picture.draw(this);
    xml.writeEndDocument();
    xml.flush();
  }

  @Override
  public void fill(Shape shape, Color colour) {
    holding("", "path", "d", SvgPath.of(shape), "fill", Palette.hex(colour));
  }

  @Override
  public void stroke(Shape shape, Color colour, double width) {
    String ink = Palette.hex(colour);
    holding(
        "", "path", "d", SvgPath.of(shape), "fill", "none", "stroke", ink, "stroke-width", width);
  }

  @Override
  public void text(String text, double x, double y, int size, Anchor anchor, Color colour) {
    boolean upward = anchor == Anchor.UPWARD;
    String place =
        "translate(%s %s)%s"
            .formatted(SvgPath.number(x), SvgPath.number(y), upward ? " rotate(-90)" : "");
    String part = EnumNames.format(upward ? Anchor.MIDDLE : anchor);
    String ink = Palette.hex(colour);
    holding(
        Text.drawable(text),
        "text",
        "transform",
        place,
        "font-size",
        size,
        "text-anchor",
        part,
        "fill",
        ink);
  }

  @Override
  public void clipped(Rectangle2D box, Runnable drawing) {
    String id = "clip" + ++clips;
    inMemory(
        () -> {
          open("clipPath", "id", id);
          holding("", "path", "d", SvgPath.of(box));
          xml.writeEndElement();
          open("g", "clip-path", "url(#" + id + ")");
          drawing.run();
          xml.writeEndElement();
        });
  }

  /** A whole element, with this text in it. */
  private void holding(String text, String name, Object... attributes) {
    inMemory(
        () -> {
          open(name, attributes);
          xml.writeCharacters(text);
          xml.writeEndElement();
        });
  }

  private void open(String name, Object... attributes) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(name);
    attributes(attributes);
  }

  private void attributes(Object... namesAndValues) throws XMLStreamException {
    for (int k = 0; k < namesAndValues.length; k += 2) {
      xml.writeAttribute(namesAndValues[k].toString(), namesAndValues[k + 1].toString());
    }
  }
}
