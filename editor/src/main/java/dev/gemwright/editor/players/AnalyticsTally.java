package dev.gemwright.editor.players;

import dev.gemwright.editor.document.project.NaturalOrder;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.tree.MessageParts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows of a sheet, summed by level and version. A row that makes no sense is refused with an {@link IllegalArgumentException}. */
public final class AnalyticsTally {
    public static final int MOST_LEVELS = 100_000;

    private static final Pattern GROUPED =
            Pattern.compile("\\d{1,3}(?:([ ,.'’\\h])\\d{3})(?:\\1\\d{3}){0,2}(?:[.,]0{1,2})?");
    private static final Pattern WHOLE = Pattern.compile("(\\d{1,12})(?:[.,]0+)?");
    private static final Pattern EXPONENT = Pattern.compile("\\d[.,]\\d+e\\+?0?\\d");
    private static final Pattern ZERO = Pattern.compile("0+([.,]0+)?");
    private static final Pattern HASH = Pattern.compile("\\p{XDigit}{16}");
    private static final Set<String> YES = Set.of(
            "true", "t", "yes", "y", "win", "won", "pass", "passed", "success", "complete", "completed", "victory");
    private static final Set<String> NO = Set.of(
            "false",
            "f",
            "no",
            "n",
            "none",
            "loss",
            "lose",
            "lost",
            "fail",
            "failed",
            "failure",
            "defeat",
            "quit",
            "abandoned");
    /** An event log has a row for the start of a game too. */
    private static final Set<String> BEGUN = Set.of("start", "started");

    private static final Set<String> TOTALS = Set.of("total", "totals", "grand total", "sum");

    /**
     * The sums of the levels that the project has.
     *
     * @param key what the sheet calls levels by
     * @param older the attempts at other versions than the present ones
     */
    public record Matched(KnownLevels.Key key, List<PlayerCount> counts, long older, List<String> unknown) {
        /** Such as "1,200 attempts at 30 levels". */
        public String summary() {
            return Wording.counted(
                            counts.stream().mapToLong(PlayerCount::attempts).sum(), "attempt") + " at "
                    + Wording.counted(
                            counts.stream().map(PlayerCount::level).distinct().count(), "level");
        }

        /** What the designer should know before relying on the sums, as sentences. */
        public List<String> remarks() {
            List<String> remarks = new ArrayList<>();
            long helped = counts.stream().mapToLong(PlayerCount::helpedWins).sum();
            if (key != KnownLevels.Key.ID) {
                remarks.add("The levels were found by their " + key.keyword() + "s, not by their ids.");
            }
            if (older + helped > 0) {
                remarks.add("Kept apart: " + Wording.counted(older, "attempt") + " at older versions, and "
                        + Wording.counted(helped, "win") + " with help.");
            }
            if (!unknown.isEmpty()) {
                remarks.add("Left out " + Wording.counted(unknown.size(), "unknown level") + ": "
                        + Wording.firstFew(Lists.mapped(unknown, MessageParts::quote), ", ") + ".");
            }
            return remarks;
        }
    }

    private record Version(String level, String version) {}

    /** The wins are fractions where they come from a rate. */
    private static final class Sum {
        long attempts;
        double wins;
        double helpedWins;
    }

    private final Map<SheetColumn, Integer> columns;
    private final List<String> headings;
    private final Map<Version, Sum> sums = new LinkedHashMap<>();
    private boolean ratesArePercent;
    private List<String> row = List.of();

    AnalyticsTally(Map<SheetColumn, Integer> columns, List<String> headings) {
        this.columns = columns;
        this.headings = headings;
        boolean knowsWins = has(SheetColumn.WINS)
                || (has(SheetColumn.ATTEMPTS) && (has(SheetColumn.LOSSES) || has(SheetColumn.WIN_RATE)));
        if (!has(SheetColumn.LEVEL) || !knowsWins) {
            throw new IllegalArgumentException(
                    "expected a column for the " + (has(SheetColumn.LEVEL) ? "wins" : "level") + ", found "
                            + Wording.firstFew(Lists.mapped(headings, MessageParts::quote), ", "));
        }
    }

    void add(List<String> cells) {
        row = cells;
        String level = cell(SheetColumn.LEVEL);
        boolean heading = level.equals(headings.get(columns.getOrDefault(SheetColumn.LEVEL, 0)));
        boolean noFigures = cell(SheetColumn.ATTEMPTS).isEmpty()
                && cell(SheetColumn.WINS).isEmpty()
                && cell(SheetColumn.LOSSES).isEmpty();
        if (level.isEmpty()
                || heading
                || noFigures
                || TOTALS.contains(level.toLowerCase(Locale.ROOT))
                || BEGUN.contains(word(SheetColumn.WINS))) {
            return;
        }
        long attempts = has(SheetColumn.ATTEMPTS)
                ? number(SheetColumn.ATTEMPTS)
                : has(SheetColumn.LOSSES) ? number(SheetColumn.WINS) + number(SheetColumn.LOSSES) : 1;
        double wins = attempts == 0 && cell(SheetColumn.WINS).isEmpty()
                ? 0
                : readsRates()
                        ? (double) attempts * rate()
                        : (double)
                                (has(SheetColumn.WINS)
                                        ? number(SheetColumn.WINS)
                                        : attempts - number(SheetColumn.LOSSES));
        if (!readsRates() && (wins < 0 || wins > (double) attempts)) {
            throw new IllegalArgumentException("expected no more wins or losses than attempts, found "
                    + Wording.number(Math.round(wins < 0 ? (double) attempts - wins : wins)) + " in "
                    + Wording.counted(attempts, "attempt")
                    + (has(SheetColumn.ATTEMPTS) ? "" : "; is there a column for the attempts?"));
        }
        Sum sum = sums.computeIfAbsent(new Version(level, cell(SheetColumn.VERSION)), unused -> new Sum());
        String help = word(SheetColumn.HELP);
        sum.attempts += attempts;
        sum.wins += wins;
        sum.helpedWins +=
                help.isEmpty() || NO.contains(help) || ZERO.matcher(help).matches() ? 0 : wins;
        if (sums.size() > MOST_LEVELS) {
            throw new IllegalArgumentException("expected at most " + Wording.number(MOST_LEVELS)
                    + " levels and versions; is the right column chosen for each?");
        }
    }

    /** The whole sheet calls levels by one thing: the one by which most are found. */
    public Matched match(KnownLevels levels) {
        KnownLevels.Key key = Stream.of(KnownLevels.Key.values())
                .max(Comparator.comparingLong(each -> sums.keySet().stream()
                        .filter(version -> levels.find(each, version.level).isPresent())
                        .count()))
                .orElseThrow();
        Map<String, List<Version>> byLevel = sums.keySet().stream()
                .collect(Collectors.groupingBy(
                        version -> KnownLevels.folded(version.level), LinkedHashMap::new, Collectors.toList()));
        List<PlayerCount> counts = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        long older = 0;
        for (List<Version> versions : byLevel.values()) {
            KnownLevels.Known level = levels.find(key, versions.get(0).level).orElse(null);
            if (level == null) {
                unknown.add(versions.get(0).level);
                continue;
            }
            String highest =
                    NaturalOrder.sorted(versions, Version::version, true).get(0).version;
            Map<String, PlayerCount> byHash = new LinkedHashMap<>();
            for (Version version : versions) {
                String hash = HASH.matcher(version.version).matches()
                        ? version.version.toLowerCase(Locale.ROOT)
                        : version.version.equals(highest) ? level.hash() : PlayerCount.OLDER;
                Sum sum = Objects.requireNonNull(sums.get(version));
                double unit = ratesArePercent ? 100 : 1;
                byHash.merge(
                        hash,
                        new PlayerCount(
                                level.id(),
                                hash,
                                sum.attempts,
                                Math.round(sum.wins / unit),
                                Math.round(sum.helpedWins / unit)),
                        PlayerCount::plus);
                older += hash.equals(level.hash()) ? 0 : sum.attempts;
            }
            counts.addAll(byHash.values());
        }
        return new Matched(key, counts, older, unknown);
    }

    private boolean has(SheetColumn column) {
        return columns.containsKey(column);
    }

    private boolean readsRates() {
        return !has(SheetColumn.WINS) && !has(SheetColumn.LOSSES);
    }

    private String cell(SheetColumn column) {
        int place = columns.getOrDefault(column, row.size());
        return place < row.size() ? row.get(place).strip() : "";
    }

    private String word(SheetColumn column) {
        return cell(column).toLowerCase(Locale.ROOT);
    }

    private long number(SheetColumn column) {
        String text = word(column);
        if (GROUPED.matcher(text).matches()) {
            return Long.parseLong(text.replaceFirst("[.,]0{1,2}$", "").replaceAll("\\D", ""));
        }
        Matcher whole = WHOLE.matcher(text);
        if (whole.matches()) {
            return Long.parseLong(whole.group(1));
        }
        if (EXPONENT.matcher(text).matches()) {
            return Math.round(Double.parseDouble(text.replace(',', '.')));
        }
        if (column != SheetColumn.ATTEMPTS && (YES.contains(text) || NO.contains(text))) {
            return YES.contains(text) ? 1 : 0;
        }
        throw refusal(
                column,
                column == SheetColumn.WINS ? "a whole number, or a word such as won or lost" : "a whole number");
    }

    /** One rate above 1 or with a sign says that the whole column is in per cent. */
    private double rate() {
        String text = cell(SheetColumn.WIN_RATE);
        String digits = text.replaceFirst("\\h*%$", "").replace(',', '.');
        if (!digits.matches("\\d{1,3}(\\.\\d+)?|\\.\\d+") || Double.parseDouble(digits) > 100) {
            throw refusal(SheetColumn.WIN_RATE, "a share from 0 to 1, or a percentage");
        }
        ratesArePercent |= text.endsWith("%") || Double.parseDouble(digits) > 1;
        return Double.parseDouble(digits);
    }

    private IllegalArgumentException refusal(SheetColumn column, String expected) {
        return new IllegalArgumentException(headings.get(columns.getOrDefault(column, 0)) + ": expected " + expected
                + ", found " + (cell(column).isEmpty() ? "nothing" : MessageParts.quote(cell(column))));
    }
}
