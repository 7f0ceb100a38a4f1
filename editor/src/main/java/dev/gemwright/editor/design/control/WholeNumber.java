package dev.gemwright.editor.design.control;

import java.math.BigInteger;
import java.text.ParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * A whole number within a range.
 *
 * @param subject starts the reason for a refusal, such as "Columns"
 */
public record WholeNumber(String subject, long min, long max) implements Syntax<Long> {
    @Override
    public String format(Long value) {
        return value.toString();
    }

    @Override
    public Long parse(String text) throws ParseException {
        String digits = text.strip();
        if (!digits.matches("[+-]?(\\d+|\\d{1,3}(,\\d{3})+)")) {
            throw refusal("a whole number from %,d to %,d");
        }
        BigInteger value = new BigInteger(digits.replace(",", ""));
        if (value.compareTo(BigInteger.valueOf(min)) < 0 || value.compareTo(BigInteger.valueOf(max)) > 0) {
            throw refusal("from %,d to %,d");
        }
        return value.longValue();
    }

    @Override
    public Optional<BiFunction<Long, Integer, Long>> stepper() {
        return Optional.of(this::step);
    }

    /** This number or a blank, from which the arrows go to {@code usual}. */
    public Syntax<Optional<Long>> orBlank(long usual) {
        return new Syntax<>() {
            @Override
            public String format(Optional<Long> value) {
                return value.map(WholeNumber.this::format).orElse("");
            }

            @Override
            public Optional<Long> parse(String text) throws ParseException {
                return text.isBlank() ? Optional.empty() : Optional.of(WholeNumber.this.parse(text));
            }

            @Override
            public Optional<BiFunction<Optional<Long>, Integer, Optional<Long>>> stepper() {
                return Optional.of((value, by) ->
                        Optional.of(value.map(old -> step(old, by)).orElse(usual)));
            }
        };
    }

    private long step(long value, int by) {
        return Math.max(min, Math.min(max, value + by));
    }

    private ParseException refusal(String range) {
        // A limit that no designer will meet would only hide the one that matters.
        String words = max > Integer.MAX_VALUE
                ? "a whole number from " + min + ", of up to "
                        + (Long.toString(max).length() - 1) + " digits"
                : String.format(Locale.ENGLISH, range, min, max);
        return new ParseException(subject + " must be " + words + ".", 0);
    }
}
