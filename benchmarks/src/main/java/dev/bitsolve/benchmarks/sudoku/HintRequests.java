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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What players who keep no marks ask of {@code hint}. */
public final class HintRequests {
    private HintRequests() {}

    /** Every position of so many games of each class, played by hints from the givens, in random order. */
    public static List<byte[]> ofGames(int each) {
        return of(Stream.of(Difficulty.values())
                .flatMap(difficulty -> orders(each, difficulty))
                .toList());
    }

    /** The same for so many medium killers. */
    public static List<byte[]> ofKillers(int games) {
        SudokuRules killer = SudokuRules.builder().randomCages().build();
        return of(orders(games, Difficulty.MEDIUM)
                .map(order -> order.withRules(killer))
                .toList());
    }

    private static Stream<TaskRequest<GenerateReply>> orders(int count, Difficulty difficulty) {
        return IntStream.range(0, count)
                .mapToObj(seed -> TaskRequest.generate(PuzzleType.SUDOKU, seed).withDifficulty(difficulty));
    }

    private static List<byte[]> of(List<TaskRequest<GenerateReply>> orders) {
        Answerer answerer = new Answerer(Budget.FULL);
        List<byte[]> requests = new ArrayList<>();
        for (TaskRequest<GenerateReply> order : orders) {
            GenerateReply made = ask(answerer, order);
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
