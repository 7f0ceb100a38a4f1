package dev.gemwright.engine.fields;

import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Tutorial;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.tree.Area;

/** A level's tutorial. Its places may lie off the board, so that a resized level still opens and the checks can say what broke. */
public final class TutorialFields {
    public static final ObjectType<TutorialStep> STEP =
            new ObjectType<>("TutorialStep", TutorialStep.of(new Move.EndTurn()));

    static {
        STEP.onBoard(step -> Area.ANYWHERE).checkedBy((path, step) -> {
            if (!Tutorial.canTeach(step.move())) {
                throw new BoardException(
                        path + ".move",
                        "must be a swap, a tap, a path, a rotation or a shift, not "
                                + step.move().type());
            }
        });
        STEP.field("move", MoveFields.MOVE, TutorialStep::move, TutorialStep::withMove)
                .about("The move to make: a swap, a tap, a path, a rotation or a shift.")
                .required();
        STEP.field("text", ScalarType.TEXT, TutorialStep::text, TutorialStep::withText)
                .about("The line to show.");
        STEP.field(
                        "cells",
                        ListType.of(PlaceFields.OFFSET, Limits.MAX_CELLS),
                        TutorialStep::cells,
                        TutorialStep::withCells)
                .about("The cells to highlight.");
    }

    public static final ObjectType<Tutorial> TUTORIAL = new ObjectType<>("Tutorial", Tutorial.NONE);

    static {
        TUTORIAL.field(
                        "seed",
                        WholeType.upTo(Limits.MAX_SEED),
                        Tutorial::seed,
                        (old, seed) -> Tutorial.of(seed, old.steps()))
                .about(
                        "The seed of the deal and of the steps' refills. The game's own seed takes over after the last step.");
        TUTORIAL.field(
                        "steps",
                        ListType.of(STEP, Limits.MAX_TUTORIAL_STEPS),
                        Tutorial::steps,
                        (old, steps) -> Tutorial.of(old.seed(), steps))
                .about("One for each of the opening moves.");
    }

    private TutorialFields() {}
}
