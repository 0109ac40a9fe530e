package dev.bitsolve.schemas;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** The Jackson settings of the wire. */
final class Json {
    static final JsonFactory WIRE = factory(Limits.JSON_DEPTH);

    private Json() {}

    static JsonFactory factory(int depth) {
        return JsonFactory.builder()
                .streamReadConstraints(
                        StreamReadConstraints.builder().maxNestingDepth(depth).build())
                .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
                // Escaping surrogates lets an id with half a pair be echoed as it came.
                .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                .rootValueSeparator((String) null)
                .build();
    }

    /**
     * The same settings with a table of field names of its own. A factory keeps the names that its parsers have met,
     * and callers choose those, so a lasting one could be made to fill the heap.
     */
    static JsonFactory forgetful(JsonFactory settings) {
        return settings.copy();
    }

    /** The id that the parser stands on, or null if the value is neither a string nor an integer. */
    static @Nullable RequestId readId(JsonParser json) {
        boolean numeric = json.currentToken() == JsonToken.VALUE_NUMBER_INT;
        return numeric || json.currentToken() == JsonToken.VALUE_STRING
                ? new RequestId(json.getString(), numeric)
                : null;
    }

    static void writeId(JsonGenerator json, @Nullable RequestId id) {
        if (id == null) {
            return;
        }
        json.writeName("id");
        if (id.isNumeric()) {
            json.writeNumber(id.text());
        } else {
            json.writeString(id.text());
        }
    }

    static void writeStrings(JsonGenerator json, List<String> strings) {
        json.writeStartArray();
        strings.forEach(json::writeString);
        json.writeEndArray();
    }
}
