package dev.bitsolve.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.schemas.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** A stream that can be looked into before it is taken. LF, CRLF and CR all come out as LF. */
final class Input {
    static final int END = -1;
    static final int LONGEST_LINE = Limits.REQUEST_BYTES;

    private static final long LONGEST_SKIP = 32L * LONGEST_LINE;
    private static final int MOST_LINES_AHEAD = 20_000;
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final InputStream stream;
    private final boolean live;
    private final Runnable beforeWaiting;
    private final byte[] chunk = new byte[1 << 16];
    /** A character for each byte, since a string is the fastest thing to search. */
    private String buffer = "";

    private int position;
    private long bytesRead;
    private long line = 1;
    private boolean ascii = true;
    private boolean afterReturn;
    private boolean ended;

    /** @param live whether a read may wait, as on a pipe or a terminal */
    Input(InputStream stream, boolean live, Runnable beforeWaiting) {
        this.stream = stream;
        this.live = live;
        this.beforeWaiting = beforeWaiting;
    }

    /** The line of the next byte. */
    long line() {
        return line;
    }

    long bytesRead() {
        return bytesRead - (buffer.length() - position);
    }

    /** The byte so far ahead, or {@link #END}. */
    int peek(int ahead) throws IOException {
        while (position + ahead >= buffer.length() && !ended) {
            fill();
        }
        return position + ahead < buffer.length() ? buffer.charAt(position + ahead) : END;
    }

    /** The bytes between two offsets that have been peeked at. */
    byte[] bytes(int from, int to) {
        return buffer.substring(position + from, position + to).getBytes(ISO_8859_1);
    }

    void skip(int count) {
        for (int end = Math.min(position + count, buffer.length()); position < end; position++) {
            line += buffer.charAt(position) == '\n' ? 1 : 0;
        }
    }

    /** Where the line that starts so far ahead ends. The search stops once it is past {@link #LONGEST_LINE}. */
    int lineEnd(int start) throws IOException {
        int found = buffer.indexOf('\n', position + start);
        while (found < 0 && !ended && buffer.length() - position <= LONGEST_LINE) {
            int searched = buffer.length() - position;
            fill();
            found = buffer.indexOf('\n', Math.max(start, searched));
        }
        return (found < 0 ? buffer.length() : found) - position;
    }

    /** Takes the line that ends so far ahead. */
    String readLine(int end) {
        String text = ascii ? buffer.substring(position, position + end) : new String(bytes(0, end), UTF_8);
        position += end;
        skip(1);
        return text;
    }

    /** Drops the rest of the line; false if its end is nowhere in sight. */
    boolean skipLine() throws IOException {
        for (long skipped = 0; skipped < LONGEST_SKIP; skipped += LONGEST_LINE) {
            position += lineEnd(0);
            if (peek(0) == '\n' || peek(0) == END) {
                skip(1);
                return true;
            }
        }
        return false;
    }

    /** The coming lines, without taking them, up to one that passes the test. It stops at a pause or a limit. */
    List<String> lookAhead(Predicate<String> last) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int at = 0; !pauses(at) && peek(at) != END && lineEnd(at) <= LONGEST_LINE; at = lineEnd(at) + 1) {
            lines.add(new String(bytes(at, lineEnd(at)), UTF_8));
            if (last.test(lines.get(lines.size() - 1)) || lines.size() == MOST_LINES_AHEAD) {
                break;
            }
        }
        return lines;
    }

    /** Whether a read so far ahead would wait. */
    boolean isDry(int ahead) throws IOException {
        return live && !ended && position + ahead >= buffer.length() && stream.available() == 0;
    }

    /** Whether nothing more comes for a moment, as when somebody has typed a board and waits for its answer. */
    boolean pauses(int ahead) throws IOException {
        for (int i = 0; i < 50 && isDry(ahead); i++) {
            LockSupport.parkNanos(PAUSE.toNanos() / 50);
        }
        return isDry(ahead);
    }

    private void fill() throws IOException {
        if (live && stream.available() == 0) {
            beforeWaiting.run();
        }
        int count = stream.read(chunk);
        ended = count < 0;
        String more = new String(chunk, 0, Math.max(count, 0), ISO_8859_1);
        ascii &= more.equals(new String(chunk, 0, more.length(), UTF_8));
        bytesRead += more.length();
        more = afterReturn && more.startsWith("\n") ? more.substring(1) : more;
        afterReturn = more.endsWith("\r");
        buffer = buffer.substring(position)
                + (more.indexOf('\r') < 0 ? more : more.replace("\r\n", "\n").replace('\r', '\n'));
        position = 0;
    }
}
