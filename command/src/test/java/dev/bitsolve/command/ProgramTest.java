package dev.bitsolve.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

class ProgramTest {
    @Command(name = "probe")
    static final class Probe implements Runnable {
        @Mixin
        KafkaOptions kafka;

        @Option(names = "--time-limit")
        Duration limit;

        @Override
        public void run() {
            throw new Refusal("no");
        }
    }

    private static Probe parse(Map<String, String> environment, String... args) {
        Probe probe = new Probe();
        Program.commandLine(probe, environment).parseArgs(args);
        return probe;
    }

    @Test
    void environmentStandsInForAFlagAndTheFlagWins() {
        Map<String, String> environment = Map.of(
                "BITSOLVE_BOOTSTRAP_SERVERS", "env:1",
                "BITSOLVE_REQUEST_TOPIC", "in",
                "BITSOLVE_KAFKA_PROPERTY", "a=1,2\nb=x=y");

        assertThat(parse(environment).kafka.properties())
                .isEqualTo(Map.of("bootstrap.servers", "env:1", "a", "1,2", "b", "x=y"));
        assertThat(parse(environment).kafka.topics().slowRequests()).isEqualTo("in.slow");
        assertThat(parse(environment, "--bootstrap-servers=flag:1").kafka.properties())
                .containsEntry("bootstrap.servers", "flag:1");
    }

    @Test
    void propertyFlagOverridesTheFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("p"), "# title\r\n\r\nbootstrap.servers: file:1\r\na = 1\r\nb=1");

        assertThat(parse(Map.of(), "--kafka-config=" + file, "-X", "b=2").kafka.properties())
                .isEqualTo(Map.of("bootstrap.servers", "file:1", "a", "1", "b", "2"));
    }

    @Test
    void byteOrderMarkThatWouldHideAPropertyIsNamed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("p"), "\uFEFFsecurity.protocol=SSL");

        assertThatThrownBy(parse(Map.of(), "--kafka-config=" + file).kafka::properties)
                .hasMessageContaining("byte-order mark");
    }

    @ParameterizedTest
    @CsvSource({"250ms,PT0.25S", "1.5S,PT1.5S", "5 m,PT5M", "2h,PT2H"})
    void durationsAreReadAsPeopleTypeThem(String typed, Duration meant) {
        assertThat(parse(Map.of(), "--time-limit", typed).limit).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource({"--time-limit=1s,1,bitsolve: no", "--time-limit=30,2,not a duration", "--nonsense,2,probe --help"})
    void refusalIsStatusOneAndAWrongCallTwo(String flag, int status, String message) {
        StringWriter err = new StringWriter();

        assertThat(Program.commandLine(new Probe(), Map.of())
                        .setErr(new PrintWriter(err))
                        .execute(flag))
                .isEqualTo(status);
        assertThat(err.toString()).contains(message);
    }
}
