package dev.gemwright.editor.export.report;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A report for spreadsheets, as RFC 4180 has it. A column is named by its place in the JSON. */
public final class ReportCsv {
    private static final List<String> COLUMNS = List.of(
            "file",
            "name",
            "bot",
            "seed",
            "moveLimit",
            "horizon",
            "games",
            "wins",
            "winRate",
            "winRateLow",
            "winRateHigh",
            "target",
            "targetLow",
            "targetHigh",
            "verdict",
            "attemptsPerWin",
            "nearMisses",
            "meanMovesLeft",
            "meanScore",
            "shuffles",
            "gamesWithShuffle",
            "losses.outOfMoves",
            "losses.bomb",
            "losses.noMoves",
            "moves",
            "blocksCleared",
            "seconds",
            "error",
            "timeLimit",
            "secondsPerMove",
            "meanSecondsLeft",
            "losses.outOfTime",
            "losses.reaction",
            "predicted");

    /** Where a spreadsheet would start a formula: at the start, or after what it may take for a separator. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@])");

    private ReportCsv() {}

    public static String of(List<ReportEntry> entries) {
        StringBuilder csv = new StringBuilder(String.join(",", COLUMNS)).append("\r\n");
        for (ReportEntry entry : entries) {
            JsonObject json = ReportJson.of(entry);
            csv.append(COLUMNS.stream().map(path -> cell(at(json, path))).collect(Collectors.joining(",", "", "\r\n")));
        }
        return csv.toString();
    }

    private static @Nullable Json at(JsonObject json, String path) {
        int dot = path.indexOf('.');
        if (dot < 0) {
            return json.get(path);
        }
        return json.get(path.substring(0, dot)) instanceof JsonObject inner ? inner.get(path.substring(dot + 1)) : null;
    }

    private static String cell(@Nullable Json value) {
        if (value instanceof JsonString text) {
            return '"' + FORMULA.matcher(text.value()).replaceAll("$1'").replace("\"", "\"\"") + '"';
        }
        return value instanceof JsonNumber number ? new BigDecimal(number.text()).toPlainString() : "";
    }
}
