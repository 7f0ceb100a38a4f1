package dev.gemwright.engine.check;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.Tutorial;

/** A tutorial that an edit has broken: the board refuses one of its moves, or the game is over before its end. */
final class BrokenTutorial {
    private BrokenTutorial() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        Tutorial tutorial = analysis.config.tutorial();
        if (tutorial.steps().isEmpty() || analysis.deal().board() == null) {
            return;
        }
        Board board = analysis.level.createBoard();
        for (int index = 0; index < tutorial.steps().size(); index++) {
            boolean over = board.outcome() != Outcome.PLAYING;
            if (over || !board.play(tutorial.steps().get(index).move()).valid()) {
                Tutorial kept = index == 0
                        ? Tutorial.NONE
                        : Tutorial.of(tutorial.seed(), tutorial.steps().subList(0, index));
                problems.error(
                        "broken-tutorial",
                        "Step " + (index + 1) + " of the tutorial "
                                + (over ? "comes after the end of the game" : "is no longer a valid move")
                                + ". Undo the edit that broke it, or record it again in Play.",
                        Fix.ofConfig(
                                index == 0 ? "Remove the tutorial" : "End the tutorial before that step",
                                config -> config.tutorial(kept)));
                return;
            }
        }
    }
}
