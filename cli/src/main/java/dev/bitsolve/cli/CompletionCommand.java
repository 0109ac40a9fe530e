package dev.bitsolve.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code bitsolve completion}. */
@Command(
        name = "completion",
        description = "Prints a script that completes commands and flags in bash and zsh.",
        footer = {
            "  source <(bitsolve completion)",
            "  bitsolve completion > ~/.local/share/bash-completion/completions/bitsolve"
        })
final class CompletionCommand extends AutoComplete.GenerateCompletion {}
