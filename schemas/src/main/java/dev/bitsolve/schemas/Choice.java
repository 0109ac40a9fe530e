package dev.bitsolve.schemas;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A constant that travels under its lower-case, hyphenated name. */
public interface Choice {
    /** The constant's name, as an enum gives it. */
    String name();

    default String wireName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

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
