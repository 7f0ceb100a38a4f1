package dev.gemwright.editor.gamefiles.syntax;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.tree.JsonBuilder;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import dev.gemwright.engine.tree.Remark;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a game's file is spelled. An adapter sees each as a JSON value. */
public enum FileSyntax implements Keyword {
    JSON,
    /** The root element, as {@code {name, attributes, text, children}}. */
    XML,
    /** A list of rows, each a list of texts. */
    CSV,
    /** A list of lines. */
    TEXT;

    /** The file's data. The message of a failure gives the line and the cause, but not the file. */
    public Json parse(byte[] bytes) throws IOException {
        try {
            JsonBuilder.requireSize(bytes.length);
            return switch (this) {
                case JSON -> StoredFile.parse(bytes, "", Node::json).value();
                case XML -> XmlTree.parse(bytes);
                case CSV -> new CsvRows(StoredFile.text(bytes)).data();
                case TEXT ->
                    Json.of(StoredFile.text(bytes).lines().map(Json::of).toList());
            };
        } catch (FormatException e) {
            throw new IOException(new Remark(e.line(), e.path(), e.reason()).placed(), e);
        } catch (Refusal e) {
            throw new IOException(e.remark().placed(), e);
        }
    }

    /** A file that holds this data, in the encoding and layout of the original. With no original, in a usual layout. */
    public byte[] print(Json data, byte @Nullable [] original) throws IOException {
        try {
            if (this == XML) {
                return XmlTree.print(Node.root(data), original);
            }
            byte[] bytes = original == null ? new byte[0] : original;
            Charset encoding = StoredFile.encodingOf(bytes);
            String old = StoredFile.text(bytes);
            String mark = new String(bytes, encoding).startsWith("\uFEFF") ? "\uFEFF" : "";
            return (mark + text(data, old, original == null ? null : parse(original))).getBytes(encoding);
        } catch (Refusal e) {
            throw new IOException(
                    "write gave what is not " + keyword() + ": " + e.remark().placed(), e);
        }
    }

    private String text(Json data, String old, @Nullable Json oldData) {
        if (this == JSON) {
            return oldData == null ? JsonPrinter.print(data, Map.of()) : JsonRewrite.of(old, oldData, data);
        }
        Node rows = Node.root(data);
        List<String> lines = this == CSV ? new CsvRows(old).linesOf(rows) : rows.list(Node::text);
        String end = lineEndOf(old);
        return String.join(end, lines) + (old.isEmpty() || old.endsWith(end) ? end : "");
    }

    static String lineEndOf(String text) {
        return text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
    }
}
