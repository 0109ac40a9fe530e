package dev.bitsolve.load.report;

import dev.bitsolve.command.Refusal;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Why a file could not be used, in plain words. */
public final class FileTrouble {
    private FileTrouble() {}

    public static String of(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return failure instanceof CharacterCodingException ? "it is not UTF-8 text" : Refusal.rootMessage(failure);
    }
}
