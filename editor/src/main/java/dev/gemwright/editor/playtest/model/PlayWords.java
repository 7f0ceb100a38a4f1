package dev.gemwright.editor.playtest.model;

import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.playtest.journal.Phrases;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the playtest says, in designers' words. */
public final class PlayWords {
    private static final Pattern LIST_ITEM = Pattern.compile("(cells|goals)\\[(\\d+)].*");

    private PlayWords() {}

    static String refusal(BoardException problem, Level level) {
        if (problem.field().equals("deal")) {
            return Wording.capital(problem.reason())
                    + ".\nTry opening up the board, freeing some blocks or changing the number of colours.";
        }
        return subject(problem.field(), level) + ": " + problem.reason() + ".";
    }

    /** Why a finished game ended as it did. */
    public static String ending(PlaySession session) {
        BoardSnapshot board = session.state();
        LossReason reason = board.lossReason();
        Integer left = board.movesLeft();
        if (reason == null) {
            long points = session.winBonus();
            Integer millis = board.millisLeft();
            String spare = left != null
                    ? ", with " + Wording.number(left) + " to spare"
                    : millis != null ? ", with " + Wording.counted(millis / 1000, "second") + " to spare" : "";
            return "Every goal done in " + Wording.counted(board.moveCount(), "move") + spare + "."
                    + (points == 0 ? "" : " Win bonus: +" + Wording.number(points) + ".");
        }
        return Phrases.loss(reason) + ".";
    }

    private static String subject(String field, Level level) {
        Matcher item = LIST_ITEM.matcher(field);
        if (!item.matches()) {
            return Captions.spaced(
                    field.replaceAll("(?<=[a-z])(?=[A-Z])|\\.", " ").toLowerCase(Locale.ROOT));
        }
        int index = Integer.parseInt(item.group(2));
        if (item.group(1).equals("goals")) {
            return "Goal " + (index + 1);
        }
        return index < level.cells().size() ? "Cell " + level.cells().get(index).at() : "A cell";
    }
}
