package dev.bitsolve.engine.sudoku;

/** A max-heap of options by how often, and how lately, they took part in a conflict. */
final class Activity {
    static final int NONE = -1;

    private static final double DECAY = 0.95;
    private static final double RESCALE_AT = 1e100;

    private final double[] scores;
    private final int[] heap;
    private final int[] positions;
    private int size;
    private double increment = 1;

    Activity(int options) {
        scores = new double[options];
        heap = new int[options];
        positions = new int[options];
        for (; size < options; size++) {
            place(size, size);
        }
    }

    void bump(int option) {
        scores[option] += increment;
        if (positions[option] != NONE) {
            siftUp(option, positions[option]);
        }
    }

    /** Makes later conflicts count for more than earlier ones. */
    void age() {
        increment /= DECAY;
        if (increment > RESCALE_AT) {
            increment /= RESCALE_AT;
            for (int option = 0; option < scores.length; option++) {
                scores[option] /= RESCALE_AT;
            }
        }
    }

    void restore(int option) {
        if (positions[option] == NONE) {
            siftUp(option, size++);
        }
    }

    /** Removes the most active option, or returns {@link #NONE}. */
    int poll() {
        if (size == 0) {
            return NONE;
        }
        int top = heap[0];
        int last = heap[--size];
        int position = 0;
        for (int child = 1; child < size; child = 2 * position + 1) {
            if (child + 1 < size && scores[heap[child + 1]] > scores[heap[child]]) {
                child++;
            }
            if (scores[heap[child]] <= scores[last]) {
                break;
            }
            place(heap[child], position);
            position = child;
        }
        place(last, position);
        positions[top] = NONE;
        return top;
    }

    private void siftUp(int option, int from) {
        int position = from;
        while (position > 0 && scores[heap[(position - 1) / 2]] < scores[option]) {
            place(heap[(position - 1) / 2], position);
            position = (position - 1) / 2;
        }
        place(option, position);
    }

    private void place(int option, int position) {
        heap[position] = option;
        positions[option] = position;
    }
}
