package dev.gemwright.engine.format.text;

import dev.gemwright.engine.tree.Refusal;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.util.function.IntPredicate;

/** A file's text, searched for what the parser does not report. It need not be JSON. */
record SourceText(String text) {
    /** Git's markers are this long unless a repository asks for longer ones. */
    private static final int MARKER_LENGTH = 7;

    /** Decodes a file. A legacy code page is refused, since a wrong guess would garble names silently. */
    static SourceText of(byte[] bytes) {
        Charset charset = JsonSyntax.encodingOf(bytes);
        CharBuffer decoded = CharBuffer.allocate(bytes.length);
        CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true);
        SourceText source = new SourceText(decoded.flip().toString().replaceFirst("^\uFEFF+", ""));
        if (result.isError()) {
            SyntaxErrors.refuseKnownCause(source);
            throw new Refusal(
                    source.lineAt(source.text.length()),
                    "",
                    "expected " + charset.name() + " text, found bytes of another encoding; save the file as UTF-8");
        }
        return source;
    }

    /** The line of a character, from 1. Lines end in LF, CRLF or CR, as they do for the parser. */
    int lineAt(int offset) {
        int line = 1;
        for (int i = 0; i < offset; i++) {
            if (text.charAt(i) == '\r' || (text.charAt(i) == '\n' && (i == 0 || text.charAt(i - 1) != '\r'))) {
                line++;
            }
        }
        return line;
    }

    /** The line of the first comment, or 0. */
    int firstCommentLine() {
        return text.contains("//") || text.contains("/*") ? firstLine(this::startsComment) : 0;
    }

    /** The line of the first git conflict marker, or 0. A ruler in a comment is none. */
    int firstConflictLine() {
        return firstLine(this::startsMarker);
    }

    /** Whether reading this far reaches the end, in what could be half of a word or a number. */
    boolean endsMidWord(long read) {
        char last = text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
        return read >= text.length() && (Character.isLetterOrDigit(last) || ".+-/".indexOf(last) >= 0);
    }

    /** Tries each offset but those inside a string or a comment. */
    private int firstLine(IntPredicate wanted) {
        for (int at = 0; at < text.length(); at = next(at)) {
            if (wanted.test(at)) {
                return lineAt(at);
            }
        }
        return 0;
    }

    private boolean startsComment(int at) {
        return text.startsWith("//", at) || text.startsWith("/*", at);
    }

    private boolean startsMarker(int at) {
        char first = text.charAt(at);
        return "<|=>".indexOf(first) >= 0
                && (at == 0 || Character.isWhitespace(text.charAt(at - 1)))
                && text.startsWith(String.valueOf(first).repeat(MARKER_LENGTH), at);
    }

    private int next(int at) {
        if (text.startsWith("/*", at)) {
            int close = text.indexOf("*/", at + 2);
            return close < 0 ? text.length() : close + 2;
        }
        boolean isString = text.charAt(at) == '"';
        int end = at + 1;
        if (isString || startsComment(at)) {
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                char c = text.charAt(end++);
                if (isString && c == '"') {
                    break;
                }
                if (isString && c == '\\') {
                    end++;
                }
            }
        }
        return end;
    }
}
