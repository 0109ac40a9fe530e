package dev.bitsolve.cli.puzzles;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code --threads} flag. */
public final class Threads {
    private static final int MOST = 256;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Count.class,
            description = "Threads that solve; the order of the output stays. Default: one per processor.")
    private int count = Math.min(MOST, Runtime.getRuntime().availableProcessors());

    public int count() {
        return count;
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[1-9]\\d{0,2}") || Integer.parseInt(text) > MOST) {
                throw new TypeConversionException("'" + text + "' is not a number from 1 to " + MOST);
            }
            return Integer.valueOf(text);
        }
    }
}
