package dev.bitsolve.cli.compare;

import dev.bitsolve.schemas.PuzzleType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the methods made of one puzzle. {@code techniques} is empty unless those of a Sudoku {@code ladder} were counted. */
record PuzzleTrials(PuzzleType type, List<Trial> methods, String ladder, List<Trial> techniques) {
    /** What one method or technique adds to the columns of its row. */
    record Trial(String name, Map<Column, Long> values) {
        /**
         * Steps are taken from finished runs only: a method that gives in early takes few.
         *
         * @param ending the engine's name for how the run ended, which is also that of a column
         * @param guesses null unless the method is a search
         */
        static Trial ofMethod(String name, Enum<?> ending, long steps, @Nullable Long guesses, long nanos) {
            Column end = Column.valueOf(ending.name());
            Map<Column, Long> values = new EnumMap<>(Map.of(end, 1L, Column.SHARE, end == Column.SOLVED ? 100L : 0L));
            if (end != Column.UNSUPPORTED) {
                values.put(Column.TIME, nanos);
            }
            if (end == Column.SOLVED || end == Column.IMPOSSIBLE) {
                values.put(end == Column.SOLVED ? Column.MEDIAN : Column.MEDIAN_TO_REFUTE, steps);
                values.put(end == Column.SOLVED ? Column.WORST : Column.WORST_TO_REFUTE, steps);
                values.putAll(
                        guesses == null
                                ? Map.of()
                                : Map.of(Column.MEAN_GUESSES, guesses, Column.WORST_GUESSES, guesses));
            }
            return new Trial(name, values);
        }

        /**
         * @param hardest whether the ladder solved the puzzle, and this technique took the hardest step
         * @param needed whether the ladder solved the puzzle, and is stuck with this technique left out
         */
        static Trial ofTechnique(String name, long fired, boolean hardest, boolean needed) {
            return new Trial(
                    name,
                    Map.of(
                            Column.FIRED,
                            fired,
                            Column.FIRED_IN,
                            Math.min(fired, 1),
                            Column.HARDEST,
                            hardest ? 1L : 0L,
                            Column.NEEDED,
                            needed ? 1L : 0L));
        }
    }
}
