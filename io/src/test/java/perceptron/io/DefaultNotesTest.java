package perceptron.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.Test;

class DefaultNotesTest {
  @Test
  void omittedColumnIsLoggedWithoutAListener() {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    StreamHandler handler = new StreamHandler(log, new SimpleFormatter());
    Logger logger = Logger.getLogger(DataFile.class.getName());
    logger.addHandler(handler);
    try {
      byte[] table = "user_id,u,y\n1,1,a\n2,2,b\n".getBytes(StandardCharsets.UTF_8);
      DataFile.from(new ByteArrayInputStream(table), "t.csv").read();
    } finally {
      logger.removeHandler(handler);
      handler.close();
    }

    assertThat(log.toString(StandardCharsets.UTF_8)).contains("user_id");
  }
}
