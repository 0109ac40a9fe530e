package dev.bitsolve.load;

import dev.bitsolve.command.Refusal;
import dev.bitsolve.files.Entry;
import dev.bitsolve.files.PuzzleFiles;
import dev.bitsolve.files.PuzzleStream;
import dev.bitsolve.load.puzzles.Capture;
import dev.bitsolve.load.puzzles.Mix;
import dev.bitsolve.load.puzzles.Workload;
import dev.bitsolve.load.run.HttpTransport;
import dev.bitsolve.load.run.Keys;
import dev.bitsolve.load.run.Plan;
import dev.bitsolve.load.run.Shape;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Request;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that say what to send and when. */
final class TrafficOptions {
    private static final String DEFAULT_MIX = "flip=9,sudoku=1";
    private static final Duration DEFAULT_DURATION = Duration.ofSeconds(10);
    private static final Duration SHORTEST_STEP = Duration.ofSeconds(1);
    private static final double FIRST_STEP_RATE = 1000;
    private static final long MOST_UNANSWERED = 100_000;
    /** Few enough for one worker to get through within the default timeout. */
    private static final long MOST_SLOW_UNANSWERED = 500;

    private static final long HTTP_CONNECTIONS = 256;

    /** With fewer batches on their way, a worker would wait for the generator. */
    private static final long FEWEST_UNANSWERED = 4;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Send this many requests, such as 5000 or 10M.")
    private @Nullable Long count;

    @Option(
            names = "--duration",
            paramLabel = "TIME",
            description = "Send for this long. Default: 10s, or each puzzle of --file once.")
    private @Nullable Duration duration;

    @Option(
            names = "--rate",
            paramLabel = "R",
            converter = Converters.Amount.class,
            description = "Requests a second, whatever the replies do. Default: a flood.")
    private @Nullable Double rate;

    @Option(
            names = "--ramp-to",
            paramLabel = "R",
            converter = Converters.Amount.class,
            description = "Change evenly from --rate (default 0) to this rate over --duration.")
    private @Nullable Double rampTo;

    @Option(
            names = "--burst-every",
            paramLabel = "TIME",
            description = "Send each period's share of --rate all at once.")
    private @Nullable Duration burstEvery;

    @Option(
            names = "--max-unanswered",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "A flood waits while this many have no reply. Default: 100k, fewer if slow or batched.")
    private @Nullable Long mostUnanswered;

    @Option(
            names = "--mix",
            paramLabel = "KIND=WEIGHT,...",
            converter = Converters.MixText.class,
            description = "Of flip, lights-out, lights-out-7x9 (any size), lights-out-mixed, sudoku, sudoku-easy, "
                    + "sudoku-hard, killer, jigsaw, generate, hint, check, count, rate, slow, invalid. Default: "
                    + DEFAULT_MIX + ".")
    private @Nullable Mix mix;

    @Option(
            names = "--file",
            paramLabel = "FILE",
            description = "Send these puzzles, requests or kcat -J records instead of a mix. Repeatable.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--speed", paramLabel = "X", description = "Send a kcat -J capture at X times its recorded pace.")
    private @Nullable Double speed;

    private @Nullable Capture capture;

    @Option(
            names = "--batch",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Put up to this many puzzles in each request. --count and --rate still count requests.")
    private @Nullable Long batch;

    @Option(names = "--bulk", description = "Send to the bulk topic, as a large job should.")
    private boolean bulk;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same requests. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--keys",
            paramLabel = "none|many|hot",
            description = "The records' keys. Default: a capture's own, else none.")
    private @Nullable Keys keys;

    @Option(
            names = "--warm-up",
            paramLabel = "TIME",
            description = "Keep this first part of the run out of the rate and latency. Default: none.")
    private @Nullable Duration warmUp;

    @Option(names = "--timeout", paramLabel = "TIME", description = "The wait for the last replies. Default: 30s.")
    private Duration timeout = Duration.ofSeconds(30);

    @Option(names = "--send-only", description = "Fill the request topic, and read no replies.")
    private boolean sendOnly;

    @Option(
            names = "--find-max",
            description = "Search from --rate (default 1000), in steps of --duration, for the highest rate that keeps "
                    + "--max-p99 with no growing backlog.")
    private boolean findMax;

    boolean sendOnly() {
        return sendOnly;
    }

    boolean bulk() {
        return bulk;
    }

    boolean findMax() {
        return findMax;
    }

    /** Refuses flags that contradict each other. Where one was typed and the other is from the environment, it wins. */
    void validate(boolean hasMaxP99) {
        if (typed("--count") != typed("--duration")) {
            count = typed("--count") ? count : null;
            duration = typed("--duration") ? duration : null;
        }
        mix = typed("--file") && !typed("--mix") ? null : mix;
        boolean paced = rate != null || rampTo != null || findMax || speed != null;
        boolean captured = files.stream().anyMatch(Capture::isIn);
        refuseIf(captured && !files.stream().allMatch(Capture::isIn), "give captures or puzzle files, not both");
        refuseIf(captured && batch != null, "a capture is sent as it was recorded, so it takes no --batch");
        refuseIf(speed != null && !captured, "--speed needs a --file that kcat -J has written");
        refuseIf(speed != null && !(speed > 0 && Double.isFinite(speed)), "--speed must be more than 0");
        refuseIf(
                speed != null && (rate != null || rampTo != null || findMax),
                "--speed takes no --rate, --ramp-to or --find-max");
        refuseIf(count != null && duration != null, "give --count or --duration, not both");
        refuseIf(mix != null && !files.isEmpty(), "give --mix or --file, not both");
        refuseIf(rampTo != null && burstEvery != null, "give --ramp-to or --burst-every, not both");
        refuseIf(rampTo != null && count != null, "--ramp-to needs --duration, not --count");
        refuseIf(batch != null && batch > Limits.BATCH_BOARDS, "--batch must be from 1 to " + Limits.BATCH_BOARDS);
        refuseIf(burstEvery != null && rate == null, "--burst-every needs --rate");
        refuseIf(Duration.ZERO.equals(duration), "--duration must be more than 0");
        refuseIf(Duration.ZERO.equals(burstEvery), "--burst-every must be more than 0");
        refuseIf(
                (rate != null || rampTo != null) && orZero(rate) + orZero(rampTo) == 0, "the rate must be more than 0");
        refuseIf(mostUnanswered != null && (paced || sendOnly), "--max-unanswered is for a flood that reads replies");
        refuseIf(sendOnly && hasMaxP99, "--send-only reads no replies, so it has no p99");
        refuseIf(findMax && !hasMaxP99, "--find-max needs the latency to keep, such as --max-p99 50ms");
        refuseIf(
                findMax && (count != null || rampTo != null || burstEvery != null),
                "--find-max runs steady, timed steps: it takes no --count, --ramp-to or --burst-every");
        refuseIf(
                isTimed() && warmUp().compareTo(length()) >= 0,
                "--warm-up is a part of --duration, and must be shorter");
        refuseIf(
                findMax && length().minus(warmUp()).compareTo(SHORTEST_STEP) < 0,
                "a step of --find-max needs at least 1s after its warm-up");
    }

    /** Refuses what a gateway cannot do, and gives a flood its number of connections. */
    void fitToHttp() {
        refuseIf(sendOnly || (keys != null && keys != Keys.NONE), "--url goes with neither --send-only nor --keys");
        mostUnanswered = Objects.requireNonNullElse(mostUnanswered, HTTP_CONNECTIONS);
        refuseIf(
                mostUnanswered > HttpTransport.MOST_CONNECTIONS,
                "with --url, --max-unanswered is the connections, and at most " + HttpTransport.MOST_CONNECTIONS);
    }

    List<Path> files() {
        return files;
    }

    Workload workload() {
        long mostPuzzles = count == null ? Plan.ANY_COUNT : Math.min(count, Integer.MAX_VALUE) * puzzlesPerRequest();
        int batchSize = batch == null ? Workload.SINGLY : batch.intValue();
        if (files.isEmpty()) {
            return Workload.of(mix(), seed, mostPuzzles, batchSize);
        }
        String names = files.stream().map(Path::toString).collect(Collectors.joining(", "));
        Workload workload;
        if (Capture.isIn(files.get(0))) {
            capture = Capture.read(files);
            workload = Workload.of(
                    names, capture.messages().stream().limit(mostPuzzles).toList());
        } else {
            workload =
                    Workload.of(names, readFiles().stream().limit(mostPuzzles).toList(), batchSize);
        }
        if (count == null && !isTimed()) {
            count = (long) workload.onePass();
        }
        return workload;
    }

    private long puzzlesPerRequest() {
        return batch == null ? 1 : batch;
    }

    /** A file that is missing or holds no puzzle is refused as a malformed puzzle is, so the list is never empty. */
    private List<Request> readFiles() {
        List<Request> requests = new ArrayList<>();
        try (PuzzleStream puzzles = PuzzleFiles.of(files.toArray(Path[]::new)).open()) {
            for (Entry entry = puzzles.next(); entry != null; entry = puzzles.next()) {
                if (entry instanceof Entry.Refused refused) {
                    throw new Refusal(refused.message());
                }
                requests.add(((Entry.Found) entry).request());
            }
        }
        return requests;
    }

    /** After {@link #workload}, which may set the count. With {@code --find-max}, the first step. */
    Plan plan() {
        return new Plan(
                shape(),
                Objects.requireNonNullElse(count, Plan.ANY_COUNT),
                isTimed() ? length() : Plan.ANY_DURATION,
                warmUp(),
                timeout,
                Objects.requireNonNullElse(keys, capture == null ? Keys.NONE : Keys.RECORDED),
                sendOnly);
    }

    private Shape shape() {
        if (speed != null && capture != null) {
            return new Shape.Replay(capture.moments(), speed);
        }
        if (rampTo != null) {
            return new Shape.Ramp(orZero(rate), rampTo, length());
        }
        if (burstEvery != null) {
            return new Shape.Bursts(orZero(rate), burstEvery);
        }
        if (rate != null || findMax) {
            return new Shape.Steady(Objects.requireNonNullElse(rate, FIRST_STEP_RATE));
        }
        long puzzles = (long) Math.min(MOST_UNANSWERED, MOST_SLOW_UNANSWERED / mix().slowShare());
        long usual = Math.max(FEWEST_UNANSWERED, puzzles / puzzlesPerRequest());
        return new Shape.Flood(sendOnly ? Long.MAX_VALUE : Objects.requireNonNullElse(mostUnanswered, usual));
    }

    private boolean isTimed() {
        return count == null && (duration != null || files.isEmpty() || rampTo != null || findMax);
    }

    private Duration length() {
        return Objects.requireNonNullElse(duration, DEFAULT_DURATION);
    }

    private Duration warmUp() {
        return Objects.requireNonNullElse(warmUp, findMax ? length().dividedBy(5) : Duration.ZERO);
    }

    private Mix mix() {
        return Objects.requireNonNullElseGet(mix, () -> Mix.parse(DEFAULT_MIX));
    }

    private static double orZero(@Nullable Double value) {
        return Objects.requireNonNullElse(value, 0.0);
    }

    private boolean typed(String flag) {
        return command.commandLine().getParseResult().hasMatchedOption(flag);
    }

    private void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new ParameterException(command.commandLine(), message);
        }
    }
}
