package example;

import dev.bitsolve.client.BitsolveClient;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;

/** Solves one Sudoku twice: through Kafka with the client, and in this process with the engine. */
public final class Ask {
    private static final String BOARD =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    private Ask() {}

    public static void main(String[] args) {
        String servers = args.length > 0 ? args[0] : "localhost:9092";
        Reply reply;
        try (BitsolveClient client = BitsolveClient.builder(servers).build()) {
            reply = client.submit(Request.sudoku(BOARD)).join();
        }
        System.out.println(reply.answer());

        Outcome local = new SudokuSolver().solve(Grid.parse(BOARD), 1_000_000);
        if (!(reply.answer() instanceof Answer.Solution remote
                && local instanceof Outcome.Solved solved
                && solved.solution().equals(Grid.parse(remote.solution())))) {
            throw new AssertionError("the worker says " + reply + "; the engine says " + local);
        }
    }
}
