package dev.gemwright.editor.campaign;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.tools.bulk.BulkEdit;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.tree.MessageParts;
import java.io.StringWriter;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table as a spreadsheet has it on the clipboard: rows of cells with tabs between them. */
record SpreadsheetText(LevelIndex index) {
    /** What a spreadsheet would take for a formula. An apostrophe before it makes it text. */
    private static final String FORMULA = "'*[=+@\\-\\t\\r].*";

    /** These levels under a row of headings. */
    String copy(List<LevelEntry> entries) {
        StringWriter text = new StringWriter();
        CsvWriter rows = CsvWriter.builder().fieldSeparator('\t').bufferSize(0).build(text);
        List<LevelColumn> columns = List.of(LevelColumn.values());
        rows.writeRecord(Lists.mapped(columns, column -> column.heading));
        entries.forEach(entry -> rows.writeRecord(Lists.mapped(
                columns, column -> column.text(entry, index).replaceFirst("(?s)^(?=" + FORMULA + ")", "'"))));
        return text.toString();
    }

    /**
     * The edits that pasted text asks for. Under a row of headings, each row names its level by Id or No. Without one, the
     * cells go into the table from this column of the first of these rows; a single cell goes into every selected row.
     *
     * @throws IllegalArgumentException with words fit to show
     */
    Map<LevelEntry, BulkEdit> paste(
            String text, List<LevelEntry> selected, List<LevelEntry> fromFirst, List<LevelColumn> fromColumn) {
        List<List<String>> rows = read(text);
        int headings = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).size() > 1
                        && (indexOf(LevelColumn.ID, rows.get(row)) >= 0
                                || indexOf(LevelColumn.NUMBER, rows.get(row)) >= 0))
                .findFirst()
                .orElse(-1);
        if (headings >= 0) {
            return byHeadings(rows, headings);
        }
        boolean single = rows.size() == 1 && rows.get(0).size() == 1;
        List<LevelEntry> targets = single ? selected : fromFirst;
        if (selected.isEmpty()
                || rows.size() > fromFirst.size()
                || fromColumn.isEmpty()
                || !fromColumn.get(0).isEditable()) {
            throw new IllegalArgumentException(
                    "Copy the cells with a row of headings that has Id or No. Or click the cell at which they are"
                            + " to start, in a column that can be edited and with enough rows below it.");
        }
        Map<LevelColumn, Integer> columns = new EnumMap<>(LevelColumn.class);
        IntStream.range(0, fromColumn.size()).forEach(at -> columns.put(fromColumn.get(at), at));
        Map<LevelEntry, BulkEdit> edits = new LinkedHashMap<>();
        for (int row = 0; row < (single ? selected.size() : rows.size()); row++) {
            addEdit(edits, targets.get(row), rows, single ? 0 : row, columns);
        }
        return edits;
    }

    private Map<LevelEntry, BulkEdit> byHeadings(List<List<String>> rows, int headings) {
        Map<LevelColumn, Integer> columns = new EnumMap<>(LevelColumn.class);
        Stream.of(LevelColumn.values()).forEach(column -> columns.put(column, indexOf(column, rows.get(headings))));
        columns.values().removeIf(at -> at < 0);
        if (columns.keySet().stream().noneMatch(LevelColumn::isEditable)) {
            throw new IllegalArgumentException("No heading is Name, Episode, Status, Tags, Limit or Target.");
        }
        LevelColumn key = columns.containsKey(LevelColumn.ID) ? LevelColumn.ID : LevelColumn.NUMBER;
        Map<String, LevelEntry> levels = new HashMap<>();
        index.places()
                .forEach(place ->
                        place.all().forEach(entry -> levels.putIfAbsent(plain(key.text(entry, index)), entry)));
        Set<LevelEntry> named = new HashSet<>();
        Map<LevelEntry, BulkEdit> edits = new LinkedHashMap<>();
        for (int row = headings + 1; row < rows.size(); row++) {
            List<String> cells = rows.get(row);
            if (String.join("", cells).isBlank()) {
                continue;
            }
            int at = Objects.requireNonNull(columns.get(key));
            String name = at < cells.size() ? cells.get(at) : "";
            LevelEntry entry = levels.get(plain(name));
            if (entry == null || !named.add(entry)) {
                throw new IllegalArgumentException(
                        "Row " + (row + 1) + ": " + (entry == null ? "no level" : "an earlier row") + " has the "
                                + key.heading + " " + MessageParts.quote(name) + ".");
            }
            addEdit(edits, entry, rows, row, columns);
        }
        return edits;
    }

    private void addEdit(
            Map<LevelEntry, BulkEdit> edits,
            LevelEntry entry,
            List<List<String>> rows,
            int row,
            Map<LevelColumn, Integer> columns) {
        columns.forEach((column, at) -> {
            String cell = at < rows.get(row).size()
                    ? rows.get(row).get(at).replaceFirst("(?s)^'(?=" + FORMULA + ")", "")
                    : null;
            try {
                if (cell != null && column.isEditable() && !cell.equals(column.text(entry, index))) {
                    edits.merge(
                            entry,
                            column.edit(cell),
                            (first, next) -> (level, place) -> next.applyTo(first.applyTo(level, place), place));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "Row " + (row + 1) + ", " + column.heading + ": " + e.getMessage() + ".", e);
            }
        });
    }

    private static int indexOf(LevelColumn column, List<String> headings) {
        List<String> names = switch (column) {
            case NUMBER -> List.of("no", "number", "#", "level");
            case LIMIT -> List.of("limit", "moves");
            default -> List.of(plain(column.heading));
        };
        List<String> plain = Lists.mapped(headings, heading -> plain(heading).replace(".", ""));
        return names.stream()
                .mapToInt(plain::indexOf)
                .filter(at -> at >= 0)
                .findFirst()
                .orElse(-1);
    }

    private static String plain(String text) {
        return text.replaceAll("(?U)\\s", "").toLowerCase(Locale.ROOT);
    }

    private static List<List<String>> read(String text) {
        try (Stream<CsvRecord> rows = CsvReader.builder()
                .fieldSeparator('\t')
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(true)
                .ofCsvRecord(text)
                .stream()) {
            return rows.map(CsvRecord::getFields).toList();
        } catch (CsvParseException e) {
            throw new IllegalArgumentException("The clipboard holds no table: " + e.getMessage(), e);
        }
    }
}
