package dev.gemwright.editor.export.page;

import dev.gemwright.editor.export.svg.Tag;
import dev.gemwright.editor.util.Checksums;
import dev.gemwright.editor.util.Resources;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;

/** What the pages that only show results have in common: their frame and style, and how they hold a board. */
public final class ReportDocument {
    private ReportDocument() {}

    /** A sealed page with this heading over this markup. */
    public static String of(String title, String body) {
        return of(title, "", body);
    }

    /** The same with a script, which is the only one that the page may run. */
    public static String of(String title, String script, String body) {
        String allowed = script.isEmpty()
                ? ""
                : "; script-src 'sha256-"
                        + Base64.getEncoder()
                                .encodeToString(HexFormat.of()
                                        .parseHex(Checksums.sha256(script.getBytes(StandardCharsets.UTF_8))))
                        + "'";
        String head = Resources.text(ReportDocument.class, "report-head.html")
                .replace("\r\n", "\n")
                .replace("{{scripts}}", allowed);
        return WebPage.sealed(head + new Tag("title").text(title) + "\n</head>\n<body>\n" + new Tag("h1").text(title)
                + "\n" + body + (script.isEmpty() ? "" : "<script>" + script + "</script>\n") + "</body>\n</html>\n");
    }

    /** A board as an image, since the ids in one level's SVG would clash with another's. */
    public static String board(String svg) {
        return new Tag("img")
                .with("alt", "The board")
                .with(
                        "src",
                        "data:image/svg+xml;base64,"
                                + Base64.getEncoder().encodeToString(svg.getBytes(StandardCharsets.UTF_8)))
                .empty();
    }
}
