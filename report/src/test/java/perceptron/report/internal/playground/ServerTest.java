package perceptron.report.internal.playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.InvalidInputException;
import perceptron.core.learners.Learners;
import perceptron.report.Playground;

class ServerTest {
  private static final Routes ROUTES = new Routes(Learners.installed());
  private static final String SETTINGS =
      "'settings':{'learner':'classic','form':'auto','kernel':'linear','order':'','rate':1}";
  private static final String BOOK = "a,b,y\n3,3,1\n4,3,1\n1,1,0\n";

  private static Server server;
  private static String host;

  @BeforeAll
  static void start() {
    server = new Server(0, ROUTES, Server.USUAL_PATIENCE);
    host = server.address().getAuthority();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  /** On a bare socket, since the JDK's client will not send another Host. */
  private static String send(Server to, String line, String headers, String body)
      throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), to.address().getPort())) {
      byte[] bytes = body.getBytes(UTF_8);
      String head =
          "%s HTTP/1.1\n%s\nContent-Length: %s\nConnection: close\n\n"
              .formatted(line, headers, bytes.length);
      socket.getOutputStream().write(head.replace("\n", "\r\n").getBytes(UTF_8));
      socket.getOutputStream().write(bytes);
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private static String post(Server to, String path, String json) throws IOException {
    String headers = "Host: " + to.address().getAuthority() + "\nContent-Type: application/json";
    return send(to, "POST " + path, headers, json.replace('\'', '"'));
  }

  private static String file(String name, byte[] content, String options) {
    return "{'file':{'name':'%s','content':'%s','options':{%s}},%s}"
        .formatted(name, Base64.getEncoder().encodeToString(content), options, SETTINGS);
  }

  private static String file(String content) {
    return file("f.csv", content.getBytes(UTF_8), "");
  }

  @Test
  void listensOnLoopbackAndServesItsPage() throws IOException {
    assertThat(server.address()).hasHost("127.0.0.1");
    for (String name : List.of(host, host.replace("127.0.0.1", "localhost"))) {
      assertThat(send(server, "GET /", "Host: " + name + "\nOrigin: http://" + name, ""))
          .startsWith("HTTP/1.1 200")
          .containsIgnoringCase("X-Frame-Options: DENY")
          .contains("download-data");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Host: other.invalid:PORT",
        "Host: 127.0.0.1.other.invalid:PORT",
        "Host: 127.0.0.1",
        "Accept: */*",
        "Host: 127.0.0.1:PORT\nHost: other.invalid",
        "Host: 127.0.0.1:PORT\nOrigin: http://other.invalid",
        "Host: 127.0.0.1:PORT\nOrigin: http://127.0.0.1:1",
        "Host: 127.0.0.1:PORT\nOrigin: null"
      })
  void refusesAForeignHostOrOrigin(String given) throws IOException {
    String headers =
        given.replace("PORT", "" + server.address().getPort()) + "\nContent-Type: application/json";
    assertThat(send(server, "GET /", headers, "")).startsWith("HTTP/1.1 403");
    assertThat(send(server, "POST /glance", headers, "{}")).startsWith("HTTP/1.1 403");
  }

  @Test
  void refusesWhatAFormCouldSend() throws IOException {
    assertThat(send(server, "POST /glance", "Host: " + host + "\nContent-Type: text/plain", "{}"))
        .startsWith("HTTP/1.1 415");
  }

  @Test
  void opensNoFileThatARequestNames(@TempDir Path folder) throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.csv"), BOOK);
    String path = secret.toUri().getPath();
    for (String target : List.of(path, "/../.." + path, "/page/page.css", "/glance")) {
      assertThat(send(server, "GET " + target, "Host: " + host, "")).startsWith("HTTP/1.1 404");
    }
    assertThat(post(server, "/data", file(path, new byte[0], "")))
        .contains("text/plain")
        .doesNotContain("4,3");
    assertThat(
            post(server, "/data", file("f.csv", BOOK.getBytes(UTF_8), "'labels':'" + path + "'")))
        .endsWith("has no option labels.");
    assertThat(post(server, "/data", file(BOOK))).endsWith(BOOK);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "[]",
        "{}",
        "{'settings':{}}",
        "{'table':{'features':['a','b'],'label':'y','columns':[],'entries':[null]},SETTINGS}",
        "{'table':{'features':['a','b'],'label':'y','columns':[],'entries':[{'x':'one'}]},SETTINGS}",
        "{'file':{'name':'f'},SETTINGS}",
        "{'window':{'x':{'from':1,'to':1},'y':{'from':0,'to':1}},SETTINGS}"
      })
  void refusesAMalformedRequest(String json) throws IOException {
    assertThat(post(server, "/glance", json.replace("SETTINGS", SETTINGS)))
        .startsWith("HTTP/1.1 400");
  }

  @Test
  void limitsSize() throws IOException {
    assertThat(post(server, "/read", " ".repeat(Server.MOST_BYTES + 1))).startsWith("HTTP/1.1 413");
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write(new byte[Upload.MOST_BYTES + 1]);
    }
    assertThat(post(server, "/read", file("f.gz", packed.toByteArray(), "")))
        .endsWith(Upload.TOO_LARGE);
    assertThat(post(server, "/read", file("a,y\n" + "1,0\n2,1\n".repeat(2_501))))
        .contains("5,002 rows");
    assertThat(post(server, "/read", file("1 501:1\n0 1:1\n"))).contains("501 features");
  }

  @Test
  void limitsWork() throws IOException {
    // It would take about 10^10 updates to converge.
    String slow = file("a,y\n3000,0\n3001,1\n");
    assertThat(post(server, "/glance", slow)).contains("Stopped at the update limit, after 20,000");
    try (Server hasty = new Server(0, ROUTES, Duration.ZERO)) {
      assertThat(post(hasty, "/report", slow)).startsWith("HTTP/1.1 503").contains("too much work");
    }
  }

  @Test
  void saysThatAPortIsTaken() {
    assertThatThrownBy(() -> Playground.start(server.address().getPort(), Learners.installed()))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("Cannot listen on port");
  }
}
