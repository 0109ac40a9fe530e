package dev.bitsolve.engine.internal.logic;

/**
 * X-Chains, XY-Chains and alternating inference chains. If one candidate's being false makes another true, one of the
 * two is true. If the two are rivals as well, the chain is a loop, and the same holds of each of its weak links.
 *
 * @param openRating the least rating of a chain that is no loop; that of a loop is the technique's. Both rise with length
 */
record AlternatingChain(int openRating, Links.Kind kind) implements Technique.Search {
    private static final String LOOP_RULE = ". Each link of a loop has exactly one true end";

    /** In facts. Anything shorter is one strong link. */
    private static final int SHORTEST = 4;

    @Override
    public void search(Position position, Finds finds) {
        int digits = kind == Links.Kind.ONE_DIGIT ? position.digitsToSearch(finds) : Masks.ALL;
        if (digits == 0) {
            return;
        }
        Links links = Links.forChains(position, kind, digits, finds);
        Implications implications = new Implications(links);
        int longest = 2 * links.candidates().length;
        for (int start : links.candidates()) {
            while (longest >= SHORTEST && !finds.wants(loopRating(longest, finds))) {
                longest--;
            }
            implications.assume(Links.off(start), longest, finds);
            for (int i = 1; i < implications.count(); i++) {
                int fact = implications.fact(i);
                int length = implications.length(fact);
                if (length >= SHORTEST && Links.isOn(fact) && mayConclude(position, start, Links.candidate(fact))) {
                    finds.spend(5);
                    conclude(position, start, fact, implications, finds);
                }
            }
        }
    }

    /** Most pairs of ends have nothing in common. */
    private static boolean mayConclude(Position position, int start, int end) {
        int cell = Candidate.cellOf(start);
        int endCell = Candidate.cellOf(end);
        int digit = Candidate.digitOf(start);
        CellSet peers = Units.peers(cell);
        return cell == endCell
                || peers.contains(endCell)
                || (digit == Candidate.digitOf(end)
                        && peers.and(Units.peers(endCell)).overlaps(position.cellsWith(digit)));
    }

    private void conclude(Position position, int start, int last, Implications implications, Finds finds) {
        int end = Links.candidate(last);
        int harder = Links.lengthRating(implications.length(last));
        if (end == start) {
            int[] chain = implications.chainTo(last);
            finds.place(
                    openRating + harder,
                    Candidate.cellOf(start),
                    Candidate.digitOf(start),
                    () -> new Reason("If " + Links.describe(chain) + ", which contradicts the start")
                            .inShort("Supposing that " + Words.isNot(start) + " leads, along " + links(chain)
                                    + ", to the opposite")
                            .chain(chain));
        } else if (closesLoop(start, end)) {
            loop(position, implications.chainTo(last), finds);
        } else {
            Removals removals = new Removals(position).addRivalsOfBoth(start, end);
            if (!removals.isEmpty()) {
                int[] chain = implications.chainTo(last);
                finds.remove(
                        openRating + harder,
                        removals,
                        () -> new Reason("If " + Links.describe(chain) + atLeastOne(start, end))
                                .inShort("If " + Words.isNot(start) + ", then along " + links(chain) + " "
                                        + Words.is(end) + atLeastOne(start, end))
                                .chain(chain));
            }
        }
    }

    private void loop(Position position, int[] chain, Finds finds) {
        finds.spend(2 * chain.length);
        Removals removals = new Removals(position);
        for (int i = 1; i < chain.length; i += 2) {
            removals.addRivalsOfBoth(Links.candidate(chain[i]), Links.candidate(chain[(i + 1) % chain.length]));
        }
        finds.remove(
                loopRating(chain.length, finds),
                removals,
                () -> new Reason("If " + Links.describe(chain) + ", which closes a loop" + LOOP_RULE)
                        .inShort("From " + Words.cell(Candidate.cellOf(Links.candidate(chain[0]))) + ", " + chain.length
                                + " links close a loop" + LOOP_RULE)
                        .chain(chain)
                        .chain(chain[chain.length - 1], chain[0]));
    }

    private static String links(int[] chain) {
        return Words.count(chain.length - 1, "link");
    }

    private static String atLeastOne(int start, int end) {
        return ". That means " + Words.is(start) + " or " + Words.is(end);
    }

    private static int loopRating(int length, Finds finds) {
        return finds.rating() + Links.lengthRating(length - 2);
    }

    private static boolean closesLoop(int start, int end) {
        int cell = Candidate.cellOf(start);
        return cell == Candidate.cellOf(end)
                || (Candidate.digitOf(start) == Candidate.digitOf(end)
                        && Units.peers(cell).contains(Candidate.cellOf(end)));
    }
}
