package dev.bitsolve.files;

/** Why some rows are no puzzle, and the row to look at. */
final class Misfit extends RuntimeException {
    private final long line;

    Misfit(Row row, String cause) {
        super(cause, null, false, false);
        line = row.line();
    }

    long line() {
        return line;
    }
}
