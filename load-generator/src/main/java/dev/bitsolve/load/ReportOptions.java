package dev.bitsolve.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.command.Refusal;
import dev.bitsolve.load.report.FileTrouble;
import dev.bitsolve.load.report.Report;
import dev.bitsolve.load.report.ReportJson;
import dev.bitsolve.load.report.ReportPage;
import dev.bitsolve.load.report.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The flags that say what a run must reach and where its report goes. */
final class ReportOptions {
    private static final Path STANDARD_OUTPUT = Path.of("-");

    @Option(names = "--max-p99", paramLabel = "TIME", description = "Fail if p99 is longer, such as 50ms.")
    private @Nullable Duration maxP99;

    @Option(
            names = "--min-rate",
            paramLabel = "R",
            converter = Converters.Amount.class,
            description = "Fail with fewer replies a second.")
    private @Nullable Double minRate;

    @Option(names = "--json", paramLabel = "FILE", description = "Write the report as JSON; - is standard output.")
    private @Nullable Path json;

    @Option(names = "--html", paramLabel = "FILE", description = "Write the report as one self-contained page.")
    private @Nullable Path html;

    @Option(names = "--beside", paramLabel = "REPORT", description = "Show this --json report on the page as well.")
    private @Nullable Path beside;

    private ReportPage.@Nullable Named besideRun;

    Report.Thresholds thresholds() {
        return new Report.Thresholds(maxP99, minRate);
    }

    /** Finds now what would otherwise spoil the report after a long run. */
    void prepare(CommandLine command) {
        if (beside != null && html == null) {
            throw new ParameterException(command, "--beside needs --html");
        }
        if (html != null && json != null && sameFile(html, json)) {
            throw new ParameterException(command, "--json and --html name the same file");
        }
        Stream.of(json, html)
                .filter(file -> file != null && !file.equals(STANDARD_OUTPUT))
                .forEach(ReportOptions::requireWritable);
        if (beside != null) {
            besideRun = new ReportPage.Named(String.valueOf(beside.getFileName()), ReportJson.read(beside));
        }
    }

    void write(Report report, CommandLine command) {
        boolean outputTaken = STANDARD_OUTPUT.equals(json) || STANDARD_OUTPUT.equals(html);
        (outputTaken ? command.getErr() : command.getOut())
                .append(Summary.of(report))
                .flush();
        if (json != null) {
            save(json, ReportJson.write(report), command);
        }
        if (html != null) {
            save(html, ReportPage.html(report, besideRun), command);
        }
    }

    private static boolean sameFile(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    private static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new Refusal("cannot write " + file + ": it is a folder");
        }
        if (!Files.isDirectory(folder)) {
            throw new Refusal("cannot write " + file + ": there is no folder " + folder);
        }
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new Refusal("cannot write " + file + ": permission denied");
        }
    }

    private static void save(Path file, String text, CommandLine command) {
        if (file.equals(STANDARD_OUTPUT)) {
            command.getOut().append(text).flush();
            return;
        }
        try {
            Files.write(file, text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new Refusal("cannot write " + file + ": " + FileTrouble.of(e), e);
        }
    }
}
