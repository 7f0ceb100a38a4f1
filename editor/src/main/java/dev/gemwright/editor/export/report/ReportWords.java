package dev.gemwright.editor.export.report;

import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.Results;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;

/** Numbers as people read them in a report. */
public final class ReportWords {
    static final String NONE = "-";

    private ReportWords() {}

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    public static String interval(Estimate rate) {
        return String.format(Locale.ROOT, "%.1f-%.1f", 100 * rate.low(), 100 * rate.high());
    }

    public static String range(Target target) {
        return Math.round(100 * target.low()) + "-" + Math.round(100 * target.high()) + "%";
    }

    public static String predicted(Prediction rate) {
        return "with a predicted player win rate of " + percent(rate.value()) + " (" + interval(rate) + ")";
    }

    public static String verdictText(Estimate rate, Target target) {
        return target.verdict(rate).words()
                + (rate instanceof Prediction ? ": players are predicted to win " : ": the bot wins ")
                + percent(rate.value()) + " (" + interval(rate) + "), and the target is " + range(target);
    }

    /** One sentence on a whole report. */
    public static String summary(List<ReportEntry> entries) {
        List<ReportEntry.Measured> measured = ReportEntry.measured(entries);
        StringBuilder text = new StringBuilder(Wording.counted(entries.size(), "level"));
        if (!measured.isEmpty()) {
            Results first = measured.get(0).results();
            text.append(", " + Wording.counted(first.games(), "game") + (entries.size() == 1 ? "" : " each"))
                    .append(" by the " + first.trial().bot().keyword() + " bot"
                            + (measured.stream()
                                            .allMatch(level -> level.results()
                                                    .trial()
                                                    .boosters()
                                                    .isEmpty())
                                    ? ""
                                    : ", with boosters"));
            if (measured.stream().anyMatch(level -> level.results().trial().isTimed())) {
                text.append(", at " + LimitUnit.CHARGE + " under a time limit");
            }
        }
        StringJoiner counts = new StringJoiner(", ", ": ", ".").setEmptyValue(".");
        for (Target.Verdict verdict : Target.Verdict.values()) {
            long count = measured.stream()
                    .filter(level -> level.verdict().equals(Optional.of(verdict)))
                    .count();
            if (count > 0) {
                counts.add(count + " " + verdict.words());
            }
        }
        if (measured.size() < entries.size()) {
            counts.add((entries.size() - measured.size()) + " failed");
        }
        return text.append(counts).toString();
    }

    static String tenths(OptionalDouble value) {
        return value.isEmpty() ? NONE : Wording.decimal(value.getAsDouble());
    }
}
