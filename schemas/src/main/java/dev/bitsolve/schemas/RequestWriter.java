package dev.bitsolve.schemas;

import tools.jackson.core.JsonGenerator;

/** Turns a {@link Request} into a record's value, leaving out defaults. One per thread. */
public final class RequestWriter {
    private final RecordGenerator generator = new RecordGenerator();

    public byte[] write(Request request) {
        return generator.writeObject(request, RequestWriter::writeFields);
    }

    private static void writeFields(JsonGenerator json, Request request) {
        Json.writeId(json, request.id());
        json.writeStringProperty("type", request.puzzle().type().wireName());
        json.writeName("board");
        if (request.puzzle() instanceof Puzzle.Sudoku sudoku) {
            json.writeString(sudoku.cells());
        } else if (request.puzzle() instanceof Puzzle.Flip flip) {
            Json.writeStrings(json, flip.board().toRows(flip.type()));
            writeOptions(json, flip);
        }
        if (request.task() != Task.SOLVE) {
            json.writeStringProperty("task", request.task().wireName());
        }
        if (!request.methods().isEmpty()) {
            json.writeName("methods");
            Json.writeStrings(json, request.methods());
        }
    }

    private static void writeOptions(JsonGenerator json, Puzzle.Flip flip) {
        if (flip.target() instanceof BitBoard goal) {
            json.writeName("target");
            Json.writeStrings(json, goal.toRows(flip.type()));
        } else if (flip.target() instanceof Target.Named name
                && name != Target.Named.of(flip.type()).get(0)) {
            json.writeStringProperty("target", name.wireName());
        }
        if (flip.neighbours() != Neighbours.PLUS) {
            json.writeStringProperty("neighbours", flip.neighbours().wireName());
        }
        if (flip.wrap()) {
            json.writeBooleanProperty("wrap", true);
        }
    }
}
