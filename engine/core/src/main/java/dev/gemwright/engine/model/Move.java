package dev.gemwright.engine.model;

import java.util.List;

/** One thing that a player does, as a replay stores it. More moves will be added. */
public sealed interface Move {
    /** The move's {@code type} in files. */
    String type();

    /** Swaps two blocks; {@code a} is the one that the player drags. */
    record Swap(XY a, XY b) implements Move {
        @Override
        public String type() {
            return "swap";
        }
    }

    /** Taps a special or a group. */
    record Tap(XY at) implements Move {
        @Override
        public String type() {
            return "tap";
        }
    }

    /** Draws a path; a loop's last cell repeats an earlier one. */
    record Path(List<XY> cells) implements Move {
        /** Copies the cells. */
        public Path {
            cells = List.copyOf(cells);
        }

        @Override
        public String type() {
            return "path";
        }
    }

    /** Turns the 2x2 square whose top-left cell is {@code at}. */
    record Rotate(XY at, Rotation dir) implements Move {
        @Override
        public String type() {
            return "rotate";
        }
    }

    /** Slides a row to the right, or to the left if {@code by} is negative, wrapping round. */
    record ShiftRow(int row, int by) implements Move {
        @Override
        public String type() {
            return "shiftRow";
        }
    }

    /** Slides a column down, or up if {@code by} is negative, wrapping round. */
    record ShiftColumn(int col, int by) implements Move {
        @Override
        public String type() {
            return "shiftColumn";
        }
    }

    /** Applies an aimed action, such as a booster. */
    record Apply(Action action) implements Move {
        @Override
        public String type() {
            return "action";
        }
    }

    /** Runs the turn tick, in which belts move and pieces spread or count down. */
    record EndTurn() implements Move {
        @Override
        public String type() {
            return "endTurn";
        }
    }

    /** Reports the time that has passed, for a level with a time limit. */
    record Elapse(int millis) implements Move {
        @Override
        public String type() {
            return "elapse";
        }
    }

    /** Grants extra time. */
    record AddSeconds(int seconds) implements Move {
        @Override
        public String type() {
            return "addSeconds";
        }
    }

    /** Grants extra moves. */
    record AddMoves(int count) implements Move {
        @Override
        public String type() {
            return "addMoves";
        }
    }
}
