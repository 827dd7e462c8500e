package perceptron.report.internal.playground;

import java.io.StringWriter;
import java.io.Writer;
import org.apache.commons.io.function.IOConsumer;
import perceptron.report.internal.replay.Page;

/** What goes back to the page. */
record Answer(int status, String type, String body) {
  static Answer json(Object value) {
    return new Answer(200, "application/json", Page.json(value));
  }

  static Answer html(String page) {
    return new Answer(200, "text/html", page);
  }

  static Answer written(String type, IOConsumer<Writer> content) {
    StringWriter text = new StringWriter();
    content.asConsumer().accept(text);
    return new Answer(200, type, text.toString());
  }

  /** The page knows one by its being plain text, and shows it. */
  static Answer refusal(int status, String why) {
    return new Answer(status, "text/plain", why);
  }
}
