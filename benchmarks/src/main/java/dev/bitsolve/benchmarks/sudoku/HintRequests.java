package dev.bitsolve.benchmarks.sudoku;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.answers.Budget;
import dev.bitsolve.schemas.Candidate;
import dev.bitsolve.schemas.Difficulty;
import dev.bitsolve.schemas.GenerateReply;
import dev.bitsolve.schemas.HintReply;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.TaskReply;
import dev.bitsolve.schemas.TaskRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** What players who keep no marks ask of {@code hint}. */
public final class HintRequests {
    private HintRequests() {}

    /** Every position of so many games of each of these classes, played by hints from the givens, in random order. */
    public static List<byte[]> of(int each, SudokuRules rules, Difficulty... classes) {
        Answerer answerer = new Answerer(Budget.FULL);
        List<byte[]> requests = new ArrayList<>();
        for (int game = 0; game < each * classes.length; game++) {
            var order = TaskRequest.generate(PuzzleType.SUDOKU, game % each).withDifficulty(classes[game / each]);
            GenerateReply made = ask(answerer, order.withRules(rules));
            StringBuilder entries = new StringBuilder(made.board());
            while (entries.indexOf(".") >= 0) {
                TaskRequest<HintReply> hint = TaskRequest.hint(made.puzzle()).withEntries(entries.toString());
                requests.add(hint.toJson());
                Candidate placed =
                        ask(answerer, hint).step().orElseThrow().place().get(0);
                entries.setCharAt(9 * placed.row() + placed.column(), (char) ('0' + placed.digit()));
            }
        }
        Collections.shuffle(requests, new Random(1));
        return requests;
    }

    private static <R extends TaskReply> R ask(Answerer answerer, TaskRequest<R> request) {
        return request.readReply(
                answerer.answerJson(List.of(request.toJson())).get(0).json());
    }
}
