package dev.bitsolve.cli.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.command.OutputFile;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.files.PuzzleFiles;
import dev.bitsolve.schemas.Request;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntBiFunction;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that send the results to a file: a picocli mixin. */
public final class ResultOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "Write a row for each puzzle to this .csv or .jsonl file. Run again, it goes on where FILE ends.")
    private @Nullable Path out;

    @Option(names = "--overwrite", description = "Start --out afresh, whatever it holds.")
    private boolean overwrite;

    /** Runs a command's body, given how to print and, with {@code --out}, where. {@code asking} sets each task. */
    int run(
            Style printed,
            PuzzleFiles files,
            UnaryOperator<Request> asking,
            ToIntBiFunction<Style, @Nullable ResultFile> body) {
        if (out == null) {
            if (command.commandLine().getParseResult().hasMatchedOption("--overwrite")) {
                throw new ParameterException(command.commandLine(), "--overwrite needs --out");
            }
            return body.applyAsInt(printed, null);
        }
        String name = out.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".csv") && !name.endsWith(".jsonl")) {
            throw new ParameterException(command.commandLine(), "--out must name a .csv or a .jsonl file");
        }
        List<Path> inputs = files.paths();
        if (inputs.stream().anyMatch(new OutputFile("--out", out)::isSameAs)) {
            throw new Refusal("--out would replace the puzzles in " + out);
        }
        boolean piped = inputs.stream().anyMatch(input -> !Files.isRegularFile(input));
        // What it makes of any one shows its task, and the flags that change a result.
        Request asked = asking.apply(Request.sudoku(".".repeat(16)));
        ResultRows rows =
                new ResultRows(name.endsWith(".csv"), ResultRows.fieldsOf(asked.task()), inputs.size() > 1, piped);
        String options = String.join("\n", asked.toString(), files.flags(), rows.toString());
        try (ResultFile file =
                ResultFile.open(out, rows, ResultFile.checksum(options.getBytes(UTF_8)), checksum(inputs), overwrite)) {
            return body.applyAsInt(new Style(Style.Form.ROWS, false, printed.drawing(), rows), file);
        } catch (IOException e) {
            throw new Refusal("cannot write " + out + ": " + OutputFile.why(e), e);
        }
    }

    private static long checksum(List<Path> inputs) {
        CRC32C checksum = new CRC32C();
        for (Path input : inputs) {
            if (!input.toString().equals("-")
                    && !(Files.exists(input) && !Files.isRegularFile(input) && !Files.isDirectory(input))) {
                try (InputStream bytes = new CheckedInputStream(Files.newInputStream(input), checksum)) {
                    bytes.transferTo(OutputStream.nullOutputStream());
                } catch (IOException e) {
                    throw new Refusal("cannot read " + input + ": " + OutputFile.why(e), e);
                }
            }
        }
        return checksum.getValue();
    }
}
