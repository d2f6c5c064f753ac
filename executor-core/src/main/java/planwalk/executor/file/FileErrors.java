package planwalk.executor.file;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Puts a failure to read or write into words. */
public final class FileErrors {
  private FileErrors() {}

  /** Java's own message is often only the file's name. */
  public static String reason(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> "no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case CharacterCodingException _ -> "the text is not UTF-8";
      default -> String.valueOf(failure.getMessage());
    };
  }
}
