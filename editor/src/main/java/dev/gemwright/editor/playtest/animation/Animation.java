package dev.gemwright.editor.playtest.animation;

import dev.gemwright.editor.playtest.session.PlayedMove;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Scoring;
import java.util.List;

/** Frames as a function of the seconds since the start. Asking in rising order is the fastest. */
public final class Animation {
    /** Seconds at the written pace. After them the pace keeps rising, so that no cascade outstays its welcome. */
    private static final double PATIENCE = 3;

    private static final double HURRY = 0.6;

    private final BoardSnapshot start;
    private final List<Script.Cue> cues;
    private final double lastBeat;
    private final double settled;
    private final double duration;
    private Stage stage;
    private int played;
    private double shown;

    Animation(BoardSnapshot start, List<Script.Cue> cues, double settled, double end) {
        this.start = start;
        this.cues = cues;
        lastBeat = settled;
        this.settled = toSeconds(settled);
        duration = this.settled + (end - lastBeat);
        stage = new Stage(start);
    }

    /** A move, valid or not, with the points that this scoring gives. */
    public static Animation of(PlayedMove turn, Scoring scoring) {
        return new Choreographer(turn, scoring).write();
    }

    /** The board at rest in the middle of a move, after this many of its steps. */
    public static Frame after(PlayedMove turn, Scoring scoring, int steps) {
        return new Choreographer(turn, scoring).after(steps);
    }

    /** A new board's blocks arrive. */
    public static Animation deal(BoardSnapshot board) {
        return Transitions.deal(board);
    }

    /** One board of a game turns into another, as on undo. */
    public static Animation between(BoardSnapshot from, BoardSnapshot to) {
        return Transitions.between(from, to);
    }

    /** The seconds until the last spark has gone. */
    public double duration() {
        return duration;
    }

    /** The seconds until every block is in its place and the numbers are final. */
    public double settled() {
        return settled;
    }

    public Frame at(double seconds) {
        double time = seconds >= duration ? Double.POSITIVE_INFINITY : toScriptTime(seconds);
        if (time < shown) {
            stage = new Stage(start);
            played = 0;
        }
        shown = time;
        while (played < cues.size() && cues.get(played).time() <= time) {
            cues.get(played++).action().accept(stage);
        }
        return stage.frame(time);
    }

    private double toScriptTime(double seconds) {
        if (seconds > settled) {
            // Nobody waits for the last sparks or a celebration, so they keep their own pace.
            return lastBeat + (seconds - settled);
        }
        return seconds <= PATIENCE ? seconds : PATIENCE + Math.expm1(HURRY * (seconds - PATIENCE)) / HURRY;
    }

    private static double toSeconds(double time) {
        return time <= PATIENCE ? time : PATIENCE + Math.log1p(HURRY * (time - PATIENCE)) / HURRY;
    }
}
