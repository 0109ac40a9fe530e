package dev.bitsolve.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import java.io.IOException;

/**
 * Cuts JSON Lines, indented objects and arrays of objects into requests. It only finds where each ends; the wire's own
 * reader judges them. One parser over the whole file could not go on after a broken request.
 */
final class JsonRequests {
    private static final int LONGEST_INDENT = 1000;

    private final Input input;
    private final Flags flags;
    private final Entries entries;
    private boolean inArray;

    JsonRequests(Input input, Flags flags, Entries entries) {
        this.flags = flags;
        this.input = input;
        this.entries = entries;
    }

    /** Whether the input stands before JSON. A brace whose first word has no colon opens an array of C or Java. */
    boolean isNext() throws IOException {
        int first = input.peek(0);
        if (first > ' ' && first < '[') {
            return inArray;
        }
        int at = after(" \t", 0);
        at = input.peek(at) == '[' ? after(" \t\n", at + 1) : at;
        if (inArray || input.peek(at) != '{') {
            return inArray;
        }
        int word = after(" \t\n{", at);
        int end = word;
        while (end < word + LONGEST_INDENT && input.peek(end) != Input.END && ":,}\n".indexOf(input.peek(end)) < 0) {
            end++;
        }
        return !Character.isDigit(input.peek(word)) && (end == word || ",}".indexOf(input.peek(end)) < 0);
    }

    /** Takes one request, or what stands between two. False if it stopped within a request that is too long. */
    boolean readNext() throws IOException {
        int indent = after(" \t", 0);
        input.skip(indent);
        int first = input.peek(0);
        if (first == '#' || first == '/' || first == Input.END) {
            return input.skipLine();
        }
        if (first == '\n' || first == ',' || first == ']' || (first == '[' && !inArray)) {
            inArray = first == '[' || (inArray && first != ']');
            input.skip(1);
            return true;
        }
        int end = valueEnd(indent);
        int next = inArray || end > Limits.REQUEST_BYTES ? end : after(" \t,", end);
        // Another object or a comment may follow. Anything else goes to the wire's reader, which refuses it.
        end = inArray || "\n{#/".indexOf(input.peek(next)) >= 0 || input.peek(next) == Input.END
                ? end
                : input.lineEnd(end);
        long line = input.line();
        byte[] request = input.bytes(0, end);
        input.skip(Math.max(end, next));
        if (end <= Limits.REQUEST_BYTES) {
            judge(line, request);
        }
        return end <= Limits.REQUEST_BYTES;
    }

    /** A broken value ends where the next request seems to start. */
    private int valueEnd(int indent) throws IOException {
        int depth = 0;
        boolean inString = false;
        int at = 0;
        for (; at <= Limits.REQUEST_BYTES && input.peek(at) != Input.END; at++) {
            int next = input.peek(at);
            if (next == '\n') {
                int start = depth == 0 ? at : after(" \t", at + 1);
                if (depth == 0 || (start - at - 1 <= indent && input.peek(start) == '{')) {
                    break;
                }
                inString = false;
            } else if (inString || next == '"') {
                inString ^= next == '"';
                at += next == '\\' && input.peek(at + 1) > ' ' ? 1 : 0;
            } else if (depth == 0 && (next == ',' || next == ']')) {
                break;
            } else if (next == '{' || next == '[') {
                depth++;
            } else if ((next == '}' || next == ']') && --depth <= 0) {
                return at + 1;
            }
        }
        return at;
    }

    private void judge(long line, byte[] object) {
        try {
            entries.add(read(line, object));
        } catch (InvalidRequestException e) {
            Answer.Problem problem = e.toProblem();
            entries.add(
                    new Entry.Refused(entries.file(), line, problem.message(), Reply.refusing(object, problem), ""));
        }
    }

    private Entry read(long line, byte[] object) {
        Request request;
        try {
            request = Request.parse(object);
        } catch (InvalidRequestException noRequest) {
            String text = new String(object, UTF_8);
            if (FPuzzles.isIn(text)) {
                return FPuzzles.read(entries.file(), line, input.line(), text);
            }
            request = Request.parse(UntypedObject.typed(object, flags));
        }
        return new Entry.Found(entries.file(), line, input.line(), request);
    }

    /** The offset of the first byte from this one on that is none of those given. */
    private int after(String skipped, int start) throws IOException {
        int at = start;
        while (at < start + LONGEST_INDENT && skipped.indexOf(input.peek(at)) >= 0) {
            at++;
        }
        return at;
    }
}
