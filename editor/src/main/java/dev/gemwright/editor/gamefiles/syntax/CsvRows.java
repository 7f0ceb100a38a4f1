package dev.gemwright.editor.gamefiles.syntax;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.JsonBuilder;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A spreadsheet that was saved as text, with any of the usual separators. */
final class CsvRows {
    private final String text;
    private char separator = ',';
    private List<CsvRecord> records = List.of();

    /** The separator is the one that gives the most cells. */
    CsvRows(String text) {
        this.text = text;
        for (char candidate : ",;\t|".toCharArray()) {
            List<CsvRecord> read = read(candidate);
            if (cellsIn(read) > cellsIn(records)) {
                separator = candidate;
                records = read;
            }
        }
        if (cellsIn(records) > JsonBuilder.MAX_ITEMS) {
            throw new Refusal(0, "", "expected at most " + Wording.number(JsonBuilder.MAX_ITEMS) + " cells");
        }
    }

    Json data() {
        return Json.of(Lists.mapped(records, row -> Json.of(Lists.mapped(row.getFields(), Json::of))));
    }

    /** The lines for these rows. One that this sheet has too keeps its spelling. */
    List<String> linesOf(Node rows) {
        List<String> lines = text.lines().toList();
        Map<List<String>, String> spelled = new HashMap<>();
        for (int i = 0; i < records.size(); i++) {
            int first = (int) records.get(i).getStartingLineNumber() - 1;
            int end = i + 1 < records.size() ? (int) records.get(i + 1).getStartingLineNumber() - 1 : lines.size();
            spelled.put(records.get(i).getFields(), String.join("\n", lines.subList(first, end)));
        }
        return rows.list(row -> spelled.computeIfAbsent(row.list(Node::text), this::spell));
    }

    private String spell(List<String> cells) {
        StringWriter line = new StringWriter();
        CsvWriter.builder().fieldSeparator(separator).bufferSize(0).build(line).writeRecord(cells);
        return line.toString().replaceFirst("\r\n\\z", "");
    }

    private List<CsvRecord> read(char candidate) {
        try (Stream<CsvRecord> rows = CsvReader.builder()
                .fieldSeparator(candidate)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(true)
                .ofCsvRecord(text)
                .stream()) {
            return rows.limit(JsonBuilder.MAX_ITEMS + 1L).toList();
        } catch (CsvParseException e) {
            throw new Refusal(0, "", "expected CSV: " + e.getMessage());
        }
    }

    private static long cellsIn(List<CsvRecord> rows) {
        return rows.stream().mapToLong(CsvRecord::getFieldCount).sum();
    }
}
