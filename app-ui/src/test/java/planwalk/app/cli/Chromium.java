package planwalk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;

/** A headless Chromium with one tab, driven over a pipe by the DevTools protocol. */
final class Chromium implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The browser takes its commands on descriptor 3, and answers on 4. */
  private static final String WITH_PIPE = "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1";

  private final Process process;
  private final Scanner answers;
  private final List<JsonNode> events = new ArrayList<>();
  private String tab;
  private int calls;

  static Optional<Path> find() {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, "chromium"))
        .filter(Files::isExecutable)
        .findFirst();
  }

  Chromium(Path program, Path profile) throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(
            "sh",
            "-c",
            WITH_PIPE,
            "sh",
            program.toString(),
            "--headless",
            "--remote-debugging-pipe",
            "--user-data-dir=" + profile,
            "--no-sandbox", // It will not start as root otherwise, and opens only our pages.
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND");
    command.environment().put("TMPDIR", Files.createDirectories(profile).toString());
    process = command.start();
    answers = new Scanner(process.getInputStream(), UTF_8).useDelimiter("\0");
    String target =
        call("Target.createTarget", Map.of("url", "about:blank")).path("targetId").asText();
    tab =
        call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
            .path("sessionId")
            .asText();
    for (String domain : List.of("Page", "Runtime", "Network", "Log")) {
      call(domain + ".enable", Map.of());
    }
    resize(1280, 720);
  }

  /** Forgets the requests and problems of the page before. */
  void open(Path page, String fragment) throws IOException {
    call("Page.navigate", Map.of("url", "about:blank"));
    events.clear();
    call("Page.navigate", Map.of("url", page.toUri() + fragment));
  }

  private void resize(int width, int height) throws IOException {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  JsonNode evaluate(String script) throws IOException {
    JsonNode answer =
        call(
            "Runtime.evaluate",
            Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
    assertThat(answer.get("exceptionDetails")).as(script).isNull();
    return answer.at("/result/value");
  }

  /** Waits until the script gives true, or the page has a problem. */
  void await(String script) throws IOException {
    while (!evaluate("new Promise(go => setTimeout(go, 20)).then(() => " + script + ")")
        .asBoolean()) {
      assertThat(problems()).isEmpty();
    }
  }

  /** Keys as the DOM names them, such as "ArrowRight", or with "Control+" before. */
  void press(String... keys) throws IOException {
    for (String key : keys) {
      String plain = key.replace("Control+", "");
      call(
          "Input.dispatchKeyEvent",
          Map.of("type", "rawKeyDown", "key", plain, "modifiers", plain.equals(key) ? 0 : 2));
    }
  }

  BufferedImage screenshot() throws IOException {
    String png = call("Page.captureScreenshot", Map.of()).path("data").asText();
    return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(png)));
  }

  List<String> requests() {
    return named("Network.requestWillBeSent").stream()
        .map(event -> event.at("/params/request/url").asText())
        .toList();
  }

  /** Script errors, whatever the page's policy refused, and anything else in the console. */
  List<JsonNode> problems() {
    return named("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded");
  }

  private List<JsonNode> named(String... methods) {
    return events.stream()
        .filter(it -> List.of(methods).contains(it.path("method").asText()))
        .toList();
  }

  private JsonNode call(String method, Map<String, Object> parameters) throws IOException {
    Map<String, Object> message =
        new HashMap<>(Map.of("id", ++calls, "method", method, "params", parameters));
    if (tab != null) {
      message.put("sessionId", tab);
    }
    process.getOutputStream().write((JSON.writeValueAsString(message) + "\0").getBytes(UTF_8));
    process.getOutputStream().flush();
    while (answers.hasNext()) {
      JsonNode answer = JSON.readTree(answers.next());
      if (answer.path("id").asInt() == calls) {
        assertThat(answer.get("error")).as(method).isNull();
        return answer.path("result");
      }
      events.add(answer);
    }
    throw new IOException("Chromium ended during " + method);
  }

  /** Its helpers must be gone too before the profile can be deleted. */
  @Override
  public void close() {
    List<ProcessHandle> all = new ArrayList<>(process.descendants().toList());
    all.addFirst(process.toHandle());
    all.forEach(ProcessHandle::destroyForcibly);
    all.forEach(it -> it.onExit().completeOnTimeout(it, 200, TimeUnit.MILLISECONDS).join());
  }
}
