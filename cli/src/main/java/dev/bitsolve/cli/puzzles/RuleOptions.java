package dev.bitsolve.cli.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.internal.Json;
import dev.bitsolve.schemas.internal.RequestReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that make a Sudoku a variant. */
final class RuleOptions {
    private static final Pattern SHAPE = Pattern.compile("(\\d{1,4})x(\\d{1,4})");
    private static final Pattern CAGE = Pattern.compile("(?:(\\d{1,9})=)?(.*)", Pattern.DOTALL);
    private static final Pattern CELL = Pattern.compile("r([1-9]\\d?)c([1-9]\\d?)", Pattern.CASE_INSENSITIVE);

    @Option(names = "--boxes", paramLabel = "SHAPE", description = "A box's rows and columns, such as 4x2.")
    private @Nullable String boxes;

    @Option(
            names = "--regions",
            paramLabel = "CELLS",
            description = "A jigsaw: random, or one character a cell that names its region.")
    private @Nullable String regions;

    @Option(
            names = "--cages",
            paramLabel = "CAGE",
            split = ",",
            description = "A killer: random, or cages such as 15=r1c1+r1c2. The sum may be left out.")
    private List<String> cages = List.of();

    @Option(names = "--diagonals", description = "Each long diagonal holds every digit.")
    private boolean diagonals;

    @Option(names = "--anti-knight", description = "Cells a knight's move apart differ.")
    private boolean antiKnight;

    @Option(names = "--anti-king", description = "Cells a king's move apart differ.")
    private boolean antiKing;

    @Option(
            names = "--constraints",
            paramLabel = "JSON",
            description = "A request's list, such as [{\"kind\":\"thermo\",\"cells\":[[0,0],[0,1]]}].")
    private @Nullable String constraints;

    /**
     * The request's fields, with the size that the boxes or the regions imply. Throws an IllegalArgumentException for a
     * flag that cannot be read.
     */
    Map<String, @Nullable Object> fields() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(SudokuRules.builder()
                .diagonals(diagonals)
                .antiKnight(antiKnight)
                .antiKing(antiKing)
                .build()
                .fields());
        if (regions != null) {
            int side = (int) Math.sqrt(regions.codePointCount(0, regions.length()));
            fields.putAll(side < 4 ? Map.of("regions", regions) : Map.of("regions", regions, "size", side));
        }
        if (boxes != null) {
            List<Integer> box = shape(boxes, "--boxes is rows and columns such as 4x2");
            fields.putAll(Json.object("boxes", box, "size", box.get(0) * box.get(1)));
        }
        if (!cages.isEmpty()) {
            fields.put(
                    "cages",
                    cages.equals(List.of("random"))
                            ? "random"
                            : cages.stream().map(RuleOptions::cageOf).toList());
        }
        if (constraints != null) {
            fields.putAll(RequestReader.fieldsOf(("{\"constraints\":" + constraints + "}").getBytes(UTF_8)));
        }
        return fields;
    }

    /** Rows and columns. */
    static List<Integer> shape(String text, String otherwise) {
        Matcher shape = matched(SHAPE, text, otherwise);
        return List.of(Integer.valueOf(shape.group(1)), Integer.valueOf(shape.group(2)));
    }

    private static Map<String, Object> cageOf(String text) {
        String usage = "--cages is random, or cages such as 15=r1c1+r1c2,r2c1+r3c1";
        Matcher cage = matched(CAGE, text.strip(), usage);
        List<List<Integer>> cells = Stream.of(cage.group(2).split("\\+", -1))
                .map(name -> matched(CELL, name, usage))
                .map(cell -> List.of(Integer.parseInt(cell.group(1)) - 1, Integer.parseInt(cell.group(2)) - 1))
                .toList();
        return cage.group(1) == null
                ? Map.of("cells", cells)
                : Map.of("sum", Integer.valueOf(cage.group(1)), "cells", cells);
    }

    private static Matcher matched(Pattern form, String text, String otherwise) {
        Matcher parts = form.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException(otherwise);
        }
        return parts;
    }
}
