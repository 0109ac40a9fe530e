package dev.bitsolve.engine.flip;

import java.util.List;

/** What the board should look like after the presses. On is black, and off is white. */
public sealed interface Target {
    /** One definite board. */
    sealed interface Goal extends Target {
        /** The cells of {@code board} that must change. */
        Board change(Board board);

        @Override
        default List<Goal> goals() {
            return List.of(this);
        }
    }

    /** Every cell the same, given, colour. */
    enum Colour implements Goal {
        OFF,
        ON;

        @Override
        public Board change(Board board) {
            return this == OFF ? board : board.inverted();
        }
    }

    /** A given board, of the same size as the one to solve. */
    record Pattern(Board cells) implements Goal {
        @Override
        public Board change(Board board) {
            return board.xor(cells);
        }
    }

    /** Whichever colour takes fewer presses; on, if they take as many. */
    enum Either implements Target {
        COLOUR;

        private static final List<Goal> GOALS = List.of(Colour.ON, Colour.OFF);

        @Override
        public List<Goal> goals() {
            return GOALS;
        }
    }

    /** The goals to try, in order of preference. */
    List<Goal> goals();
}
