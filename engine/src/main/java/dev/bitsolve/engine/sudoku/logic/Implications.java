package dev.bitsolve.engine.sudoku.logic;

/** All that follows link by link from one assumed fact, each by a shortest chain. It can be reused for another fact. */
final class Implications {
    private final Links links;
    private final short[] length = new short[Links.FACTS];
    private final short[] cause = new short[Links.FACTS];
    private final short[] reached = new short[Links.FACTS];
    private int count;

    Implications(Links links) {
        this.links = links;
    }

    /** Searches breadth first, along chains of at most {@code longest} facts. */
    void assume(int assumption, int longest, Finds finds) {
        for (int i = 0; i < count; i++) {
            length[reached[i]] = 0;
        }
        reached[0] = (short) assumption;
        length[assumption] = 1;
        count = 1;
        for (int i = 0; i < count && length[reached[i]] < longest; i++) {
            short fact = reached[i];
            for (int next : links.consequences(fact)) {
                if (length[next] == 0) {
                    length[next] = (short) (length[fact] + 1);
                    cause[next] = fact;
                    reached[count++] = (short) next;
                }
            }
        }
        finds.spend(3 * count);
    }

    int count() {
        return count;
    }

    /** The facts come nearest first, starting with the assumption. */
    int fact(int index) {
        return reached[index];
    }

    /** How many facts the chain to this one has, both ends counted; 0 if it does not follow. */
    int length(int fact) {
        return length[fact];
    }

    int[] chainTo(int fact) {
        int[] chain = new int[length[fact]];
        for (int i = chain.length - 1, at = fact; i >= 0; i--, at = cause[at]) {
            chain[i] = at;
        }
        return chain;
    }
}
