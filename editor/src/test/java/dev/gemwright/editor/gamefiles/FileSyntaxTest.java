package dev.gemwright.editor.gamefiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.gamefiles.syntax.FileSyntax;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.tree.JsonPrinter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FileSyntaxTest {
    /** The text of a file after its data has become that of another. */
    private static String rewritten(FileSyntax syntax, String original, String other) throws IOException {
        return new String(
                syntax.print(syntax.parse(Examples.bytes(other)), Examples.bytes(original)), StandardCharsets.UTF_8);
    }

    @Test
    void jsonKeepsItsSpacingCommentsAndCommas() throws IOException {
        String original = "\uFEFF// mine\r\n{\r\n\t\"a\\\"\": [1,  2.50, /* ] */ 3,],\r\n\t\"b\": {\"c\": 1},\r\n}\r\n";
        assertThat(rewritten(FileSyntax.JSON, original, "{\"a\\\"\": [7, 2.50, 3, 4], \"b\": {\"c\": 1}, \"d\": true}"))
                .isEqualTo(
                        "\uFEFF// mine\r\n{\r\n\t\"a\\\"\": [7,  2.50, /* ] */ 3, 4,],\r\n\t\"b\": {\"c\": 1},\r\n\t\"d\": true,\r\n}\r\n");
    }

    @Test
    void anyJsonCanBecomeAnyOther() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Json before = randomJson(random, 3);
            Json after = randomJson(random, 3);
            byte[] original =
                    Examples.bytes(i % 2 == 0 ? JsonPrinter.compact(before) : JsonPrinter.print(before, Map.of()));
            assertThat(FileSyntax.JSON.parse(FileSyntax.JSON.print(after, original)))
                    .isEqualTo(after);
            assertThat(ThreeWayMerge.of(before, before, after)).isEqualTo(after);
        }
    }

    @Test
    void xmlKeepsItsCommentsAndIndentsAndEscapesText() throws IOException {
        String original = "<?xml version='1.0'?>\r\n<a>\r\n\t<!-- mine -->\r\n\t<b k=\"1\">x</b>\r\n</a>\r\n";
        assertThat(rewritten(FileSyntax.XML, original, "<a><b k='2'>&lt;y</b><c>z</c></a>"))
                .isEqualTo(
                        "<?xml version='1.0'?>\r\n<a>\r\n\t<!-- mine -->\r\n\t<b k=\"2\">&lt;y</b>\r\n\t<c>z</c>\r\n</a>\r\n");
    }

    @Test
    void aSheetKeepsItsSeparatorQuotesAndEncoding() throws IOException {
        byte[] original = "\uFEFF\"Höhle, 1\";;\r\n\"1\";2;3\r\n4;5;6".getBytes(StandardCharsets.UTF_16LE);
        Json data = Examples.json("[['Höhle, 1', '', ''], ['1', '2', '3'], ['4', 'a;b', '6']]");
        assertThat(new String(FileSyntax.CSV.print(data, original), StandardCharsets.UTF_16LE))
                .isEqualTo("\uFEFF\"Höhle, 1\";;\r\n\"1\";2;3\r\n4;\"a;b\";6");
    }

    @Test
    void aDamagedFileIsRefusedWithItsLine() {
        assertThatThrownBy(() -> FileSyntax.XML.parse(Examples.bytes("<a>\n<b></a>")))
                .hasMessageStartingWith("line 2: expected XML");
        assertThatThrownBy(() -> FileSyntax.XML.parse(Examples.bytes("<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>")))
                .hasMessageContaining("DOCTYPE");
        assertThatThrownBy(() -> FileSyntax.JSON.parse(Examples.bytes("{\n\"a\": ")))
                .hasMessageStartingWith("line 2");
        assertThatThrownBy(() -> FileSyntax.CSV.parse("a,b\nHöhle,x".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("line 2", "UTF-8");
    }

    private static Json randomJson(Random random, int depth) {
        int kind = random.nextInt(depth == 0 ? 3 : 7);
        if (kind < 3) {
            return List.of(Json.of(random.nextInt(3) - 1), Json.of("a\"]\\"), new JsonNull(0))
                    .get(kind);
        }
        Map<String, Json> members = new LinkedHashMap<>();
        for (int i = random.nextInt(4); i > 0; i--) {
            members.put("k" + random.nextInt(4), randomJson(random, depth - 1));
        }
        return kind < 5 ? Json.of(members) : Json.of(List.copyOf(members.values()));
    }
}
