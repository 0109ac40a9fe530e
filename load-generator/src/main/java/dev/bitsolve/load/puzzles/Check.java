package dev.bitsolve.load.puzzles;

import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Status;

/** Judges answers to one request. The costly work is done beforehand, so that it delays no reply. */
interface Check {
    Verdict judge(Answer answer);

    /** For a request that must be refused with this code. */
    static Check refusal(String code) {
        return answer -> answer instanceof Answer.Problem problem
                        && problem.status() == Status.INVALID
                        && problem.code().equals(code)
                ? Verdict.RIGHT
                : Verdict.wrong("it should be refused as " + code);
    }

    /** For an answer that is neither a solution of this type of puzzle nor {@code impossible}. */
    static Verdict noAnswer(Answer answer, boolean easyToSolve) {
        if (answer.status() == Status.GAVE_UP && !easyToSolve) {
            return Verdict.UNPROVED;
        }
        return Verdict.wrong(
                answer.status() == Status.SOLVED
                        ? "it answers another type of puzzle"
                        : "the status is " + answer.status().wireName());
    }
}
