package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.presenter.session.PlayedMove;
import java.util.List;

/** Frames as a function of the seconds since the start. Asking in rising order is the fastest. */
public final class Animation {
    /** After this long the pace keeps rising, so that even the longest cascade ends soon. */
    private static final double NORMAL_PACE_SECONDS = 3;

    private static final double SPEED_UP = 0.6;

    private final BoardSnapshot start;
    private final List<Timeline.Event> events;
    private final double bonusStart;
    private final double settledUnhurried;
    private final double settled;
    private final double duration;
    private FrameBuilder builder;
    private int played;
    private double shown;

    Animation(BoardSnapshot start, List<Timeline.Event> events, double bonusStart, double settled, double end) {
        this.start = start;
        this.events = events;
        this.bonusStart = toSeconds(bonusStart);
        settledUnhurried = settled;
        this.settled = toSeconds(settled);
        duration = this.settled + (end - settledUnhurried);
        builder = new FrameBuilder(start);
    }

    /** A move, valid or not. */
    public static Animation of(PlayedMove turn) {
        return new MoveAnimator(turn).animate();
    }

    /** The board at rest in the middle of a move, after this many of its steps. */
    public static Frame after(PlayedMove turn, int steps) {
        return new MoveAnimator(turn).after(steps);
    }

    /** A new board's blocks arrive. */
    public static Animation deal(BoardSnapshot board) {
        return BoardTransitions.deal(board);
    }

    /** One board of a game turns into another, as on undo. */
    public static Animation between(BoardSnapshot from, BoardSnapshot to) {
        Timeline timeline = new Timeline(from);
        BoardTransitions.changeTo(timeline, to);
        return timeline.build();
    }

    /** The seconds until the last spark has gone. */
    public double duration() {
        return duration;
    }

    /** The seconds until the win bonus begins; infinite if there is none. */
    double bonusStart() {
        return bonusStart;
    }

    /** The seconds until every block is in its place and the numbers are final. */
    public double settled() {
        return settled;
    }

    public Frame at(double seconds) {
        double time = seconds >= duration ? Double.POSITIVE_INFINITY : toTimelineTime(seconds);
        if (time < shown) {
            builder = new FrameBuilder(start);
            played = 0;
        }
        shown = time;
        while (played < events.size() && events.get(played).time() <= time) {
            events.get(played++).action().accept(builder);
        }
        return builder.frame(time);
    }

    private double toTimelineTime(double seconds) {
        if (seconds > settled) {
            // Nobody waits for the last sparks or a celebration, so they keep their own pace.
            return settledUnhurried + (seconds - settled);
        }
        return seconds <= NORMAL_PACE_SECONDS
                ? seconds
                : NORMAL_PACE_SECONDS + Math.expm1(SPEED_UP * (seconds - NORMAL_PACE_SECONDS)) / SPEED_UP;
    }

    private static double toSeconds(double time) {
        return time <= NORMAL_PACE_SECONDS
                ? time
                : NORMAL_PACE_SECONDS + Math.log1p(SPEED_UP * (time - NORMAL_PACE_SECONDS)) / SPEED_UP;
    }
}
