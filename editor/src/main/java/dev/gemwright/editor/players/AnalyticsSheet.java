package dev.gemwright.editor.players;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.gemwright.editor.util.Lists;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A CSV file of players' results, as spreadsheets and dashboards save them. It is read row by row, so it can be of any length. */
public final class AnalyticsSheet {
    /** The headings must be among this many first rows. */
    private static final int FIRST_ROWS = 50;

    private final Path file;
    private char separator = ',';
    private List<CsvRecord> top = List.of();
    private int headingRow;

    /** Finds the separator and the headings: those of the row that names most of the known columns, or else the widest. */
    public AnalyticsSheet(Path file) throws IOException {
        this.file = file;
        long best = 0;
        for (char candidate : ",;\t|".toCharArray()) {
            List<CsvRecord> rows;
            try (Stream<CsvRecord> all = open(candidate).stream()) {
                rows = all.limit(FIRST_ROWS).toList();
            } catch (CsvParseException | UncheckedIOException notWithThisSeparator) {
                continue;
            }
            for (int row = 0; row < rows.size(); row++) {
                List<String> cells = rows.get(row).getFields();
                long filled = cells.stream().filter(cell -> !cell.isBlank()).count();
                long score = filled < 2 ? 0 : 1000L * SheetColumn.guess(cells).size() + filled;
                if (score > best && cells.stream().noneMatch(cell -> cell.indexOf(0) >= 0)) {
                    best = score;
                    separator = candidate;
                    top = rows;
                    headingRow = row;
                }
            }
        }
        if (best == 0 || top.get(0).getField(0).startsWith("PK\3\4")) {
            throw new IOException(
                    file
                            + ": expected CSV with a row of headings, such as level,attempts,wins. Save a workbook as CSV first.");
        }
    }

    public List<String> headings() {
        return Lists.mapped(top.get(headingRow).getFields(), String::strip);
    }

    /** The first few values of a column. */
    public List<String> sample(int column) {
        return top.stream()
                .skip(headingRow + 1L)
                .filter(row -> column < row.getFieldCount())
                .map(row -> row.getField(column).strip())
                .filter(cell -> !cell.isEmpty())
                .limit(3)
                .toList();
    }

    /** Sums the rows by level. Nothing of the other columns is kept. The message of a failure names its line. */
    public AnalyticsTally read(Map<SheetColumn, Integer> columns) throws IOException {
        long line = top.get(headingRow).getStartingLineNumber();
        try (CsvReader<CsvRecord> rows = open(separator)) {
            AnalyticsTally tally = new AnalyticsTally(columns, headings());
            long first = line;
            for (CsvRecord row : rows) {
                line = row.getStartingLineNumber();
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException();
                }
                if (line > first) {
                    tally.add(row.getFields());
                }
            }
            return tally;
        } catch (IllegalArgumentException | CsvParseException | UncheckedIOException e) {
            throw new IOException(file + ":" + line + ": " + e.getMessage(), e);
        }
    }

    private CsvReader<CsvRecord> open(char between) throws IOException {
        try {
            return CsvReader.builder()
                    .fieldSeparator(between)
                    .detectBomHeader(true)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .allowExtraCharsAfterClosingQuote(true)
                    .ofCsvRecord(file);
        } catch (IOException e) {
            throw new IOException(file + ": " + (Files.exists(file) ? "cannot be read" : "no such file"), e);
        }
    }
}
