package dev.bitsolve.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.schemas.Choice;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.TaskName;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * An object that is no request but holds a puzzle, as a data set or a puzzle service writes it. The puzzle is read as
 * text, which tells its type. Other fields are dropped, but for the id and any that may be a rule.
 */
final class UntypedObject {
    private static final List<String> PUZZLE_NAMES =
            List.of("board", "puzzle", "grid", "question", "quiz", "quizzes", "sudoku", "givens", "input", "problem");
    private static final Pattern KEPT =
            Pattern.compile("(?i)id|meta|typ|(?:targ|neighb|wrap|boxes|region|constraint|candidates|rules|variant).*");
    private static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private UntypedObject() {}

    /** The object as a request; the same bytes if it is no such object. */
    static byte[] typed(byte[] object, Flags flags) {
        Map<String, String> fields = fields(new String(object, UTF_8));
        String name = Stream.concat(
                        PUZZLE_NAMES.stream().filter(fields::containsKey),
                        fields.keySet().stream()
                                .filter(each -> OneLiners.plainSudoku(
                                                fields.getOrDefault(each, "").replace("\"", ""))
                                        != null))
                .max(Comparator.comparing(each -> fields.getOrDefault(each, "").length() > 10))
                .orElse("");
        if (name.isEmpty() || (fields.containsKey("type") && name.equals("board") && !fields.containsKey("solution"))) {
            return object;
        }
        PuzzleType type = Choice.named(fields.getOrDefault("type", "").replace("\"", ""), List.of(PuzzleType.values()));
        Flags told = new Flags(type == null ? flags.type() : type, flags.alphabet(), null, null, false);
        Entry.Found found;
        try {
            found = TextPuzzles.readOne("", 1, fields.getOrDefault(name, "").replace("\n", ""), told);
        } catch (InvalidRequestException e) {
            throw Entries.badBoard("type is missing, and " + e.getMessage());
        }
        StringBuilder request = new StringBuilder(found.request().toString().replaceAll("}$", ""));
        boolean hasTask = Choice.named(fields.getOrDefault("task", "").replace("\"", ""), TaskName.all()) != null;
        fields.forEach((field, value) -> {
            boolean ofTask = hasTask && !field.matches("type|solution|difficulty");
            boolean rule = KEPT.matcher(field).matches()
                    || Titles.RULE.matcher(field).find()
                    || Titles.RULE.matcher(value.replace("\"", "")).matches();
            boolean idle = value.matches(
                            "null|false|\\[]|\"(?i:|(?:classic|standard|normal)(?: sudoku)?(?: rules(?: apply\\.?)?)?)\"|\"[1-9]{81}\"")
                    && !field.equals("regions");
            if (!field.equals(name) && !idle && (ofTask || rule)) {
                request.append(",\"").append(field).append("\":").append(value);
            }
        });
        return request.append('}').toString().getBytes(UTF_8);
    }

    /** Each field's value as it is written; none if the text is not one object, even by the rules of Python. */
    private static Map<String, String> fields(String written) {
        String text = written.replace("True", "true").replace("False", "false").replace("None", "null");
        Map<String, String> fields = new LinkedHashMap<>();
        try (JsonParser json = LENIENT.createParser(ObjectReadContext.empty(), text)) {
            for (JsonToken token = json.nextToken(); token != null && json.nextName() != null; ) {
                String name = json.currentName();
                boolean string = json.nextToken() == JsonToken.VALUE_STRING;
                int start = (int) json.currentTokenLocation().getCharOffset();
                json.skipChildren().finishToken();
                fields.put(name, (string ? written : text).substring(start, (int)
                                json.currentLocation().getCharOffset()));
            }
            return json.nextToken() == null ? fields : Map.of();
        } catch (JacksonException e) {
            return Map.of();
        }
    }
}
