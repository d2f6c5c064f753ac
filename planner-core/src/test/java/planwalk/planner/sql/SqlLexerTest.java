package planwalk.planner.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SqlLexerTest {
  @Test
  void givesEachTokenItsKindAndValue() {
    assertThat(SqlLexer.tokens("Select \"A\"\"b\",1.5e3::x<=-'it''s' --c"))
        .extracting(token -> token.kind() + " " + token.value())
        .containsExactly(
            "WORD select",
            "QUOTED_NAME A\"b",
            "SYMBOL ,",
            "NUMBER 1.5e3",
            "SYMBOL ::",
            "WORD x",
            "SYMBOL <=",
            "SYMBOL -",
            "STRING it's",
            "COMMENT --c");
  }

  @Test
  void coversAnyHalfTypedTextWithoutFailing() {
    String alphabet = "'\"$/*-\\eEux1._ \n(;:😀";
    Random random = new Random(1);
    for (int i = 0; i < 5_000; i++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(12), 0, alphabet.length())
          .forEach(at -> text.append(alphabet.charAt(at)));
      int end = 0;
      for (Token token : SqlLexer.tokens(text.toString())) {
        assertThat(text.substring(end, token.span().start())).as("%s", text).isBlank();
        assertThat(token.span().length()).as("%s", text).isPositive();
        end = token.span().end();
      }
      assertThat(text.substring(end)).as("%s", text).isBlank();
    }
  }
}
