package dev.bitsolve.load.puzzles;

import dev.bitsolve.schemas.BitBoard;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.TaskName;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A named family of generated requests.
 *
 * @param pool how many different ones are made; a longer run repeats them
 */
record Kind(String name, int pool, Maker maker) {
    static final String SLOW = "slow";

    private static final Pattern SIZED = Pattern.compile("lights-out-(\\d{1,3})x(\\d{1,3})");
    private static final List<Kind> NAMED = List.of(
            drawn("flip", 4096, Draws::flip),
            drawn("lights-out", 1024, draws -> draws.lightsOut(5, 5)),
            drawn("lights-out-mixed", 512, Draws::anyRules),
            drawn("sudoku", 1024, Draws::anySudoku),
            drawn("sudoku-easy", 1024, Draws::easySudoku),
            drawn("sudoku-hard", 512, Draws::hardSudoku),
            GameSamples.kind(TaskName.GENERATE, 256),
            GameSamples.kind(TaskName.HINT, 256),
            GameSamples.kind(TaskName.CHECK, 256),
            GameSamples.kind(TaskName.COUNT, 256),
            GameSamples.kind(TaskName.RATE, 256),
            drawn("killer", 64, draws -> draws.variant(true)),
            drawn("jigsaw", 256, draws -> draws.variant(false)),
            drawn(SLOW, 4, Draws::slow),
            new Kind("invalid", BadRequests.COUNT, (kind, count, batch, seed) -> BadRequests.samples(kind)));

    interface Maker {
        /** Samples of at least {@code count} puzzles, of which the first ones do not depend on the count. */
        List<Sample> make(int kind, int count, int batch, long seed);
    }

    /** Throws {@link IllegalArgumentException} with the choices if there is no such kind. */
    static Kind named(String name) {
        Matcher sized = SIZED.matcher(name);
        if (sized.matches()) {
            BitBoard size = BitBoard.of(Integer.parseInt(sized.group(1)), Integer.parseInt(sized.group(2)));
            int pool = Math.max(4, 25_600 / Math.max(25, size.rows() * size.columns()));
            return drawn(name, pool, draws -> draws.lightsOut(size.rows(), size.columns()));
        }
        return NAMED.stream()
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no kind '" + name + "'; the kinds are "
                        + NAMED.stream().map(Kind::name).collect(Collectors.joining(", "))
                        + ", and lights-out with a size, such as lights-out-7x9"));
    }

    private static Kind drawn(String name, int pool, Function<Draws, Request> draw) {
        return new Kind(name, pool, (kind, count, batch, seed) -> {
            Draws draws = new Draws(seed);
            List<Request> requests = IntStream.range(0, count)
                    .mapToObj(id -> draw.apply(draws).withId(id))
                    .toList();
            // Each variant has rules of its own, which a batch cannot hold.
            int size = requests.get(0).rules().equals(SudokuRules.USUAL) ? batch : Workload.SINGLY;
            return new Samples()
                    .of(size == Workload.SINGLY ? requests : repeatedToFill(requests, size), size, request -> kind);
        });
    }

    private static List<Request> repeatedToFill(List<Request> requests, int batch) {
        int batches = (requests.size() + batch - 1) / batch;
        return IntStream.range(0, batches * batch)
                .mapToObj(i -> requests.get(i % requests.size()))
                .toList();
    }
}
