package dev.bitsolve.schemas;

import java.io.ByteArrayOutputStream;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;

/** One Jackson generator that writes record after record, because making one costs more than a small message. */
final class RecordGenerator {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
    private @Nullable JsonGenerator shared;

    <T> byte[] writeObject(T value, BiConsumer<JsonGenerator, T> writeFields) {
        JsonGenerator json = shared == null ? Json.WIRE.createGenerator(ObjectWriteContext.empty(), bytes) : shared;
        // A generator that threw is left inside an object and must not be used again.
        shared = null;
        bytes.reset();
        json.writeStartObject();
        writeFields.accept(json, value);
        json.writeEndObject();
        json.flush();
        shared = json;
        return bytes.toByteArray();
    }
}
