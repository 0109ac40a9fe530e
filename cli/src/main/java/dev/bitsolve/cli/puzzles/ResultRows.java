package dev.bitsolve.cli.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.bitsolve.files.Entry;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.TaskName;
import dev.bitsolve.schemas.internal.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rows of {@code --out}: CSV with these of the reply's fields, or JSON Lines with them all.
 *
 * @param namesFiles whether several files are read, so that a line number is not enough
 * @param piped whether the input can be recognised only by its puzzles, as they come
 */
public record ResultRows(boolean csv, List<String> fields, boolean namesFiles, boolean piped) {
    private static final int BYTES_PER_SUDOKU_ROW = 200;
    private static final Pattern NUMBER = Pattern.compile("-\\d+");

    static List<String> fieldsOf(TaskName task) {
        return switch (task) {
            case RATE, EXPLAIN -> List.of("solution", "unique", "moves", "rating", "difficulty");
            case COUNT -> List.of("solution", "unique", "moves", "solutions", "exact");
            case CANDIDATES -> List.of("solution", "unique", "candidates");
            default -> List.of("solution", "unique", "moves");
        };
    }

    byte[] header() {
        List<String> names = new ArrayList<>(List.of("line", "id", "puzzle", "status"));
        names.addAll(fields);
        names.addAll(namesFiles ? List.of("file", "error") : List.of("error"));
        return (csv ? String.join(",", names) + "\n" : "").getBytes(UTF_8);
    }

    /** Stands for an entry in a sum that tells one input from another. */
    long hash(Entry entry) {
        long content = !piped
                ? 0
                : Arrays.hashCode(
                        entry instanceof Entry.Found found
                                ? found.request().toJson()
                                : ((Entry.Refused) entry)
                                        .reply()
                                        .with("text", ((Entry.Refused) entry).text())
                                        .toJson());
        return (2 * entry.line() + 1) * (2 * content + 1);
    }

    /** Gathers the rows of one chunk. */
    final class Writer {
        private final ByteArrayOutputStream bytes;

        private final CsvWriter table;
        private int entries;
        private long inputHash;

        Writer(int puzzles) {
            bytes = new ByteArrayOutputStream(puzzles * BYTES_PER_SUDOKU_ROW);
            table = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(bytes, UTF_8);
        }

        /** A whole file that is refused has no row. */
        void refused(Entry.Refused refused) {
            count(refused);
            if (refused.line() > 0) {
                add(refused, refused.text(), refused.reply());
            }
        }

        /** Each board of a batch has a row. */
        void answered(Entry.Found puzzle, Reply reply) {
            count(puzzle);
            List<Request> boards = puzzle.request().singles();
            for (int i = 0; i < boards.size(); i++) {
                add(
                        puzzle,
                        cellsOf(boards.get(i)),
                        reply.isBatch() ? reply.results().get(i).withId(reply.id()) : reply);
            }
        }

        private void count(Entry entry) {
            entries++;
            inputHash += hash(entry);
        }

        private void add(Entry place, String puzzle, Reply reply) {
            if (!csv) {
                Map<String, @Nullable Object> row = new LinkedHashMap<>(Map.of("line", place.line()));
                if (namesFiles) {
                    row.put("file", place.file());
                }
                row.putAll(reply.toMap());
                bytes.writeBytes(Json.write(row));
                bytes.write('\n');
                return;
            }
            List<String> row = new ArrayList<>(fields.size() + 6);
            row.add(Long.toString(place.line()));
            row.add(reply.id() == null ? "" : asText(reply.id().text()));
            row.add(asText(puzzle));
            row.add(reply.status().wireName());
            fields.forEach(field -> row.add(plain(reply.get(field))));
            if (namesFiles) {
                row.add(asText(place.file()));
            }
            row.add(reply.problem()
                    .map(problem -> problem.code() + ": " + problem.message())
                    .orElse(""));
            table.writeRecord(row);
        }

        void appendTo(ResultFile file, int errors) throws IOException {
            table.flush();
            file.append(bytes.toByteArray(), entries, inputHash, errors);
        }
    }

    /** The items of a list, such as the rows of candidates, stand one after the other with spaces between. */
    private static String plain(@Nullable Object value) {
        if (value instanceof String || value instanceof Boolean || !(value instanceof List<?> items)) {
            // A failed test for an interface is slow, so the commonest values are told by their class.
            return Objects.toString(value, "");
        }
        return items.stream().map(ResultRows::plain).collect(Collectors.joining(" "));
    }

    /** The cells, with {@code /} between a board's rows. Nothing for an order, or for a board that cannot be read. */
    private static String cellsOf(Request request) {
        try {
            Puzzle puzzle = request.puzzle();
            return request.task() == TaskName.GENERATE
                    ? ""
                    : puzzle instanceof Puzzle.Flip flip
                            ? String.join("/", flip.board().toRows(flip.type()))
                            : ((Puzzle.Sudoku) puzzle).cells();
        } catch (InvalidRequestException refusedInItsRow) {
            return "";
        }
    }

    /** A spreadsheet runs a cell that begins with one of these signs as a formula, unless an apostrophe comes first. */
    private static String asText(String text) {
        boolean formula = !text.isBlank() && "=+-@".indexOf(text.stripLeading().charAt(0)) >= 0;
        return formula && !NUMBER.matcher(text).matches() ? "'" + text : text;
    }
}
