package dev.bitsolve.schemas;

import java.util.List;

/** What a flip or Lights Out board should become: one colour, or a given board. */
public sealed interface Target permits Target.Named, BitBoard {
    /** White and off are all 0; black and on are all 1. */
    enum Named implements Target, Choice {
        EITHER,
        WHITE,
        BLACK,
        OFF,
        ON;

        private static final List<Named> OF_FLIP = List.of(EITHER, WHITE, BLACK);
        private static final List<Named> OF_LIGHTS_OUT = List.of(OFF, ON, EITHER);

        /** The names that this type of puzzle accepts, its default first. */
        public static List<Named> of(PuzzleType type) {
            return type == PuzzleType.FLIP ? OF_FLIP : OF_LIGHTS_OUT;
        }
    }
}
