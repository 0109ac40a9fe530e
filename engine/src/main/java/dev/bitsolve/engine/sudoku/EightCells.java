package dev.bitsolve.engine.sudoku;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Eight cells in a {@code long}, a byte each and the first lowest, for digits up to 9. An easy puzzle takes less time
 * to solve than to read and write a cell at a time.
 */
final class EightCells {
    static final int COUNT = Long.BYTES;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH = 0x0101_0101_0101_0101L;

    private EightCells() {}

    static long get(byte[] cells, int first) {
        return (long) LONGS.get(cells, first);
    }

    static void set(byte[] cells, int first, long eight) {
        LONGS.set(cells, first, eight);
    }

    /** The digits that symbols stand for; negative unless each is a dot, or a numeral up to {@code size}. */
    static long digits(long symbols, int size) {
        // In ASCII a numeral has bit 4 and a dot does not.
        long numerals = (symbols >>> 4) & EACH;
        long digits = symbols & (numerals * 0xF);
        long misspelt = symbols ^ spell(digits, numerals);
        long tooHigh = (digits + (0xF - size) * EACH) & (EACH << 4);
        return (misspelt | tooHigh) == 0 ? digits : -1;
    }

    /** A numeral for each digit, and a dot for each 0. */
    static long symbols(long digits) {
        return spell(digits, ((digits + 0xF * EACH) >>> 4) & EACH);
    }

    private static long spell(long digits, long numerals) {
        return '.' * EACH + ('0' - '.') * numerals + digits;
    }

    /** Cells 0, 3 and 6 as a number of three hexadecimal digits, cell 0 lowest. */
    static int everyThird(long digits) {
        return (int) (((digits & 0x000F_0000_0F00_000FL) * (1L << 52 | 1L << 32 | 1L << 12)) >>> 52);
    }
}
