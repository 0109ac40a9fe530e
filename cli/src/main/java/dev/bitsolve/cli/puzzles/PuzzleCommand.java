package dev.bitsolve.cli.puzzles;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that reads or writes puzzles on the standard streams. */
public abstract class PuzzleCommand implements Callable<Integer> {
    protected Streams streams = Streams.standard();

    @Spec
    protected CommandSpec spec;

    /** This command, on other streams. */
    public final PuzzleCommand on(Streams other) {
        streams = other;
        return this;
    }

    protected final ParameterException wrongCall(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    final int fromOneTo(int most, String flag, int value) {
        if (value < 1 || value > most) {
            throw wrongCall(flag + " must be a number from 1 to " + most);
        }
        return value;
    }

    /** The reply that a worker would give. */
    static Reply answer(Answerer answerer, Request request) {
        return Reply.parse(answerer.answer(List.of(request)).get(0).json());
    }

    static String whyUnsolved(Reply reply) {
        return reply.problem().map(Answer.Problem::message).or(reply::reason).orElse("it has no solution");
    }
}
