package dev.bitsolve.cli.compare;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.answers.Budget;
import dev.bitsolve.answers.FlipRuns;
import dev.bitsolve.answers.Response;
import dev.bitsolve.cli.compare.PuzzleTrials.Trial;
import dev.bitsolve.engine.internal.flip.FlipComparison;
import dev.bitsolve.engine.internal.flip.FlipMethod;
import dev.bitsolve.engine.internal.logic.Procedure;
import dev.bitsolve.engine.internal.logic.Run;
import dev.bitsolve.engine.internal.logic.Step;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.internal.RequestFields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs and times each method on a puzzle, each with the full budget. One per thread. */
final class Contest {
    private static final List<Procedure> STANDARD = Procedure.standard();

    static {
        // Each method's first run loads its classes and builds its tables, which is no part of its time on a puzzle.
        FlipRuns untimed =
                new FlipRuns((Puzzle.Flip) Request.flip("bwwb/bbwb/bwwb/bwww").puzzle());
        Stream.of(FlipMethod.values()).forEach(untimed::run);
    }

    private final SudokuSolver solver = new SudokuSolver();
    private final Answerer answerer = new Answerer(Budget.FULL);

    private final boolean studyTechniques;

    Contest(boolean studyTechniques) {
        this.studyTechniques = studyTechniques;
    }

    /** The reply that a worker would give. */
    Response answer(Request request) {
        return answerer.answer(List.of(request)).get(0);
    }

    /** Throws an IllegalArgumentException, with a message for the user, if the puzzle or a method is refused. */
    PuzzleTrials run(Request request) {
        if (request.checked().puzzle() instanceof Puzzle.Sudoku sudoku) {
            if (!request.rules().areUsualFor(sudoku.side())
                    || request.options().find(RequestFields.CANDIDATES).isPresent()) {
                throw new IllegalArgumentException("compare takes plain puzzles; solve --json answers this request");
            }
            return sudoku(Grid.parse(sudoku.cells()), procedures(request.methods()));
        }
        FlipRuns runs = new FlipRuns((Puzzle.Flip) request.puzzle());
        List<Trial> trials = FlipRuns.methods(request.methods()).stream()
                .map(method -> flip(runs, method))
                .toList();
        return new PuzzleTrials(request.type(), trials, "", List.of());
    }

    private static Trial flip(FlipRuns runs, FlipMethod method) {
        long start = System.nanoTime();
        FlipComparison.Run run = runs.run(method);
        return Trial.ofMethod(method.label(), run.verdict(), run.steps(), null, System.nanoTime() - start);
    }

    /** The basic procedure is the baseline, so it always runs. */
    private static Collection<Procedure> procedures(List<String> names) {
        if (names.isEmpty()) {
            return STANDARD;
        }
        Map<String, Procedure> byName = new LinkedHashMap<>();
        Stream.concat(Stream.of("basic"), names.stream())
                .map(Procedure::named)
                .forEach(procedure -> byName.put(procedure.name(), procedure));
        return byName.values();
    }

    private PuzzleTrials sudoku(Grid grid, Collection<Procedure> procedures) {
        Outcome known = solver.solve(grid, Budget.FULL_UNITS);
        Procedure studied = procedures.stream()
                .filter(procedure -> studyTechniques && !procedure.isBasic() && !procedure.isSearch())
                .max(Comparator.comparingInt(procedure -> procedure.techniques().size()))
                .orElse(null);
        List<Trial> trials = new ArrayList<>();
        List<Trial> techniques = List.of();
        for (Procedure procedure : procedures) {
            long start = System.nanoTime();
            Run run = procedure.run(grid, known, Budget.FULL_UNITS);
            long nanos = System.nanoTime() - start;
            Long guesses = procedure.isSearch() ? run.effort().guesses() : null;
            trials.add(
                    Trial.ofMethod(procedure.name(), run.status(), run.effort().steps(), guesses, nanos));
            if (procedure.equals(studied)) {
                techniques = study(procedure, run, grid, known);
            }
        }
        return new PuzzleTrials(PuzzleType.SUDOKU, trials, studied == null ? "" : studied.name(), techniques);
    }

    /** Works the puzzle again without each technique that fired. Leaving out any other would change nothing. */
    private static List<Trial> study(Procedure ladder, Run run, Grid grid, Outcome known) {
        boolean solved = run.status() == Run.Status.SOLVED;
        Map<String, Integer> counts = run.counts();
        String hardest = run.steps().stream()
                .max(Comparator.comparingDouble(Step::rating))
                .map(Step::technique)
                .orElse("");
        List<Trial> uses = new ArrayList<>();
        for (String technique : ladder.techniques()) {
            int fired = counts.getOrDefault(technique, 0);
            boolean needed = solved
                    && fired > 0
                    && ladder.without(technique)
                                    .run(grid, known, Budget.FULL_UNITS)
                                    .status()
                            == Run.Status.STUCK;
            uses.add(Trial.ofTechnique(technique, fired, solved && technique.equals(hardest), needed));
        }
        return uses;
    }
}
