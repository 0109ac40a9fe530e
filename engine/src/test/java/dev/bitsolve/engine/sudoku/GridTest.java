package dev.bitsolve.engine.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9, 16, 25})
    void sizeIsToldFromTheCellCountAndTextRoundTrips(int size) {
        String text = "123456789ABCDEFGHIJKLMNOP".substring(0, size) + ".".repeat(size * size - size);
        Grid grid = Grid.parse(text);

        assertThat(grid.size()).isEqualTo(size);
        assertThat(grid.digit(size - 1)).isEqualTo(size);
        assertThat(grid.digit(size)).isZero();
        assertThat(grid).hasToString(text);
    }

    @Test
    void zeroForBlankAndLowerCaseGiveTheSameGrid() {
        assertThat(Grid.parse("g" + "0".repeat(255)))
                .isEqualTo(Grid.parse("G" + ".".repeat(255)))
                .hasSameHashCodeAs(Grid.parse("G" + ".".repeat(255)))
                .isNotEqualTo(Puzzles.blank(16));
    }

    @Test
    void wrongCellCountIsRefusedWithTheCount() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.parse(".".repeat(80)))
                .withMessageEndingWith("not 80");
    }

    @ParameterizedTest
    @ValueSource(chars = {'5', 'A', 'x', ' ', 'é', 'ı', '\uFF11'})
    void symbolThatIsNoDigitOfTheSizeIsRefusedWithItsCell(char symbol) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.parse("......" + symbol + "........."))
                .withMessageStartingWith("r2c3 holds '" + symbol + "'");
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9})
    void everyCharacterInEveryCellIsReadAsItsDigitOrRefused(int size) {
        for (int cell = 0; cell < size * size; cell++) {
            for (char symbol = 0; symbol < 0x140; symbol++) {
                String text = "1".repeat(cell) + symbol + ".".repeat(size * size - cell - 1);
                int digit = symbol == '.' ? 0 : symbol - '0';
                if (digit >= 0 && digit <= size) {
                    assertThat(Grid.parse(text).digit(cell)).isEqualTo(digit);
                    assertThat(Grid.parse(text)).hasToString(text.replace('0', '.'));
                } else {
                    assertThatIllegalArgumentException()
                            .isThrownBy(() -> Grid.parse(text))
                            .withMessageStartingWith("r" + (cell / size + 1) + "c" + (cell % size + 1));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(bytes = {-1, 5})
    void digitOutOfRangeIsRefused(byte digit) {
        byte[] digits = new byte[16];
        digits[15] = digit;

        assertThatIllegalArgumentException().isThrownBy(() -> Grid.of(digits)).withMessageStartingWith("r4c4");
    }

    @Test
    void laterChangeToTheArrayDoesNotReachTheGrid() {
        byte[] digits = new byte[16];
        Grid grid = Grid.of(digits);
        digits[0] = 1;

        assertThat(grid.digit(0)).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "9, 0, 8, true",
        "9, 4, 76, true",
        "9, 30, 50, true",
        "9, 2, 12, false",
        "6, 0, 8, true",
        "6, 0, 13, false",
        "25, 0, 104, true",
        "25, 0, 126, false"
    })
    void equalDigitsConflictOnlyInOneUnit(int size, int first, int second, boolean clash) {
        byte[] digits = new byte[size * size];
        digits[first] = (byte) size;
        digits[second] = (byte) size;

        assertThat(Grid.of(digits).conflict().orElse(null)).isEqualTo(clash ? new Conflict(first, second) : null);
    }

    @ParameterizedTest
    @CsvSource({
        "1234341221434321, 1..............1, true",
        "1234341221434321, 2..............., false",
        "123434122143432., 1..............., false",
        "1234234134124123, 1..............., false",
        "1234341221434321, ...................................., false"
    })
    void solutionMustBeFullValidAndKeepTheGivens(String grid, String puzzle, boolean solves) {
        assertThat(Grid.parse(grid).solves(Grid.parse(puzzle))).isEqualTo(solves);
    }
}
