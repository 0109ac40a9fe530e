package dev.bitsolve.load;

import dev.bitsolve.schemas.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads the files that {@code --file} names. */
@FunctionalInterface
public interface PuzzleSource {
    /** Every puzzle of the file, in order, or a {@link Refusal} that names the place and the cause. */
    List<Request> read(Path file) throws IOException;
}
