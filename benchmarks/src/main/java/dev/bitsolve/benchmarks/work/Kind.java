package dev.bitsolve.benchmarks.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.benchmarks.sudoku.HintRequests;
import dev.bitsolve.engine.flip.Neighbours;
import dev.bitsolve.engine.flip.Rules;
import dev.bitsolve.engine.internal.flip.FlipGenerator;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import dev.bitsolve.schemas.BitBoard;
import dev.bitsolve.schemas.Cage;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Difficulty;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.TaskRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded requests of one type, task and size, and the number of boards in them. */
record Kind(String name, List<byte[]> values, int boards) {
    private static final String EASY =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String HARD =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    /** Small boards come in batches: alone, each is charged for a set-up that the worker has nearly always cached. */
    static List<Kind> all() {
        List<Kind> kinds = new ArrayList<>();
        kinds.add(singly("flip solve 4x4", fields("flip", "solve"), 1000, flipBoards()));
        kinds.add(batch("flip solve 4x4", fields("flip", "solve"), 1000, flipBoards()));
        kinds.add(batch("flip explain 4x4", fields("flip", "explain"), 500, flipBoards()));
        kinds.add(batch("flip compare 4x4", fields("flip", "compare"), 20, flipBoards()));
        for (int side : new int[] {5, 10, 19, 30, 100, 256}) {
            int count = Math.max(1, Math.min(1000, 150_000 / side / side));
            kinds.add(lights("solve", side, Neighbours.PLUS, side == 30 ? 4 : count));
        }
        kinds.add(lights("solve", 39, Neighbours.PLUS, 1));
        kinds.add(lights("solve", 61, Neighbours.PLUS, 1));
        kinds.add(lights("solve", 20, Neighbours.KING, 4));
        kinds.add(lights("solve", 21, Neighbours.DIAGONAL, 20));
        kinds.add(lights("solve", 21, Neighbours.ROW_COLUMN, 1));
        kinds.add(lights("explain", 10, Neighbours.PLUS, 50));
        kinds.add(lights("explain", 100, Neighbours.PLUS, 15));
        kinds.add(lights("compare", 5, Neighbours.PLUS, 1));
        kinds.add(lights("compare", 16, Neighbours.PLUS, 4));
        for (String task : List.of("solve", "explain", "compare")) {
            boolean solve = task.equals("solve");
            kinds.add(batch("sudoku " + task + " 9x9 easy", fields("sudoku", task), solve ? 1000 : 20, () -> EASY));
            kinds.add(batch("sudoku " + task + " 9x9 hard", fields("sudoku", task), solve ? 200 : 1, () -> HARD));
        }
        kinds.add(singly("sudoku solve 9x9 easy", fields("sudoku", "solve"), 1000, () -> EASY));
        kinds.add(batch("sudoku solve 9x9 blank", fields("sudoku", "solve"), 200, () -> ".".repeat(81)));
        for (int side : new int[] {4, 6, 16, 25}) {
            for (int percent : new int[] {0, 45, 80}) {
                String name = "sudoku solve %dx%d, %d%% given".formatted(side, side, percent);
                kinds.add(singly(name, fields("sudoku", "solve"), side < 9 ? 100 : 2, grids(side, percent)));
            }
        }
        kinds.addAll(variants());
        kinds.addAll(gameTasks());
        kinds.add(singly("bad board", fields("flip", "solve"), 100, () -> "bx"));
        kinds.add(batch("bad board", fields("flip", "solve"), 1000, () -> "bx"));
        return kinds;
    }

    /** Everyday variants, and the most laboured that the limits allow. */
    private static List<Kind> variants() {
        SudokuRules diagonals = SudokuRules.builder().diagonals(true).build();
        return List.of(
                blank("9x9 diagonal", 9, diagonals),
                blank("25x25 diagonal", 25, diagonals),
                caged(9, 15, 5),
                caged(9, 1000, 4),
                caged(16, 100, 8),
                caged(25, 1000, 12),
                caged(25, 1000, 25),
                generated("sudoku", "cages:'random'", 20),
                generated("sudoku", "regions:'random'", 20),
                generated("sudoku", "size:25,cages:'random'", 1),
                generated("sudoku", "size:23,regions:'random'", 1));
    }

    private static Kind blank(String name, int side, SudokuRules rules) {
        Request blank = Request.sudoku(".".repeat(side * side)).withRules(rules);
        return new Kind(
                "variant count " + name,
                List.of(TaskRequest.count(blank).withLimit(1_000_000).toJson()),
                1);
    }

    /** Scattered cages that may overlap. One full grid meets them all, so no search ends at once. */
    private static Kind caged(int side, int count, int size) {
        int[] digits =
                fullGrid(side).chars().map(digit -> Character.digit(digit, 36)).toArray();
        Random random = new Random(side);
        SudokuRules.Builder rules = SudokuRules.builder();
        for (int cage = 0; cage < count; cage++) {
            Map<Integer, Cell> byDigit = new LinkedHashMap<>();
            while (byDigit.size() < size) {
                int cell = random.nextInt(digits.length);
                byDigit.putIfAbsent(digits[cell], new Cell(cell / side, cell % side));
            }
            int sum = byDigit.keySet().stream().mapToInt(digit -> digit).sum();
            rules.cage(Cage.of(sum, byDigit.values().toArray(Cell[]::new)));
        }
        return blank("%dx%d, %d cages of %d".formatted(side, side, count, size), side, rules.build());
    }

    private static List<Kind> gameTasks() {
        List<Kind> kinds = new ArrayList<>();
        for (String order :
                List.of("difficulty:'easy'", "difficulty:'hard'", "difficulty:'diabolical'", "size:6", "size:16")) {
            kinds.add(generated("sudoku", order, order.equals("size:16") ? 1 : 10));
        }
        kinds.add(generated("flip", "moves:4", 100));
        kinds.add(generated("lights-out", "moves:12", 100));
        kinds.add(generated("lights-out", "size:[30,30]", 4));
        List<byte[]> hints = HintRequests.of(1, SudokuRules.USUAL, Difficulty.values());
        kinds.add(new Kind("sudoku hint, singly", hints, hints.size()));
        kinds.add(singly("sudoku check", fields("sudoku", "check") + ",\"entries\":\"" + EASY + '"', 200, () -> EASY));
        kinds.add(batch("sudoku rate easy", fields("sudoku", "rate"), 100, () -> EASY));
        kinds.add(batch("sudoku rate hard", fields("sudoku", "rate"), 1, () -> HARD));
        for (int side : new int[] {6, 9, 16}) {
            kinds.add(singly(
                    "sudoku count %dx%d, 30%% given".formatted(side, side),
                    fields("sudoku", "count"),
                    side < 16 ? 10 : 1,
                    grids(side, 30)));
        }
        kinds.add(batch("flip hint 4x4", fields("flip", "hint"), 500, flipBoards()));
        kinds.add(lights("count", 5, Neighbours.PLUS, 500));
        return kinds;
    }

    private static Kind generated(String type, String order, int count) {
        String field = order.replaceAll("([a-z]+):", "'$1':").replace('\'', '"');
        List<byte[]> values = IntStream.range(0, count)
                .mapToObj(seed -> request(seed, fields(type, "generate"), "\"seed\":" + seed + "," + field))
                .toList();
        return new Kind(type + " generate " + order, values, count);
    }

    private static Supplier<String> flipBoards() {
        FlipGenerator generator = new FlipGenerator(4);
        return () -> String.join("", BitBoard.of(4, 4, generator.solvable4x4()).toRows(PuzzleType.FLIP));
    }

    private static Kind lights(String task, int side, Neighbours neighbours, int count) {
        FlipGenerator generator = new FlipGenerator(side);
        String rule = neighbours.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return batch(
                "lights-out %s %dx%d %s".formatted(task, side, side, rule),
                fields("lights-out", task) + ",\"neighbours\":\"" + rule + '"',
                count,
                () -> generator
                        .scrambled(side, side, new Rules(neighbours, false))
                        .toString());
    }

    private static String fullGrid(int side) {
        Outcome full = new SudokuSolver().solve(Grid.parse(".".repeat(side * side)), Long.MAX_VALUE);
        return ((Outcome.Solved) full).solution().toString();
    }

    private static Supplier<String> grids(int side, int percentGiven) {
        String solution = fullGrid(side);
        Random random = new Random(side);
        return () -> solution.chars()
                .mapToObj(digit -> random.nextInt(100) < percentGiven ? Character.toString(digit) : ".")
                .collect(Collectors.joining());
    }

    private static Kind singly(String name, String fields, int count, Supplier<String> boards) {
        List<byte[]> values = IntStream.range(0, count)
                .mapToObj(id -> request(id, fields, "\"board\":\"" + boards.get() + '"'))
                .toList();
        return new Kind(name + ", singly", values, count);
    }

    private static Kind batch(String name, String fields, int count, Supplier<String> boards) {
        String field =
                Stream.generate(boards).limit(count).collect(Collectors.joining("\",\"", "\"boards\":[\"", "\"]"));
        return new Kind(name, List.of(request(0, fields, field)), count);
    }

    private static String fields(String type, String task) {
        return "\"type\":\"%s\",\"task\":\"%s\"".formatted(type, task);
    }

    private static byte[] request(int id, String fields, String boardField) {
        return "{\"id\":%d,%s,%s}".formatted(id, fields, boardField).getBytes(UTF_8);
    }
}
