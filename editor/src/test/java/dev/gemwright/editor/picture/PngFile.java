package dev.gemwright.editor.picture;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a PNG of any colour type and bit depth byte by byte, since ImageIO cannot write them all. It has up to four
 * inks, and tells what colour each should be shown in.
 *
 * @param keyed whether it has a tRNS chunk
 */
record PngFile(Type type, int depth, boolean keyed, boolean interlaced) {
    enum Type {
        GREY(0, 1, 1, 16),
        RGB(2, 3, 8, 16),
        PALETTE(3, 1, 1, 8),
        GREY_ALPHA(4, 2, 8, 16),
        RGBA(6, 4, 8, 16);

        final int code;
        final int flowGraph;
        final int leastDepth;
        final int mostDepth;

        Type(int code, int flowGraph, int leastDepth, int mostDepth) {
            this.code = code;
            this.flowGraph = flowGraph;
            this.leastDepth = leastDepth;
            this.mostDepth = mostDepth;
        }

        boolean hasAlpha() {
            return this == GREY_ALPHA || this == RGBA;
        }
    }

    private static final int[] PALETTE = {0xFFC02040, 0x00108080, 0x80808080, 0xFF2040F0};

    /** The ink that tRNS makes transparent. It is not black, whose sample is 0 at every depth. */
    private static final int CLEAR_INK = 1;

    /** The first column and row of each pass, and the steps between its columns and its rows. */
    private static final int[][] ADAM7 = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    int inks() {
        return depth == 1 ? 2 : 4;
    }

    int argb(int ink) {
        if (type == Type.PALETTE) {
            return keyed ? PALETTE[ink] : PALETTE[ink] | 0xFF000000;
        }
        int[] samples = samples(ink);
        int alpha = type.hasAlpha() ? toByte(samples[type.flowGraph - 1]) : keyed && ink == CLEAR_INK ? 0 : 255;
        int rgb = type.flowGraph < 3
                ? toByte(samples[0]) * 0x010101
                : toByte(samples[0]) << 16 | toByte(samples[1]) << 8 | toByte(samples[2]);
        return alpha << 24 | rgb;
    }

    /** A square picture, with the ink that a function gives for each column and row. */
    byte[] bytes(int side, IntBinaryOperator inkAt) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(new byte[] {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'});
        byte[] traits = {(byte) depth, (byte) type.code, 0, 0, (byte) (interlaced ? 1 : 0)};
        chunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13).putInt(side).putInt(side).put(traits).array());
        if (type == Type.PALETTE) {
            palette(file);
        } else if (keyed) {
            ByteBuffer key = ByteBuffer.allocate(2 * type.flowGraph);
            for (int sample : samples(CLEAR_INK)) {
                key.putShort((short) sample);
            }
            chunk(file, "tRNS", key.array());
        }
        chunk(file, "IDAT", rows(side, inkAt));
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private void palette(ByteArrayOutputStream file) throws IOException {
        ByteBuffer colors = ByteBuffer.allocate(3 * inks());
        ByteBuffer alphas = ByteBuffer.allocate(inks());
        for (int ink = 0; ink < inks(); ink++) {
            colors.put((byte) (PALETTE[ink] >> 16)).putShort((short) PALETTE[ink]);
            alphas.put((byte) (PALETTE[ink] >>> 24));
        }
        chunk(file, "PLTE", colors.array());
        if (keyed) {
            chunk(file, "tRNS", alphas.array());
        }
    }

    private byte[] rows(int side, IntBinaryOperator inkAt) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            for (int[] pass : interlaced ? ADAM7 : new int[][] {{0, 0, 1, 1}}) {
                for (int y = pass[1]; y < side; y += pass[3]) {
                    // The first byte says that the row is not filtered.
                    byte[] row = new byte[2 + side * type.flowGraph * depth / 8];
                    int bit = 8;
                    for (int x = pass[0]; x < side; x += pass[2]) {
                        for (int sample : samples(inkAt.applyAsInt(x, y))) {
                            for (int shift = depth - 1; shift >= 0; shift--, bit++) {
                                row[bit / 8] |= (byte) ((sample >> shift & 1) << (7 - bit % 8));
                            }
                        }
                    }
                    out.write(row, 0, (bit + 7) / 8);
                }
            }
        }
        return packed.toByteArray();
    }

    private int[] samples(int ink) {
        int most = (1 << depth) - 1;
        int shade = most * ink / (inks() - 1);
        int alpha = new int[] {0, most, most / 2, most}[ink];
        return switch (type) {
            case GREY -> new int[] {shade};
            case RGB -> new int[] {shade, most / 2, most - shade};
            case PALETTE -> new int[] {ink};
            case GREY_ALPHA -> new int[] {shade, alpha};
            case RGBA -> new int[] {shade, most / 2, most - shade, alpha};
        };
    }

    private int toByte(int sample) {
        return Math.round(255f * sample / ((1 << depth) - 1));
    }

    private static void chunk(ByteArrayOutputStream file, String name, byte[] data) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 check = new CRC32();
        check.update(chunk.array(), 4, 4 + data.length);
        file.write(chunk.putInt((int) check.getValue()).array());
    }
}
