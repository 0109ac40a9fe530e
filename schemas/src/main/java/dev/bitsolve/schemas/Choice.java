package dev.bitsolve.schemas;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constant that travels under its lower-case, hyphenated name. */
public interface Choice {
    String wireName();

    /** The choice with this name in any letter case, or null. */
    static <C extends Choice> @Nullable C named(String name, List<C> choices) {
        for (int i = 0; i < choices.size(); i++) {
            if (choices.get(i).wireName().equalsIgnoreCase(name)) {
                return choices.get(i);
            }
        }
        return null;
    }
}
