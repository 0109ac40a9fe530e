package dev.bitsolve.cli.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.command.OutputFile;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.files.Entry;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The file of {@code --out}, and beside it the journal that lets the same command go on after a kill at any moment.
 *
 * <p>The journal begins with checksums of the options and the input. Each piece of the results then gets a checkpoint
 * there before it is written. So the results are whole up to the last checkpoint that they reach, and whatever follows
 * is the start of the next piece. Belongs to one thread at a time.
 */
public final class ResultFile implements AutoCloseable {
    static final String JOURNAL_SUFFIX = ".resume";

    private static final String OPENING = "bitsolve results 1\n";
    private static final int HEAD = OPENING.length() + 2 * Long.BYTES;
    private static final int CHECKPOINT = 5 * Long.BYTES;

    /** Totals after a piece: the entries read and their hash, those with an error, and the file's length. */
    private record Checkpoint(long entries, long inputHash, long errors, long length, long checksumOfPiece) {}

    private final Path path;
    private final ResultRows rows;
    private final byte[] head;
    private final FileChannel journal;
    private final FileChannel results;
    private Checkpoint last = new Checkpoint(0, 0, 0, 0, 0);
    private long checkpoints;

    private ResultFile(Path path, ResultRows rows, byte[] head, FileChannel journal, FileChannel results) {
        this.path = path;
        this.rows = rows;
        this.head = head;
        this.journal = journal;
        this.results = results;
    }

    /** Refuses, and changes nothing, unless the file is new or was begun with these options and this input. */
    static ResultFile open(Path path, ResultRows rows, long options, long input, boolean overwrite) throws IOException {
        Path journalPath = Path.of(path + JOURNAL_SUFFIX);
        new OutputFile("--out", path).requireWritable();
        new OutputFile("--out", journalPath).guarded(OPENING);
        boolean begun = !overwrite && Files.exists(path) && Files.size(path) > 0;
        if (begun && !Files.exists(journalPath)) {
            throw refusal(path, "is not from an earlier run, or has lost " + journalPath.getFileName());
        }
        byte[] head = ByteBuffer.allocate(HEAD)
                .put(OPENING.getBytes(UTF_8))
                .putLong(options)
                .putLong(input)
                .array();
        ResultFile file = new ResultFile(path, rows, head, channel(journalPath), channel(path));
        try {
            if (file.journal.tryLock() == null) {
                throw new Refusal("--out " + path + " is being written by another command");
            }
            if (begun) {
                file.findLastCheckpoint();
            }
            return file;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    private static FileChannel channel(Path path) throws IOException {
        return FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    private void findLastCheckpoint() throws IOException {
        DataInputStream journalled = new DataInputStream(new BufferedInputStream(Channels.newInputStream(journal)));
        int differs = Arrays.mismatch(journalled.readNBytes(HEAD), head);
        if (differs >= 0) {
            throw refusal(path, "was begun with " + (differs < HEAD - Long.BYTES ? "other options" : "other input"));
        }
        InputStream written = Channels.newInputStream(results);
        for (; HEAD + (checkpoints + 1) * CHECKPOINT <= journal.size(); checkpoints++) {
            Checkpoint next = new Checkpoint(
                    journalled.readLong(),
                    journalled.readLong(),
                    journalled.readLong(),
                    journalled.readLong(),
                    journalled.readLong());
            if (next.length() > results.size()) {
                return;
            }
            if (next.length() < last.length()
                    || checksum(written.readNBytes((int) (next.length() - last.length()))) != next.checksumOfPiece()) {
                break;
            }
            last = next;
        }
        if (last.length() != results.size()) {
            throw refusal(path, "has been changed since it was written");
        }
    }

    /** Reads past the entries that have their rows, and only then, when all is known to fit, makes ready to write. */
    void resume(Supplier<@Nullable Entry> entries) throws IOException {
        long hash = 0;
        long read = 0;
        for (Entry entry; read < last.entries() && (entry = entries.get()) != null; read++) {
            hash += rows.hash(entry);
        }
        if (read != last.entries() || hash != last.inputHash()) {
            throw refusal(path, "was begun with other input");
        }
        results.truncate(last.length()).position(last.length());
        journal.truncate(HEAD + checkpoints * CHECKPOINT).position(0);
        write(journal, head);
        journal.position(journal.size());
        if (checkpoints == 0) {
            append(rows.header(), 0, 0, 0);
        }
    }

    void append(byte[] piece, int entries, long inputHash, int errors) throws IOException {
        last = new Checkpoint(
                last.entries() + entries,
                last.inputHash() + inputHash,
                last.errors() + errors,
                last.length() + piece.length,
                checksum(piece));
        write(
                journal,
                ByteBuffer.allocate(CHECKPOINT)
                        .putLong(last.entries())
                        .putLong(last.inputHash())
                        .putLong(last.errors())
                        .putLong(last.length())
                        .putLong(last.checksumOfPiece())
                        .array());
        write(results, piece);
    }

    long entries() {
        return last.entries();
    }

    long errors() {
        return last.errors();
    }

    Path path() {
        return path;
    }

    static long checksum(byte[] bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return checksum.getValue();
    }

    private static void write(FileChannel file, byte[] bytes) throws IOException {
        for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
            file.write(rest);
        }
    }

    private static Refusal refusal(Path path, String why) {
        return new Refusal("--out " + path + " " + why + "; name another file, or pass --overwrite to start afresh");
    }

    @Override
    public void close() throws IOException {
        try (journal) {
            results.close();
        }
    }
}
