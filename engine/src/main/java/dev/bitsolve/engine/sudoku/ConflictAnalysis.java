package dev.bitsolve.engine.sudoku;

import static dev.bitsolve.engine.sudoku.Assignment.not;
import static dev.bitsolve.engine.sudoku.Assignment.option;

import java.util.BitSet;

/** Turns a conflict into a clause that forbids its cause, cut at the first unique implication point and minimised. */
final class ConflictAnalysis {
    /**
     * @param literals the first is the only one of the conflict's level; the second is of the highest level below it
     * @param levels how many levels the literals span: the fewer, the more use the clause is
     */
    @SuppressWarnings("ArrayRecordComponent") // Handed over to the search, and never compared.
    record Lesson(int[] literals, int levels) {}

    private static final byte UNSEEN = 0;
    private static final byte IMPLIED = 1;
    private static final byte NOT_IMPLIED = 2;
    private static final int MAX_DEPTH = 50;

    private final Assignment assignment;
    private final Activity activity;
    private final byte[] marks;
    private final IntList marked = new IntList();
    private final IntList clause = new IntList();
    private final BitSet levels = new BitSet();
    private long steps;

    ConflictAnalysis(int options, Assignment assignment, Activity activity) {
        this.assignment = assignment;
        this.activity = activity;
        marks = new byte[options];
    }

    /** The work done so far, in literals looked at. */
    long steps() {
        return steps;
    }

    Lesson learn(int[] conflict) {
        clause.truncate(1);
        levels.clear();
        int position = assignment.size();
        for (int pending = resolve(conflict); ; ) {
            int literal = assignment.literalAt(--position);
            if (marks[option(literal)] == IMPLIED) {
                if (--pending == 0) {
                    clause.set(0, not(literal));
                    break;
                }
                pending += resolve(assignment.reason(option(literal)));
            }
        }
        dropImpliedLiterals();
        for (int i = 0; i < marked.size(); i++) {
            marks[marked.get(i)] = UNSEEN;
        }
        marked.truncate(0);
        activity.age();
        return new Lesson(clause.toArray(), levels.cardinality() + 1);
    }

    /** Adds new literals of lower levels to the clause, and returns how many are of the current level. */
    private int resolve(int[] literals) {
        steps += literals.length;
        int current = 0;
        for (int literal : literals) {
            int option = option(literal);
            int level = assignment.levelOf(option);
            if (marks[option] == UNSEEN && level > 0) {
                mark(option, IMPLIED);
                activity.bump(option);
                if (level == assignment.level()) {
                    current++;
                } else {
                    clause.add(literal);
                    levels.set(level);
                }
            }
        }
        return current;
    }

    private void dropImpliedLiterals() {
        int kept = 1;
        for (int i = 1; i < clause.size(); i++) {
            int literal = clause.get(i);
            if (!followsFromClause(option(literal), 0)) {
                clause.set(kept++, literal);
                if (assignment.levelOf(option(literal)) > assignment.levelOf(option(clause.get(1)))) {
                    clause.set(kept - 1, clause.get(1));
                    clause.set(1, literal);
                }
            }
        }
        clause.truncate(kept);
    }

    private boolean followsFromClause(int option, int depth) {
        int[] reason = assignment.reason(option);
        if (reason.length == 0 || depth > MAX_DEPTH || !levels.get(assignment.levelOf(option))) {
            return false;
        }
        for (int literal : reason) {
            steps++;
            int cause = option(literal);
            if (cause != option && assignment.levelOf(cause) > 0) {
                if (marks[cause] == UNSEEN) {
                    mark(cause, followsFromClause(cause, depth + 1) ? IMPLIED : NOT_IMPLIED);
                }
                if (marks[cause] == NOT_IMPLIED) {
                    return false;
                }
            }
        }
        return true;
    }

    private void mark(int option, byte mark) {
        marks[option] = mark;
        marked.add(option);
    }
}
