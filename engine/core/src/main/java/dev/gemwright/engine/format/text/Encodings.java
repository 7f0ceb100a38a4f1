package dev.gemwright.engine.format.text;

import dev.gemwright.engine.tree.Refusal;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Turns a file's bytes into text. A legacy code page is refused, since a wrong guess would garble names silently. */
final class Encodings {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private Encodings() {}

    static String decode(byte[] bytes) {
        Charset charset = detect(bytes);
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean broken = decoder.decode(ByteBuffer.wrap(bytes), text, true).isError();
        text.flip();
        if (broken) {
            int line = new SourceText(text.toString()).lineAt(text.length());
            String reason =
                    "expected " + charset.name() + " text, found bytes of another encoding; save the file as UTF-8";
            throw new Refusal(line, "", reason);
        }
        while (text.hasRemaining() && text.charAt(0) == BYTE_ORDER_MARK) {
            text.position(text.position() + 1);
        }
        return text.toString();
    }

    // JSON starts with an ASCII character, so UTF-16 without a mark shows by its zero byte.
    private static Charset detect(byte[] bytes) {
        if (bytes.length < 2) {
            return StandardCharsets.UTF_8;
        }
        if (bytes.length >= 4) {
            int mark = ByteBuffer.wrap(bytes).getInt();
            if (mark == 0x0000FEFF || mark == 0xFFFE0000) {
                return Charset.forName("UTF-32");
            }
        }
        int first = bytes[0] & 0xFF;
        int second = bytes[1] & 0xFF;
        if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
            return StandardCharsets.UTF_16BE;
        }
        if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }
}
