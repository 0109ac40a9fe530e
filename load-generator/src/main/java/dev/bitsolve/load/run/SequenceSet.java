package dev.bitsolve.load.run;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A set of sequence numbers: a bit each, and next to nothing for a page of them that is complete or untouched. */
final class SequenceSet {
    private static final int PAGE_BITS = 16;
    private static final int PAGE = 1 << PAGE_BITS;

    private static final class Page {
        private @Nullable BitSet members;
        private int count;
    }

    private final List<Page> pages = new ArrayList<>();

    /** Returns whether it is new. */
    boolean add(long sequence) {
        if (contains(sequence)) {
            return false;
        }
        Page page = pageOf(sequence);
        if (page.members == null) {
            page.members = new BitSet(PAGE);
        }
        page.members.set((int) (sequence & (PAGE - 1)));
        if (++page.count == PAGE) {
            page.members = null;
        }
        return true;
    }

    boolean contains(long sequence) {
        Page page = pageOf(sequence);
        return page.members == null ? page.count == PAGE : page.members.get((int) (sequence & (PAGE - 1)));
    }

    long pagesHeld() {
        return pages.stream().filter(page -> page.members != null).count();
    }

    private Page pageOf(long sequence) {
        int index = Math.toIntExact(sequence >>> PAGE_BITS);
        while (pages.size() <= index) {
            pages.add(new Page());
        }
        return pages.get(index);
    }
}
