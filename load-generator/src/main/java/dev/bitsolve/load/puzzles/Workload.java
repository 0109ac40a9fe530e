package dev.bitsolve.load.puzzles;

import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.RequestId;
import dev.bitsolve.schemas.TaskName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * An endless, repeatable series of requests. The sample for a sequence number is computed, never stored, so sender
 * and reader agree on it without talking. The series goes in rounds, each with every kind's exact share spread evenly.
 */
public final class Workload {
    /** In place of a batch size: one puzzle a request, as {@code board}. */
    public static final int SINGLY = 0;

    /** A place in the round: the {@code rank}th of the {@code weight} that its pool gets. */
    private record Turn(List<Sample> pool, int weight, int rank) {}

    private final Map<String, String> description;
    private final List<String> kinds;
    private final Turn[] round;

    private Workload(Map<String, String> source, int batch, List<String> kinds, List<Turn> turns) {
        this.description = new TreeMap<>(source);
        if (batch != SINGLY) {
            description.put("batch", "up to " + batch + " puzzles a request");
        }
        this.kinds = kinds;
        this.round = turns.stream()
                .sorted(Comparator.comparingDouble(turn -> (turn.rank() + 0.5) / turn.weight()))
                .toArray(Turn[]::new);
    }

    /** Makes no more than a run of {@code count} puzzles can use, in batches of up to {@code batch}. */
    public static Workload of(Mix mix, long seed, long count, int batch) {
        List<String> kinds = new ArrayList<>();
        List<Turn> turns = new ArrayList<>();
        for (Mix.Share share : mix.shares()) {
            Kind kind = share.kind();
            int size = (int) Math.min(kind.pool(), count);
            List<Sample> pool = kind.maker()
                    .make(kinds.size(), size, batch, 31 * seed + kind.name().hashCode());
            kinds.add(kind.name());
            IntStream.range(0, share.weight()).forEach(rank -> turns.add(new Turn(pool, share.weight(), rank)));
        }
        return new Workload(Map.of("mix", mix.text(), "seed", Long.toString(seed)), batch, List.copyOf(kinds), turns);
    }

    /** These requests in order, over and over. */
    public static Workload of(String fileNames, List<Request> requests, int batch) {
        List<String> kinds = requests.stream().map(Workload::kindOf).distinct().toList();
        List<Sample> pool = new Samples().of(requests, batch, request -> kinds.indexOf(kindOf(request)));
        return new Workload(Map.of("file", fileNames), batch, kinds, List.of(new Turn(pool, 1, 0)));
    }

    /** These records byte for byte, the malformed ones too, which must then be refused. */
    public static Workload of(String fileNames, List<Capture.Message> messages) {
        Samples samples = new Samples();
        Map<String, Integer> kinds = new LinkedHashMap<>();
        ToIntFunction<String> placeOf = kind -> kinds.computeIfAbsent(kind, first -> kinds.size());
        List<Supplier<Sample>> makers = new ArrayList<>();
        for (Capture.Message message : messages) {
            byte[] value = message.value();
            try {
                Request request = Request.parse(value);
                int kind = placeOf.applyAsInt(kindOf(request));
                makers.add(() -> samples.of(request, kind, value).withKey(message.key()));
            } catch (InvalidRequestException e) {
                int kind = placeOf.applyAsInt("invalid");
                RequestId id = Reply.refusing(value, e.toProblem()).id();
                makers.add(() -> Samples.refused(kind, value, id, e.code()).withKey(message.key()));
            }
        }
        List<Sample> pool = makers.parallelStream().map(Supplier::get).toList();
        return new Workload(
                Map.of("file", fileNames), SINGLY, List.copyOf(kinds.keySet()), List.of(new Turn(pool, 1, 0)));
    }

    /** The task, or for {@code solve} the type of puzzle. */
    private static String kindOf(Request request) {
        return request.task() == TaskName.SOLVE
                ? request.type().wireName()
                : request.task().wireName();
    }

    /** For the report's settings. */
    public Map<String, String> describe() {
        return description;
    }

    public List<String> kinds() {
        return kinds;
    }

    /** For files: how many requests it takes to send each puzzle once. */
    public int onePass() {
        return round[0].pool().size();
    }

    public Sample sample(long sequence) {
        Turn turn = round[(int) (sequence % round.length)];
        long earlierOfItsKind = sequence / round.length * turn.weight() + turn.rank();
        return turn.pool().get((int) (earlierOfItsKind % turn.pool().size()));
    }
}
