package dev.gemwright.editor.export.page;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What a tester is told of a level, each the first time that it comes up: how to move, its rules, its pieces and its boosters. */
final class Lessons {
    private Lessons() {}

    static List<Legend.Entry> of(Level level, Legend legend, Art art) {
        BoardConfig config = level.config();
        Drawing gem = art.gem(config.dealtColors().get(0));
        List<Legend.Entry> lessons = new ArrayList<>(List.of(new Legend.Entry("How to play", howToMatch(config), gem)));
        if (config.merge() != null) {
            lessons.add(
                    new Legend.Entry("Merging", "Blocks that match become a higher tier, instead of vanishing.", gem));
        }
        if (config.timeLimit() != null) {
            lessons.add(new Legend.Entry(
                    "The clock",
                    "Your time starts with your first move. Make as many moves as you can.",
                    Drawing.EMPTY));
        }
        if (!config.autoTick()) {
            lessons.add(new Legend.Entry(
                    "End turn",
                    "Belts move, and pieces spread and count down, only when you press End turn. It costs no move.",
                    Drawing.EMPTY));
        }
        lessons.addAll(legend.entries());
        for (Booster booster : level.boosters()) {
            lessons.add(new Legend.Entry(
                    Captions.of(booster.action()),
                    "A booster, which costs no move. " + legend.sentence(booster.action()),
                    art.action(booster.action())));
        }
        return lessons;
    }

    private static String howToMatch(BoardConfig config) {
        String move = switch (config.preset()) {
            case COLLAPSE -> "Tap a group of " + config.minGroup() + " or more blocks of one colour that touch.";
            case CHAIN ->
                "Draw a line through " + config.chain().minLength() + " or more blocks of one colour"
                        + (config.chain().adjacency() == 8 ? ", diagonally too." : ".");
            case MATCH3 ->
                Wording.capital(config.controls().stream()
                                .sorted()
                                .map(control -> switch (control) {
                                    case SWAP -> config.swapAnywhere() ? "swap any two blocks" : "swap two neighbours";
                                    case ROTATE -> "turn four blocks";
                                    case SHIFT -> "slide a row or a column";
                                })
                                .collect(Collectors.joining(", or "))
                        + " to line up three or more of one colour"
                        + (config.squareMatch() ? ", or four in a square." : "."));
        };
        return move + (config.goals().isEmpty() ? "" : " Bring every goal down to zero to win.");
    }
}
