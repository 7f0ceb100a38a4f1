package dev.gemwright.installer;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.picture.Pngs;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** The studio's own icon, in each platform's kind of file. */
final class Icons {
    private static final List<Integer> WINDOWS_SIZES = List.of(16, 24, 32, 48, 64, 256);
    private static final List<Map.Entry<String, Integer>> MAC_SIZES = List.of(
            Map.entry("ic11", 32),
            Map.entry("ic12", 64),
            Map.entry("ic07", 128),
            Map.entry("ic08", 256),
            Map.entry("ic09", 512));

    private Icons() {}

    static byte[] png(int size) {
        return Pngs.of(new Art().appIcon(), size);
    }

    /** A header, a directory entry for each size, and then the PNGs. */
    static byte[] ico() {
        List<byte[]> pngs = WINDOWS_SIZES.stream().map(Icons::png).toList();
        int offset = 6 + 16 * pngs.size();
        ByteBuffer file = ByteBuffer.allocate(offset + total(pngs)).order(ByteOrder.LITTLE_ENDIAN);
        file.putShort((short) 0).putShort((short) 1).putShort((short) pngs.size());
        for (int i = 0; i < pngs.size(); i++) {
            // 256 is written as 0.
            byte size = WINDOWS_SIZES.get(i).byteValue();
            file.put(size).put(size).putShort((short) 0).putShort((short) 1).putShort((short) 32);
            file.putInt(pngs.get(i).length).putInt(offset);
            offset += pngs.get(i).length;
        }
        pngs.forEach(file::put);
        return file.array();
    }

    /** Chunks of a type and a length, inside one such chunk. */
    static byte[] icns() {
        List<byte[]> pngs = MAC_SIZES.stream().map(size -> png(size.getValue())).toList();
        ByteBuffer file = ByteBuffer.allocate(8 + 8 * pngs.size() + total(pngs));
        file.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(file.capacity());
        for (int i = 0; i < pngs.size(); i++) {
            file.put(MAC_SIZES.get(i).getKey().getBytes(StandardCharsets.US_ASCII));
            file.putInt(8 + pngs.get(i).length).put(pngs.get(i));
        }
        return file.array();
    }

    private static int total(List<byte[]> pngs) {
        return pngs.stream().mapToInt(png -> png.length).sum();
    }
}
