package dev.bitsolve.engine.sudoku;

import java.util.Arrays;

/**
 * Searches many 9x9 puzzles at once, one in each lane. Deduction runs on all lanes together; a lane that stops is
 * served in scalar code with a guess, a backtrack or the next puzzle, so a long search holds up no other lane.
 */
final class LaneSearch {
    // With this few puzzles left, a pass over all lanes costs more than scalar passes over each.
    static final int SCALAR_TAIL = 2;

    private final Lanes lanes;
    private final TriadSearch[] searches;
    private final int[] puzzleOfLane;

    LaneSearch(Lanes lanes) {
        this.lanes = lanes;
        searches = new TriadSearch[lanes.count()];
        puzzleOfLane = new int[lanes.count()];
        Arrays.setAll(searches, lane -> new TriadSearch());
    }

    /** Writes the outcome of each 9x9 puzzle at its index, and passes over the other sizes. */
    void solve(Grid[] puzzles, long budget, Outcome[] outcomes) {
        int next = nextNineByNine(puzzles, 0);
        int idle = (int) ((1L << searches.length) - 1);
        int busy = 0;
        while (true) {
            for (; idle != 0 && next < puzzles.length; idle &= idle - 1) {
                int lane = Integer.numberOfTrailingZeros(idle);
                searches[lane].start(puzzles[next], budget);
                lanes.put(lane, searches[lane].triads());
                puzzleOfLane[lane] = next;
                busy |= 1 << lane;
                next = nextNineByNine(puzzles, next + 1);
            }
            if (Integer.bitCount(busy) <= SCALAR_TAIL) {
                break;
            }
            idle = runUntilSomeEnd(busy);
            busy &= ~idle;
            for (int ended = idle; ended != 0; ended &= ended - 1) {
                int lane = Integer.numberOfTrailingZeros(ended);
                outcomes[puzzleOfLane[lane]] = searches[lane].outcome();
            }
        }
        for (; busy != 0; busy &= busy - 1) {
            int lane = Integer.numberOfTrailingZeros(busy);
            lanes.get(lane, searches[lane].triads());
            outcomes[puzzleOfLane[lane]] = searches[lane].finish();
        }
    }

    private int runUntilSomeEnd(int busy) {
        int ended = 0;
        while (ended == 0) {
            for (int stopped = lanes.pass() & busy; stopped != 0; stopped &= stopped - 1) {
                int lane = Integer.numberOfTrailingZeros(stopped);
                if (!advance(lane)) {
                    ended |= 1 << lane;
                }
            }
        }
        return ended;
    }

    private boolean advance(int lane) {
        TriadSearch search = searches[lane];
        boolean searching;
        if (lanes.contradicted(lane)) {
            searching = search.backtrack();
        } else {
            lanes.get(lane, search.triads());
            searching = search.branch();
        }
        if (searching) {
            lanes.put(lane, search.triads());
        }
        return searching;
    }

    private static int nextNineByNine(Grid[] puzzles, int from) {
        int index = from;
        while (index < puzzles.length && puzzles[index].shape() != Shape.NINE) {
            index++;
        }
        return index;
    }
}
