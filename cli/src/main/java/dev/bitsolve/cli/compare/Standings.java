package dev.bitsolve.cli.compare;

import dev.bitsolve.schemas.PuzzleType;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;

/** The results so far for one type of puzzle. */
final class Standings {
    final PuzzleType type;
    final ScoreTable methods = new ScoreTable("method", Column.SOLVED, Column.TIME);
    final ScoreTable techniques = new ScoreTable("technique", Column.FIRED, Column.NEEDED);

    /** The ladders whose techniques were counted: more than one only if requests name their own methods. */
    final Set<String> studied = new LinkedHashSet<>();

    private long puzzles;

    Standings(PuzzleType type) {
        this.type = type;
    }

    void add(PuzzleTrials result) {
        puzzles++;
        result.methods().forEach(methods::add);
        result.techniques().forEach(techniques::add);
        if (!result.techniques().isEmpty()) {
            studied.add(result.ladder());
        }
    }

    long puzzles() {
        return puzzles;
    }

    String title() {
        String name = switch (type) {
            case SUDOKU -> "Sudoku";
            case FLIP -> "Flip Game";
            case LIGHTS_OUT -> "Lights Out";
        };
        return String.format(Locale.ROOT, "%s: %,d %s", name, puzzles, puzzles == 1 ? "puzzle" : "puzzles");
    }

    String methodsNote() {
        return type == PuzzleType.SUDOKU
                ? "Steps are deductions and guesses (for basic, passes and placements), over the puzzles that the method solved."
                : "Steps are states visited. Each time is the method's alone.";
    }

    String techniquesTitle() {
        return "Techniques of the ladder \"" + String.join("\" and \"", studied) + "\"";
    }

    String techniquesNote() {
        int unused = techniques.rows().size() - fired().rows().size();
        return "\"Stuck without it\" counts the puzzles that this ladder solves, but not with that one technique left out."
                + (unused == 0 ? "" : " Never fired, and not shown: " + unused + ".");
    }

    ScoreTable fired() {
        return techniques.where(Column.FIRED);
    }
}
