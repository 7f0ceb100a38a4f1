package dev.gemwright.editor.export;

import dev.gemwright.editor.util.Checksums;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/** A text chunk with the checksum of all before it, by which Gemwright knows a PNG for its own and unedited. */
final class PngSeal {
    private static final String TEXT = "tEXtComment\0Written by Gemwright. SHA-256 of the above: ";
    /** The length of the empty chunk with which every PNG ends. */
    private static final int END = 12;

    private static final int LENGTH = chunk(new byte[0]).length;

    private PngSeal() {}

    static byte[] add(byte[] png) {
        byte[] body = Arrays.copyOf(png, png.length - END);
        return ByteBuffer.allocate(png.length + LENGTH)
                .put(body)
                .put(chunk(body))
                .put(png, body.length, END)
                .array();
    }

    static boolean isOn(byte[] file) {
        int start = file.length - END - LENGTH;
        return start > 0
                && Arrays.equals(Arrays.copyOfRange(file, start, start + LENGTH), chunk(Arrays.copyOf(file, start)));
    }

    private static byte[] chunk(byte[] body) {
        byte[] typeAndData = (TEXT + Checksums.sha256(body)).getBytes(StandardCharsets.ISO_8859_1);
        CRC32 crc = new CRC32();
        crc.update(typeAndData);
        return ByteBuffer.allocate(typeAndData.length + 8)
                .putInt(typeAndData.length - 4)
                .put(typeAndData)
                .putInt((int) crc.getValue())
                .array();
    }
}
