package dev.bitsolve.engine.internal.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A candidate is false if a chain rules it out from every digit of one cell, or from every place of a digit in a unit. */
final class ForcingChains implements Technique.Search {
    private static final int WORDS = Candidate.COUNT / Long.SIZE + 1;

    @Override
    public void search(Position position, Finds finds) {
        Cases cases = new Cases(position, finds);
        int[] options = new int[Candidate.MOST_RIVALS];
        for (int cell : position.openCells().toArray()) {
            int count = Candidate.list(cell, 0, CellSet.NONE, position.candidates(cell), options);
            cases.tryEach(Arrays.copyOf(options, count), Units.NONE);
        }
        for (int unit = 0; unit < Units.COUNT; unit++) {
            for (int digit : Masks.digits(position.missing(unit))) {
                int count = Candidate.list(0, digit, position.cellsWith(digit, unit), 0, options);
                cases.tryEach(Arrays.copyOf(options, count), unit);
            }
        }
    }

    /** One search. Each candidate is followed once, and only a set of cases that will give a step is followed again. */
    private static final class Cases {
        private final Position position;
        private final Finds finds;
        private final Links links;
        private final Implications implications;

        /** For each candidate, a bit for each that it rules out. */
        private final long[][] ruledOut = new long[Candidate.COUNT][];

        /** The facts in the chain that rules out each of those, capped so that they fit. */
        private final byte[][] lengths = new byte[Candidate.COUNT][];

        /** The most facts, in all its chains together, of a step that is still wanted. */
        private int mostFacts = Links.FACTS;

        Cases(Position position, Finds finds) {
            this.position = position;
            this.finds = finds;
            links = Links.all(position, finds);
            implications = new Implications(links);
        }

        /** The cases are a digit's places in the unit, or with no unit the digits of one cell. */
        void tryEach(int[] cases, int unit) {
            while (mostFacts > 2 && !finds.wants(ratingOf(mostFacts))) {
                mostFacts--;
            }
            if (cases.length >= 2 && 2 * cases.length <= mostFacts && agree(cases)) {
                report(cases, unit);
            }
        }

        private int ratingOf(int facts) {
            return finds.rating() + Links.lengthRating(facts - 2);
        }

        private boolean agree(int[] cases) {
            finds.spend(2 * cases.length);
            for (int word = 0; word < WORDS; word++) {
                long common = -1;
                for (int i = 0; i < cases.length && common != 0; i++) {
                    common &= follow(cases[i])[word];
                }
                for (; common != 0; common &= common - 1) {
                    int facts = 0;
                    for (int each : cases) {
                        facts += lengths[each][word * Long.SIZE + Long.numberOfTrailingZeros(common)];
                    }
                    if (facts <= mostFacts) {
                        return true;
                    }
                }
            }
            return false;
        }

        private long[] follow(int candidate) {
            if (ruledOut[candidate] == null) {
                long[] bits = new long[WORDS];
                byte[] length = new byte[Candidate.COUNT];
                implications.assume(Links.on(candidate), mostFacts - 2, finds);
                for (int i = 1; i < implications.count(); i++) {
                    int fact = implications.fact(i);
                    int other = Links.candidate(fact);
                    bits[other / Long.SIZE] |= (~fact & 1L) << other;
                    length[other] = (byte) Math.min(implications.length(Links.off(other)), Byte.MAX_VALUE);
                }
                finds.spend(5 + implications.count() / 2);
                ruledOut[candidate] = bits;
                lengths[candidate] = length;
            }
            return ruledOut[candidate];
        }

        private void report(int[] cases, int unit) {
            List<Implications> followed = new ArrayList<>();
            for (int each : cases) {
                Implications following = new Implications(links);
                following.assume(Links.on(each), mostFacts - 2, finds);
                followed.add(following);
            }
            for (int i = 1; i < followed.get(0).count(); i++) {
                int fact = followed.get(0).fact(i);
                int facts = Links.isOn(fact) ? 0 : totalLength(followed, fact);
                if (facts > 0 && finds.wants(ratingOf(facts))) {
                    List<int[]> chains =
                            followed.stream().map(each -> each.chainTo(fact)).toList();
                    finds.remove(
                            ratingOf(facts),
                            new Removals(position).add(Links.candidate(fact)),
                            () -> reason(cases[0], unit, chains));
                }
            }
        }
    }

    private static Reason reason(int firstCase, int unit, List<int[]> chains) {
        String whichever = unit == Units.NONE
                ? "Whichever digit " + Words.cell(Candidate.cellOf(firstCase)) + " takes"
                : "Wherever the " + Candidate.digitOf(firstCase) + " of " + Words.unit(unit) + " goes";
        String cases = chains.stream()
                .map(chain -> "If " + Links.describe(chain) + ". ")
                .collect(Collectors.joining());
        Reason reason = new Reason(cases + whichever + ", the result is the same")
                .inShort(whichever + ", one of " + chains.size() + " chains leads to the same result");
        chains.forEach(reason::chain);
        return unit == Units.NONE ? reason : reason.in(unit);
    }

    /** The facts in all the chains together; 0 unless every case leads to this fact. */
    private static int totalLength(List<Implications> from, int fact) {
        int total = 0;
        for (Implications each : from) {
            if (each.length(fact) == 0) {
                return 0;
            }
            total += each.length(fact);
        }
        return total;
    }
}
