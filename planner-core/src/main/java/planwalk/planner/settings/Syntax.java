package planwalk.planner.settings;

import java.util.List;
import java.util.Optional;

/** The values that a setting takes. The text given to it is trimmed and in lower case. */
interface Syntax {
  /** The value's canonical spelling, or nothing if the text is not a value. */
  Optional<String> read(String text);

  /** Completes "the setting takes …". */
  String description();

  default List<String> choices() {
    return List.of();
  }

  record Count(int least, int most) implements Syntax {
    @Override
    public Optional<String> read(String text) {
      return Optional.of(text)
          .filter(digits -> digits.matches("\\d{1,18}"))
          .map(Long::parseLong)
          .filter(count -> least <= count && count <= most)
          .map(String::valueOf);
    }

    @Override
    public String description() {
      return "a whole number from " + least + " to " + most;
    }
  }

  record Switch() implements Syntax {
    @Override
    public Optional<String> read(String text) {
      return switch (text) {
        case "on", "true", "yes", "1" -> Optional.of("on");
        case "off", "false", "no", "0" -> Optional.of("off");
        default -> Optional.empty();
      };
    }

    @Override
    public String description() {
      return "on or off";
    }

    @Override
    public List<String> choices() {
      return List.of("on", "off");
    }
  }

  record OneOf(List<String> choices) implements Syntax {
    @Override
    public Optional<String> read(String text) {
      return Optional.of(text).filter(choices::contains);
    }

    @Override
    public String description() {
      return String.join(", ", choices.subList(0, choices.size() - 1)) + " or " + choices.getLast();
    }
  }

  record WordOr(String word, Syntax other) implements Syntax {
    @Override
    public Optional<String> read(String text) {
      return text.equals(word) ? Optional.of(word) : other.read(text);
    }

    @Override
    public String description() {
      return word + " or " + other.description();
    }
  }
}
