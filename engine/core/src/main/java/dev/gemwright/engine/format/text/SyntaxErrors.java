package dev.gemwright.engine.format.text;

import dev.gemwright.engine.format.tree.Refusal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;

/** Says what is wrong with text that is not JSON, in words for its author. */
final class SyntaxErrors {
    private static final Pattern CONFLICT_MARKER = Pattern.compile("^(<{7}|={7}|>{7})( |$)", Pattern.MULTILINE);
    /** The parts of the parser's messages that speak to programmers. */
    private static final Pattern JARGON = Pattern.compile(
            " \\(code \\d+[^)]*\\)|[:,]? enable `.*| \\(for \\w+ starting at .*| \\(consider enabling .*",
            Pattern.DOTALL);

    private SyntaxErrors() {}

    static void refuseConflictMarkers(String text) {
        Matcher marker = CONFLICT_MARKER.matcher(text);
        if (marker.find()) {
            int line = 1
                    + (int) text.chars()
                            .limit(marker.start())
                            .filter(c -> c == '\n')
                            .count();
            throw new Refusal(line, "", "expected JSON, found a git conflict marker; resolve the merge first");
        }
    }

    static String explain(JacksonException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (message.contains("end-of-input")) {
            return "expected more JSON, found the end of the file; is a bracket or a quote left open?";
        }
        return "expected valid JSON. " + JARGON.matcher(message).replaceAll("");
    }
}
