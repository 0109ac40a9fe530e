package dev.bitsolve.load.puzzles;

import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.ReplyReader;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One request, encoded once and sent any number of times, with the means to judge its replies. */
public final class Sample {
    private final int kind;
    private final byte[] value;
    private final Function<Reply, Verdict> check;

    // Owned by the thread that reads replies.
    private byte @Nullable [] lastReply;
    private @Nullable Verdict lastVerdict;

    Sample(int kind, byte[] value, Function<Reply, Verdict> check) {
        this.kind = kind;
        this.value = value;
        this.check = check;
    }

    /** Its place in {@link Workload#kinds}. */
    public int kind() {
        return kind;
    }

    /** The record's value, only to be read. */
    public byte[] value() {
        return value;
    }

    /** Workers repeat themselves, so a reply whose bytes were judged last time is not parsed or replayed again. */
    public Verdict judge(byte @Nullable [] reply, ReplyReader reader) {
        if (lastVerdict == null || !Arrays.equals(reply, lastReply)) {
            lastReply = reply;
            lastVerdict = judgeAfresh(reply, reader);
        }
        return lastVerdict;
    }

    private Verdict judgeAfresh(byte @Nullable [] bytes, ReplyReader reader) {
        Reply reply;
        try {
            reply = reader.read(bytes);
        } catch (IllegalArgumentException e) {
            return Verdict.wrong("it is not a well-formed reply");
        }
        return check.apply(reply);
    }
}
