package com.example.game;

import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Places as on a chessboard, with {@code a1} at the top left, and the moves that are typed with them. */
final class Notation {
    /** A name for each of the 64 columns that a board can have. */
    private static final String COLUMNS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!$%&+-/:<=>?";

    private static final Pattern PLACE = Pattern.compile(" +(\\S)(\\d{1,2})");
    private static final Pattern MOVE = Pattern.compile("[a-z]+(" + PLACE.pattern() + ")++");

    private Notation() {}

    static char column(int x) {
        return COLUMNS.charAt(x);
    }

    static Optional<Move> move(String line) {
        if (!MOVE.matcher(line).matches()) {
            return Optional.empty();
        }
        List<XY> places = PLACE.matcher(line)
                .results()
                .map(place -> new XY(COLUMNS.indexOf(place.group(1)), Integer.parseInt(place.group(2)) - 1))
                .toList();
        return Optional.ofNullable(
                switch (line.substring(0, line.indexOf(' '))) {
                    case "swap" -> places.size() == 2 ? new Move.Swap(places.get(0), places.get(1)) : null;
                    case "tap" -> places.size() == 1 ? new Move.Tap(places.get(0)) : null;
                    case "path" -> new Move.Path(places);
                    default -> null;
                });
    }
}
