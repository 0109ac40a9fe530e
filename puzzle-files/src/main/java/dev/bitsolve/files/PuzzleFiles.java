package dev.bitsolve.files;

import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Neighbours;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Target;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** The arguments of every command that reads puzzle files: a picocli mixin. */
public final class PuzzleFiles {
    @Parameters(
            paramLabel = "FILE",
            description = "Puzzles as text, or requests as JSON or JSON Lines. Default, or -: standard input.")
    private List<Path> files = List.of();

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            converter = TypeName.class,
            completionCandidates = TypeName.class,
            description = "sudoku, flip or lights-out. Default: told from the content.")
    private @Nullable PuzzleType type;

    @Option(
            names = "--alphabet",
            paramLabel = "RANGE",
            converter = AlphabetName.class,
            completionCandidates = AlphabetName.class,
            description = "The digits of a Sudoku larger than 9x9, such as 1-G, 0-F or A-P for a 16x16.")
    private @Nullable Alphabet alphabet;

    @Option(
            names = "--target",
            paramLabel = "TARGET",
            converter = TargetName.class,
            completionCandidates = TargetName.class,
            description = "flip: either (default), white, black. lights-out: off (default), on, either. "
                    + "Or a board, such as 010/111.")
    private @Nullable Target target;

    @Option(
            names = "--neighbours",
            paramLabel = "RULE",
            converter = NeighboursName.class,
            completionCandidates = NeighboursName.class,
            description = "What a press flips: plus (default), diagonal, king, row-column.")
    private @Nullable Neighbours neighbours;

    @Option(names = "--wrap", description = "Join opposite edges of a flip or Lights Out board.")
    private boolean wrap;

    /** The files as if they were named on a command line with no flags. */
    public static PuzzleFiles of(Path... files) {
        PuzzleFiles named = new PuzzleFiles();
        named.files = List.of(files);
        return named;
    }

    public PuzzleStream open() {
        return open(System.in, () -> {});
    }

    /** Runs {@code beforeWaiting}, inside {@link PuzzleStream#next}, before a read that may wait for input. */
    public PuzzleStream open(InputStream standardInput, Runnable beforeWaiting) {
        return new PuzzleStream(
                paths(), new Flags(type, alphabet, target, neighbours, wrap), standardInput, beforeWaiting);
    }

    /** Standard input is {@code -}. */
    public List<Path> paths() {
        return files.isEmpty() ? List.of(PuzzleStream.STANDARD_INPUT) : files;
    }

    /** The flags that guide the reading, in words that differ if they do. */
    public String flags() {
        return new Flags(type, alphabet, target, neighbours, wrap).toString();
    }

    /** The 25 digits in which these files write a large Sudoku, lowest first. */
    public String largeDigits() {
        return (alphabet == null ? Alphabet.FROM_ONE : alphabet).digits();
    }

    /** Reads a choice by its name on the wire, and lists those names for shell completion. */
    private abstract static class Names<C> implements ITypeConverter<C>, Iterable<String> {
        private final Map<String, C> choices = new LinkedHashMap<>();

        Names(Stream<C> all, Function<C, Stream<String>> names) {
            all.forEach(choice -> names.apply(choice).forEach(name -> choices.put(name, choice)));
        }

        @Override
        public C convert(String name) {
            String known = choices.keySet().stream()
                    .filter(name::equalsIgnoreCase)
                    .findAny()
                    .orElse("");
            C choice = choices.get(known);
            if (choice == null) {
                throw new TypeConversionException("'" + name + "' is not one of " + String.join(", ", this));
            }
            return choice;
        }

        @Override
        public Iterator<String> iterator() {
            return choices.keySet().iterator();
        }
    }

    static final class TypeName extends Names<PuzzleType> {
        TypeName() {
            super(Stream.of(PuzzleType.values()), type -> Stream.of(type.wireName()));
        }
    }

    static final class NeighboursName extends Names<Neighbours> {
        NeighboursName() {
            super(Stream.of(Neighbours.values()), rule -> Stream.of(rule.wireName()));
        }
    }

    static final class AlphabetName extends Names<Alphabet> {
        AlphabetName() {
            super(
                    Stream.of(Alphabet.values()),
                    digits -> IntStream.rangeClosed(10, 25).mapToObj(digits::range));
        }
    }

    static final class TargetName extends Names<Target> {
        TargetName() {
            super(Stream.of(Target.Named.values()), target -> Stream.of(((Target.Named) target).wireName()));
        }

        @Override
        public Target convert(String text) {
            if (!text.matches("[01/\\s]+|[bwBW/\\s]+")) {
                return super.convert(text);
            }
            try {
                Request board = text.matches("[01/\\s]+") ? Request.lightsOut(text) : Request.flip(text);
                return ((Puzzle.Flip) board.puzzle()).board();
            } catch (InvalidRequestException e) {
                throw new TypeConversionException(e.toProblem().message());
            }
        }
    }
}
