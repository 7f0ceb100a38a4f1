package dev.gemwright.editor.campaign;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.project.NaturalOrder;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.index.LevelSummary;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.bulk.BulkEdit;
import dev.gemwright.editor.tools.bulk.BulkEdits;
import dev.gemwright.editor.ui.ProblemCount;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.tree.MessageParts;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A column of the campaign's table: what it says of a level, how it sorts, and what typing into it does. */
enum LevelColumn {
    NUMBER("No.", 56),
    NAME("Name", 120),
    ID("Id", 80),
    EPISODE("Episode", 84),
    STATUS("Status", 66),
    TAGS("Tags", 56),
    SIZE("Size", 60),
    COLOURS("Colours", 74),
    LIMIT("Limit", 56),
    GOALS("Goals", 96),
    PIECES("Pieces", 106),
    TARGET("Target", 64),
    WIN_RATE("Bot wins", 82),
    PREDICTED("Predicted", 100),
    PLAYERS("Players", 84),
    PROBLEMS("Problems", 84);

    private static final Pattern WHOLE = Pattern.compile("(?iU)(\\d{1,9})(?:[.,]0+)?\\s*(%|s|seconds?|moves?)?");

    final String heading;
    final int width;

    LevelColumn(String heading, int width) {
        this.heading = heading;
        this.width = width;
    }

    boolean isEditable() {
        return switch (this) {
            case NAME, EPISODE, STATUS, TAGS, LIMIT, TARGET -> true;
            default -> false;
        };
    }

    String text(LevelEntry entry, LevelIndex index) {
        LevelSummary.Contents level = entry.summary.get().contents();
        return switch (this) {
            case NUMBER -> entry.numberText();
            case NAME -> entry.title();
            case ID -> entry.id();
            case EPISODE -> entry.info().episode();
            case STATUS -> level == null ? "" : entry.info().status().toString();
            case TAGS -> String.join(", ", entry.info().tags());
            case SIZE ->
                level == null
                        ? ""
                        : level.pattern().cols() + "×" + level.pattern().rows();
            case COLOURS -> level == null ? "" : String.valueOf(level.colors());
            case LIMIT ->
                level == null || level.limit() == null ? "" : level.unit().brief(level.limit());
            case GOALS -> level == null ? "" : level.goals();
            case PIECES -> String.join(", ", Lists.mapped(entry.summary.get().pieces(), Piece::name));
            case TARGET ->
                level == null
                        ? ""
                        : level.target()
                                .map(target -> target.winPercent() + " %")
                                .orElse("");
            case WIN_RATE ->
                index.rateOf(entry).map(rate -> RateWords.percent(rate.value())).orElse("");
            case PREDICTED ->
                index.rates
                        .difficulty(entry.file)
                        .get()
                        .predicted()
                        .map(LevelColumn::withMargin)
                        .orElse("");
            case PLAYERS ->
                index.playersOf(entry)
                        .known()
                        .map(LevelColumn::withMargin)
                        .orElse(index.playersOf(entry).older() > 0 ? "older only" : "");
            case PROBLEMS ->
                entry.summary.get().unreadable()
                        ? "Cannot be read"
                        : Optional.ofNullable(entry.problems.get())
                                .filter(count -> count.total() > 0)
                                .map(ProblemCount::words)
                                .orElse("");
        };
    }

    private static String withMargin(Estimate rate) {
        return RateWords.percent(rate.value()) + " " + RateWords.margin(rate);
    }

    /** Rows that are equal in this column keep their order. */
    List<LevelEntry> sorted(List<LevelEntry> rows, LevelIndex index, boolean backwards) {
        Comparator<LevelEntry> order = Comparator.comparingDouble(entry -> figure(entry, index));
        return switch (this) {
            case NAME, ID, EPISODE, TAGS, GOALS, PIECES ->
                NaturalOrder.sorted(rows, entry -> text(entry, index), backwards);
            default ->
                rows.stream().sorted(backwards ? order.reversed() : order).toList();
        };
    }

    /** What a column of figures sorts by; -1 where there is none. */
    private double figure(LevelEntry entry, LevelIndex index) {
        LevelSummary.Contents level = entry.summary.get().contents();
        ProblemCount problems = entry.problems.get();
        return switch (this) {
            case NUMBER -> entry.number.get();
            case STATUS -> entry.info().status().ordinal();
            case SIZE ->
                level == null ? -1 : level.pattern().cols() * level.pattern().rows();
            case COLOURS -> level == null ? -1 : level.colors();
            case LIMIT -> level == null ? -1 : Objects.requireNonNullElse(level.limit(), -1);
            case TARGET ->
                level == null ? -1 : level.target().map(Target::winPercent).orElse(-1);
            case WIN_RATE -> index.rateOf(entry).map(Rate::value).orElse(-1.0);
            case PREDICTED ->
                index.rates
                        .difficulty(entry.file)
                        .get()
                        .predicted()
                        .map(Prediction::value)
                        .orElse(-1.0);
            case PLAYERS -> index.playersOf(entry).known().map(Rate::value).orElse(-1.0);
            case PROBLEMS ->
                level == null
                        ? Double.MAX_VALUE
                        : problems == null ? -1 : 1e6 * problems.errors() + problems.warnings();
            default -> 0;
        };
    }

    /**
     * The edit that gives a level what was typed.
     *
     * @throws IllegalArgumentException with words fit to show
     */
    BulkEdit edit(String typed) {
        String text = typed.strip();
        return switch (this) {
            case NAME -> (level, place) -> level.toBuilder().name(text).build();
            case EPISODE -> BulkEdits.campaign(info -> info.withEpisode(text));
            case TAGS -> BulkEdits.campaign(info -> info.withTags(CampaignInfo.tagsIn(text)));
            case STATUS -> {
                CampaignInfo.Status status = Lists.first(
                                List.of(CampaignInfo.Status.values()),
                                one -> one.name().equalsIgnoreCase(text))
                        .orElseThrow(() -> refusal("Draft, Review, Ready or Live", text));
                yield BulkEdits.campaign(info -> info.withStatus(status));
            }
            case LIMIT -> limit(text);
            case TARGET ->
                text.isEmpty() ? (level, place) -> Target.remove(level) : BulkEdits.targets(List.of(percent(text)));
            default -> throw new IllegalArgumentException(heading + " cannot be changed here");
        };
    }

    /** A whole percentage from 1 to 100, with or without its sign. */
    static int percent(String text) {
        Matcher whole = WHOLE.matcher(text);
        int percent =
                whole.matches() && (whole.group(2) == null || whole.group(2).equals("%"))
                        ? Integer.parseInt(whole.group(1))
                        : 0;
        if (percent < 1 || percent > 100) {
            throw refusal("a whole percentage from 1 to 100", text);
        }
        return percent;
    }

    /** A bare number keeps the unit that the level has. */
    private static BulkEdit limit(String text) {
        Matcher whole = WHOLE.matcher(text);
        if (!whole.matches() || "%".equals(whole.group(2))) {
            throw refusal("a number of moves, or of seconds such as 60 s", text);
        }
        int limit = Integer.parseInt(whole.group(1));
        String word = Objects.requireNonNullElse(whole.group(2), "").toLowerCase(Locale.ROOT);
        return (level, place) -> {
            LimitUnit unit =
                    word.isEmpty() ? LimitUnit.of(level) : word.startsWith("s") ? LimitUnit.SECONDS : LimitUnit.MOVES;
            if (limit < 1 || limit > unit.most) {
                throw new BulkEdit.NotForLevel("a " + unit.limitName + " is from 1 to " + Wording.number(unit.most));
            }
            return unit == LimitUnit.SECONDS
                    ? LevelSettings.timeLimit(level, limit)
                    : LevelSettings.moveLimit(level, limit);
        };
    }

    static IllegalArgumentException refusal(String expected, String found) {
        return new IllegalArgumentException(
                "expected " + expected + ", found " + (found.isEmpty() ? "nothing" : MessageParts.quote(found)));
    }
}
