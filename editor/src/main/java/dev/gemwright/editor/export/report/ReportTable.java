package dev.gemwright.editor.export.report;

import dev.gemwright.editor.document.LevelNames;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A report for a terminal. Its widths are known from the start, so each row can be printed when its level is done. */
public final class ReportTable {
    private final boolean sameFolder;
    private final int width;

    public ReportTable(List<Path> files) {
        sameFolder = files.stream().map(Path::getParent).distinct().count() == 1;
        width = files.stream().mapToInt(file -> label(file).length()).reduce("Level".length(), Math::max);
    }

    public String heading() {
        return line("Level", ReportColumn::heading, "Target");
    }

    public String row(ReportEntry.Measured level) {
        String target =
                level.verdictText().orElse(ReportWords.NONE) + (level.caveat().isEmpty() ? "" : "  (approximate)");
        return line(label(level.file()), column -> column.value().apply(level), target);
    }

    private String line(String label, Function<ReportColumn, String> cell, String target) {
        return ReportColumn.ALL.stream()
                .map(column -> gap(cell.apply(column), column.heading().length()) + cell.apply(column))
                .collect(Collectors.joining("  ", label + gap(label, width) + "  ", "  " + target));
    }

    private String label(Path file) {
        return LevelNames.stem(sameFolder ? String.valueOf(file.getFileName()) : file.toString())
                .replaceAll("\\p{Cc}", " ");
    }

    private static String gap(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length()));
    }
}
