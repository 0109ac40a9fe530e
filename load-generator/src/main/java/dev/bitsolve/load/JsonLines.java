package dev.bitsolve.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.command.Refusal;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.RequestReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A file with one request on each line that is not blank. */
final class JsonLines implements PuzzleSource {
    @Override
    public List<Request> read(Path file) throws IOException {
        RequestReader reader = new RequestReader();
        List<Request> requests = new ArrayList<>();
        try (BufferedReader lines = Files.newBufferedReader(file)) {
            int number = 1;
            for (String line; (line = lines.readLine()) != null; number++) {
                try {
                    String json = line.replaceFirst("^\uFEFF", "");
                    if (!json.isBlank()) {
                        requests.add(reader.read(json.getBytes(UTF_8)));
                    }
                } catch (InvalidRequestException e) {
                    throw new Refusal(file + ", line " + number + ": " + e.getMessage()
                            + " (this program reads JSON Lines; 'bitsolve load' reads the other formats)");
                }
            }
        }
        return requests;
    }
}
