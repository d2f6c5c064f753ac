package planwalk.app.window.editor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import planwalk.executor.error.Span;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;

/** The style classes of each stretch of the editor's text. */
final class Highlighting {
  private Highlighting() {}

  static StyleSpans<Collection<String>> of(String text, Span highlight, Span underline) {
    StyleSpansBuilder<Collection<String>> syntax = new StyleSpansBuilder<>();
    int at = 0;
    for (Token token : SqlLexer.tokens(text)) {
      syntax.add(List.of(), token.span().start() - at);
      syntax.add(styleClass(token).stream().toList(), token.span().length());
      at = token.span().end();
    }
    syntax.add(List.of(), text.length() - at);
    return marked(marked(syntax.create(), highlight, "highlighted"), underline, "wrong");
  }

  private static Optional<String> styleClass(Token token) {
    return switch (token.kind()) {
      case WORD ->
          Optional.of(token.is("null") ? "null" : "keyword").filter(_ -> token.isKeyword());
      case STRING, NUMBER -> Optional.of("literal");
      case COMMENT -> Optional.of("comment");
      case QUOTED_NAME, SYMBOL, END -> Optional.empty();
    };
  }

  private static StyleSpans<Collection<String>> marked(
      StyleSpans<Collection<String>> styles, Span span, String styleClass) {
    if (span.length() == 0 || span.end() > styles.length()) {
      return styles;
    }
    StyleSpans<Collection<String>> mark =
        new StyleSpansBuilder<Collection<String>>()
            .add(List.of(), span.start())
            .add(List.of(styleClass), span.length())
            .add(List.of(), styles.length() - span.end())
            .create();
    return styles.overlay(
        mark,
        (under, over) -> {
          List<String> both = new ArrayList<>(under);
          both.addAll(over);
          return both;
        });
  }
}
