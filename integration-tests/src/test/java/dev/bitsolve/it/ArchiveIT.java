package dev.bitsolve.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.cli.Bitsolve;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveIT {
    @Test
    void unpackedOutsideTheCheckoutItGivesItsVersionAndSolvesAFile(@TempDir Path temporary) throws Exception {
        Path folder = Files.createDirectory(temporary.resolve("my tools"));
        String version = Bitsolve.class.getPackage().getImplementationVersion();
        Path archive = Path.of(System.getProperty("bitsolve.root"), "cli/target/bitsolve-" + version + ".tar.gz");
        assertThat(Finished.run(folder, List.of("tar", "xzf", archive.toString())))
                .isEqualTo(new Finished(0, List.of(), List.of()));
        String bitsolve = folder.resolve("bitsolve/bin/bitsolve").toString();
        Files.writeString(folder.resolve("board.txt"), "bwwb\nbbwb\nbwwb\nbwww\n");

        Finished solved = Finished.run(folder, List.of(bitsolve, "solve", "--judge", "board.txt"));

        assertThat(solved.out()).containsExactly("4");
        assertThat(solved.status()).isZero();
        assertThat(Finished.run(folder, List.of(bitsolve, "--version")).out()).containsExactly("bitsolve " + version);
        assertThat(String.join(
                        "\n",
                        Finished.run(folder, List.of(bitsolve, "completion")).out()))
                .contains("--judge", "row-column");
    }
}
