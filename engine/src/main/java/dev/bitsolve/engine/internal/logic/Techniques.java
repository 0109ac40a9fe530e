package dev.bitsolve.engine.internal.logic;

import dev.bitsolve.engine.internal.logic.Contradiction.Following;
import dev.bitsolve.engine.internal.logic.SingleDigitPattern.Variety;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every rung of the ladder, easiest first, with its name and its rating in tenths. */
final class Techniques {
    static final List<Technique> ALL = List.of(
            new Technique("last-cell", 10, Singles::lastCell),
            new Technique("hidden-single", 12, Singles::hidden),
            new Technique("direct-pointing", 17, new LockedCandidates(Units.BOXES, true)),
            new Technique("direct-claiming", 19, new LockedCandidates(Units.ROWS, true)),
            new Technique("direct-hidden-pair", 20, new HiddenSubset(2, true)),
            new Technique("naked-single", 23, Singles::naked),
            new Technique("direct-hidden-triple", 25, new HiddenSubset(3, true)),
            new Technique("pointing", 26, new LockedCandidates(Units.BOXES, false)),
            new Technique("claiming", 28, new LockedCandidates(Units.ROWS, false)),
            new Technique("naked-pair", 30, new NakedSubset(2)),
            new Technique("x-wing", 32, new Fish(2)),
            new Technique("hidden-pair", 34, new HiddenSubset(2, false)),
            new Technique("naked-triple", 36, new NakedSubset(3)),
            new Technique("swordfish", 38, new Fish(3)),
            new Technique("hidden-triple", 40, new HiddenSubset(3, false)),
            new Technique("skyscraper", 40, new SingleDigitPattern(Variety.SKYSCRAPER)),
            new Technique("two-string-kite", 41, new SingleDigitPattern(Variety.KITE)),
            new Technique("turbot-fish", 41, new SingleDigitPattern(Variety.TURBOT_FISH)),
            // Sudoku Explainer tries these two before the XY-Wing, though it rates them higher.
            new Technique("empty-rectangle", 43, new SingleDigitPattern(Variety.EMPTY_RECTANGLE)),
            new Technique("grouped-turbot-fish", 43, new SingleDigitPattern(Variety.GROUPED_LINES)),
            new Technique("xy-wing", 42, new PivotWing(2)),
            new Technique("xyz-wing", 44, new PivotWing(3)),
            new Technique("unique-rectangle", 45, Rectangle::unique).assumingUniqueness(),
            new Technique("unique-loop", 46, new UniqueLoop())
                    .assumingUniqueness()
                    .vying(),
            new Technique("naked-quad", 50, new NakedSubset(4)),
            new Technique("jellyfish", 52, new Fish(4)),
            new Technique("hidden-quad", 54, new HiddenSubset(4, false)),
            new Technique("three-strong-links", 54, new SingleDigitPattern(Variety.THREE_LINKS)),
            new Technique("wxyz-wing", 55, new LargeWing(3)),
            new Technique("bug", 56, new Bug()).assumingUniqueness(),
            new Technique("four-strong-links", 58, new SingleDigitPattern(Variety.FOUR_LINKS)),
            new Technique("vwxyz-wing", 62, new LargeWing(4)),
            new Technique("aligned-pair-exclusion", 62, new AlignedPair()),
            new Technique("uvwxyz-wing", 66, new LargeWing(5)),
            new Technique("x-chain", 65, new AlternatingChain(66, Links.Kind.ONE_DIGIT)),
            // Sudoku Explainer lacks these three, and gets by with chains. They are rated as those would be.
            new Technique("w-wing", 71, new WWing()).vying(),
            new Technique("avoidable-rectangle", 73, Rectangle::avoidable)
                    .assumingUniqueness()
                    .vying(),
            new Technique("hidden-rectangle", 73, Rectangle::hidden)
                    .assumingUniqueness()
                    .vying(),
            new Technique("xy-chain", 65, new AlternatingChain(70, Links.Kind.TWO_DIGIT_CELLS)).vying(),
            new Technique("aic", 70, new AlternatingChain(70, Links.Kind.ANY)).vying(),
            new Technique("tuvwxyz-wing", 75, new LargeWing(6)),
            new Technique("nishio", 75, new Contradiction(Following.ONE_DIGIT)),
            new Technique("forcing-chains", 80, new ForcingChains()),
            new Technique("forcing-net", 85, new Contradiction(Following.ALL_DIGITS)));

    /** That of the longest forcing net. */
    static final int HIGHEST_RATING = named("forcing-net").rating() + Links.lengthRating(Links.FACTS);

    /** The ladders that have a name, weakest first. Each holds all of the one before. */
    static final Map<String, List<Technique>> LADDERS = ladders();

    private Techniques() {}

    private static Map<String, List<Technique>> ladders() {
        Map<String, List<Technique>> ladders = new LinkedHashMap<>();
        ladders.put("singles", List.of(named("last-cell"), named("hidden-single"), named("naked-single")));
        ladders.put("intersections", upTo("claiming"));
        ladders.put("subsets", upTo("hidden-triple"));
        ladders.put("wings", upTo("xyz-wing", "w-wing"));
        ladders.put("patterns", upTo("uvwxyz-wing", "w-wing", "avoidable-rectangle", "hidden-rectangle"));
        ladders.put("chains", upTo("aic"));
        ladders.put("all", ALL);
        return Collections.unmodifiableMap(ladders);
    }

    /** Up to the rectangles each technique has one rating, but for the hidden single; past them, size and length count. */
    static boolean canRate(int rating) {
        return rating >= named("unique-rectangle").rating()
                || rating == named("hidden-single").rating() + Singles.HARDER_IN_A_LINE
                || ALL.stream().anyMatch(technique -> technique.rating() == rating);
    }

    static Technique named(String name) {
        return ALL.stream()
                .filter(technique -> technique.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<Technique> upTo(String last, String... besides) {
        int end = ALL.indexOf(named(last));
        return ALL.stream()
                .filter(rung -> ALL.indexOf(rung) <= end || List.of(besides).contains(rung.name()))
                .toList();
    }
}
