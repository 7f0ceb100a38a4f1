package dev.gemwright.engine.format.text;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.FormatWarning;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.tree.JsonBuilder;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import dev.gemwright.engine.tree.Remark;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Reads any of the project's JSON files, with the same tolerance, limits and errors. */
public final class StoredFile {
    /** The size of the largest file that is read. */
    public static final int MAX_BYTES = JsonBuilder.MAX_BYTES;

    private StoredFile() {}

    /** What the mapping makes of a file. No more of the file is read than the limit allows. */
    public static <T> Loaded<T> load(Path file, Function<Node, T> mapping) throws IOException {
        return parse(bytes(file), file.toString(), mapping);
    }

    /** A file's bytes; of one that is too large, just enough for {@link #parse} to refuse it. */
    public static byte[] bytes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_BYTES + 1);
        }
    }

    /** What the mapping makes of a file's bytes; {@code Node::json} gives the plain JSON value. */
    public static <T> Loaded<T> parse(byte[] bytes, String sourceName, Function<Node, T> mapping)
            throws FormatException {
        try {
            JsonBuilder.requireSize(bytes.length);
            SourceText source = SourceText.of(bytes);
            Node root = Node.root(JsonSyntax.parse(source));
            T value = mapping.apply(root);
            List<FormatWarning> warnings = root.remarks().stream()
                    .map(remark -> FormatWarning.of(sourceName, remark.line(), remark.path(), remark.reason()))
                    .toList();
            return Loaded.of(value, warnings, source.firstCommentLine());
        } catch (Refusal refusal) {
            Remark remark = refusal.remark();
            throw new FormatException(sourceName, remark.line(), remark.path(), remark.reason());
        }
    }

    /** The encoding of a text file of any kind: UTF-8, unless it begins as UTF-16 or UTF-32 does. */
    public static Charset encodingOf(byte[] bytes) {
        return JsonSyntax.encodingOf(bytes);
    }

    /** The text of such a file, with no byte order mark. Bytes of another encoding are refused. */
    public static String text(byte[] bytes) {
        JsonBuilder.requireSize(bytes.length);
        return SourceText.of(bytes).text();
    }
}
