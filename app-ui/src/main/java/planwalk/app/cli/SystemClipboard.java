package planwalk.app.cli;

import java.awt.AWTError;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;

/** The desktop's clipboard, for a command that opens no window. */
final class SystemClipboard {
  private SystemClipboard() {}

  static void putText(String text, Terminal terminal) {
    put(new StringSelection(text), terminal);
  }

  static void putPicture(byte[] png, Terminal terminal) throws IOException {
    put(new Picture(ImageIO.read(new ByteArrayInputStream(png))), terminal);
  }

  private static void put(Transferable content, Terminal terminal) {
    CompletableFuture<Boolean> replaced = new CompletableFuture<>();
    try {
      Toolkit.getDefaultToolkit()
          .getSystemClipboard()
          .setContents(content, (_, _) -> replaced.complete(true));
    } catch (AWTError | IllegalStateException | UnsatisfiedLinkError e) {
      throw new WrongCall("could not reach the clipboard: " + e.getMessage());
    }
    // X11 keeps no copy: whoever pastes asks this process.
    if (System.getProperty("os.name").equals("Linux")) {
      terminal.err().println("Copied. Paste it, then press Ctrl+C here or copy something else.");
      replaced.join();
    }
  }

  private record Picture(Image image) implements Transferable {
    @Override
    public DataFlavor[] getTransferDataFlavors() {
      return new DataFlavor[] {DataFlavor.imageFlavor};
    }

    @Override
    public boolean isDataFlavorSupported(DataFlavor flavor) {
      return DataFlavor.imageFlavor.equals(flavor);
    }

    @Override
    public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
      if (!isDataFlavorSupported(flavor)) {
        throw new UnsupportedFlavorException(flavor);
      }
      return image;
    }
  }
}
