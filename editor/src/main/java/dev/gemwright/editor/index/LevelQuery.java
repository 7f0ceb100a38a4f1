package dev.gemwright.editor.index;

import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.sim.Rate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a designer typed to find levels. A level must answer to all its terms. */
public final class LevelQuery {
    /** For the tooltip of a search field. */
    public static final String HELP = """
            Find levels by name, id, piece, goal, tag, episode or notes, or by:
            12 or 10-20: number
            40-60%, <30% or >90%: the bot's win rate
            piece:crate, tag:boss, episode:"Old town", status:draft""";

    private static final Pattern TERM = Pattern.compile("(?:(piece|tag|episode|status):)?(?:\"([^\"]*)\"?|(\\S+))");
    private static final Pattern RANGE = Pattern.compile("([<>]?)(\\d{1,9})%?(?:-(\\d{1,9}))?(%?)");

    private final List<Predicate<LevelEntry>> terms = new ArrayList<>();
    private final Function<LevelEntry, Optional<Rate>> rates;
    private boolean asksForRates;

    LevelQuery(String text, Function<LevelEntry, Optional<Rate>> rates) {
        this.rates = rates;
        String plain = LevelSummary.fold(text)
                .replaceAll("(?<=[\\d%]) *(?:[-–]|\\.\\.) *(?=\\d)", "-")
                .replaceAll("(?<=\\d) +%", "%")
                .replaceAll("(?<=[<>]) +", "");
        TERM.matcher(plain).results().forEach(term -> {
            String value = Objects.requireNonNullElse(term.group(2), term.group(3));
            terms.add(
                    term.group(1) != null
                            ? field(term.group(1), value)
                            : term.group(2) != null ? words(value) : free(value));
        });
    }

    /** The search for the levels that use a piece. */
    public static String forPiece(String name) {
        String plain = name.replace("\"", "");
        return "piece:" + (plain.contains(" ") ? "\"" + plain + "\"" : plain);
    }

    boolean asksForRates() {
        return asksForRates;
    }

    boolean matches(LevelEntry entry) {
        return terms.stream().allMatch(term -> term.test(entry));
    }

    private static Predicate<LevelEntry> field(String name, String value) {
        return entry -> {
            List<String> held = switch (name) {
                case "piece" -> Lists.mapped(entry.summary.get().pieces(), Piece::name);
                case "tag" -> entry.info().tags();
                case "episode" -> List.of(entry.info().episode());
                default -> List.of(entry.info().status().keyword());
            };
            return held.stream()
                    .anyMatch(one -> LevelSummary.fold(one).replace("\"", "").equals(value));
        };
    }

    private Predicate<LevelEntry> free(String term) {
        Matcher range = RANGE.matcher(term);
        if (!range.matches()) {
            // "crates" finds a crate.
            return words(term.length() > 3 ? term.replaceFirst("s$", "") : term).or(field("status", term));
        }
        int first = Integer.parseInt(range.group(2));
        int last = range.group(3) == null ? first : Integer.parseInt(range.group(3));
        IntPredicate within = switch (range.group(1)) {
            case "<" -> value -> value < first;
            case ">" -> value -> value > first;
            default -> value -> value >= Math.min(first, last) && value <= Math.max(first, last);
        };
        if (term.contains("%")) {
            asksForRates = true;
            return entry -> rates.apply(entry)
                    .filter(rate -> within.test((int) Math.round(100 * rate.value())))
                    .isPresent();
        }
        Predicate<LevelEntry> numbered = entry -> within.test(entry.number.get());
        // Imported levels are often named after the number that they have in their game.
        Pattern named = Pattern.compile("(?<!\\d)0*" + first + "(?!\\d)");
        return term.equals(range.group(2))
                ? numbered.or(entry -> named.matcher(entry.title()).find())
                : numbered;
    }

    private static Predicate<LevelEntry> words(String term) {
        return entry -> entry.summary.get().words().contains(term);
    }
}
