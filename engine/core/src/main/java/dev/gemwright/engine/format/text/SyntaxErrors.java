package dev.gemwright.engine.format.text;

import dev.gemwright.engine.tree.Refusal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;

/** Says what is wrong with text that is not JSON, in words for its author. */
final class SyntaxErrors {
    /** The parts of the parser's messages that speak to programmers. */
    private static final Pattern JARGON = Pattern.compile(
            " \\(code \\d+[^)]*\\)|[:,]? enable `.*| \\(for \\w+ starting at .*| \\(consider enabling .*",
            Pattern.DOTALL);

    private static final Pattern STRAY = Pattern.compile("^(?:Unexpected|Illegal) character .{0,20}?code (\\d+)");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{C}\\p{Z}&&[^ ]]");
    private static final String CURLY_QUOTES = "“”„‘’‚«»";

    private SyntaxErrors() {}

    /** Looks for a cause that concerns the whole file, which explains more than its first bad character does. */
    static void refuseKnownCause(SourceText source) {
        int conflict = source.firstConflictLine();
        if (conflict > 0) {
            throw new Refusal(conflict, "", "expected JSON, found a git conflict marker; resolve the merge first");
        }
        if (source.text().startsWith("version https://git-lfs.")) {
            throw new Refusal(1, "", "expected JSON, found a Git LFS pointer; fetch the file with \"git lfs pull\"");
        }
        int zero = source.text().indexOf(0);
        if (zero >= 0) {
            throw new Refusal(
                    source.lineAt(zero), "", "expected JSON, found a zero byte; the file is damaged, or is not text");
        }
        if (source.text().startsWith("{\\rtf")) {
            throw new Refusal(1, "", "expected JSON, found rich text; save the file as plain text");
        }
    }

    static String explain(JacksonException e, boolean cutShort) {
        String message = String.valueOf(e.getOriginalMessage());
        if (cutShort || message.contains("end-of-input")) {
            return "expected more JSON, found the end of the file; is a bracket or a quote left open?";
        }
        if (message.matches("(?s)Illegal unquoted character .*code 1[03]\\).*")) {
            return "expected a closing straight quote (\"), found the end of the line";
        }
        if (message.contains("ALLOW_HEXADECIMAL_NUMBERS")) {
            return "expected a decimal number, found a hexadecimal one";
        }
        Matcher stray = STRAY.matcher(message);
        if (stray.find()) {
            char found = (char) Integer.parseInt(stray.group(1));
            if (CURLY_QUOTES.indexOf(found) >= 0) {
                return "expected a straight quote (\"), found the curly quote " + found + "; turn smart quotes off";
            }

            if (!Character.isSurrogate(found)
                    && INVISIBLE.matcher(String.valueOf(found)).matches()) {
                return "expected JSON, found the invisible character " + codeOf(found) + "; delete it";
            }
        }
        String plain = JARGON.matcher(message).replaceAll("");
        return "expected valid JSON. "
                + INVISIBLE
                        .matcher(plain)
                        .replaceAll(found -> codeOf(found.group().codePointAt(0)));
    }

    private static String codeOf(int character) {
        return String.format(Locale.ROOT, "U+%04X", character);
    }
}
