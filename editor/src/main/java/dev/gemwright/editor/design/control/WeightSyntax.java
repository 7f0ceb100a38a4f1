package dev.gemwright.editor.design.control;

import java.math.BigDecimal;
import java.text.ParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;

/** A weight: a number from 0, with or without decimals. */
public record WeightSyntax(String subject, int max) implements Syntax<Double> {
    public static final WeightSyntax WEIGHT = new WeightSyntax("A weight", 1_000_000);

    @Override
    public String format(Double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    @Override
    public Double parse(String text) throws ParseException {
        String digits = text.strip();
        if (!digits.matches("\\d+\\.?\\d*|\\.\\d+") || Double.parseDouble(digits) > max) {
            throw new ParseException(
                    String.format(Locale.ENGLISH, "%s must be a number from 0 to %,d, such as 1.5.", subject, max), 0);
        }
        return Double.valueOf(digits);
    }

    @Override
    public Optional<BiFunction<Double, Integer, Double>> stepper() {
        return Optional.of((value, by) -> {
            BigDecimal next = BigDecimal.valueOf(value).add(BigDecimal.valueOf(by));
            return Math.max(0, Math.min(max, next.doubleValue()));
        });
    }
}
