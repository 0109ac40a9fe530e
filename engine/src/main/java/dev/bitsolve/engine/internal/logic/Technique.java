package dev.bitsolve.engine.internal.logic;

/**
 * A rung of the ladder. It keeps no state, so every thread shares it. Ratings here are in tenths: 42 is 4.2.
 *
 * @param rating that of its easiest steps
 * @param viesWithEarlier whether it is asked even after an earlier rung has found a step, in case it has an easier one
 * @param assumesUniqueness whether the reasoning holds only for a puzzle with one solution
 */
record Technique(String name, int rating, Search search, boolean viesWithEarlier, boolean assumesUniqueness) {
    /** A way to find steps. */
    interface Search {
        /**
         * Reports the steps that the position allows, in a fixed order, and may stop once {@code finds} wants no more.
         * A step's reason is put into words later, so it must not read the position.
         */
        void search(Position position, Finds finds);
    }

    Technique(String name, int rating, Search search) {
        this(name, rating, search, false, false);
    }

    Technique vying() {
        return new Technique(name, rating, search, true, assumesUniqueness);
    }

    Technique assumingUniqueness() {
        return new Technique(name, rating, search, viesWithEarlier, true);
    }
}
