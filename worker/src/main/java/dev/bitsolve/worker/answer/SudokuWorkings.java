package dev.bitsolve.worker.answer;

import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;

/** Answers {@code explain} and {@code compare} for Sudoku. */
final class SudokuWorkings {
    SudokuWorkings(Budget budget) {}

    Reply answer(Request request) {
        throw new InvalidRequestException(ErrorCodes.UNSUPPORTED, "only the task solve is served");
    }
}
