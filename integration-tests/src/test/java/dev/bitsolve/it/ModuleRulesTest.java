package dev.bitsolve.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The module table of docs/architecture.md. */
class ModuleRulesTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(place -> !place.contains("-tests.jar"))
            .importPackages("dev.bitsolve");

    private static final Map<String, String> LIBRARIES = Map.ofEntries(
            Map.entry("jackson", "tools.jackson.. com.fasterxml.jackson.annotation.."),
            Map.entry("clients", "org.apache.kafka.clients.. org.apache.kafka.common.."),
            Map.entry("server", "kafka.. org.apache.kafka.. scala.."),
            Map.entry("http", "io.vertx.. io.netty.."),
            Map.entry("slf4j", "org.slf4j.."),
            Map.entry("logback", "ch.qos.logback.."),
            Map.entry("picocli", "picocli.."),
            Map.entry("metrics", "io.micrometer.. io.prometheus.. com.sun.net.httpserver.."),
            Map.entry("traces", "io.opentelemetry.."),
            Map.entry("histograms", "org.HdrHistogram.."),
            Map.entry("vectors", "jdk.incubator.vector.."));

    @ParameterizedTest
    @CsvSource({
        "engine,        vectors",
        "schemas,       jackson",
        "command,       schemas clients picocli slf4j logback metrics",
        "answers,       engine schemas slf4j",
        "files,         schemas jackson picocli de.siegmar.fastcsv..",
        "reports,       reports",
        "worker,        answers engine schemas command clients picocli slf4j metrics traces",
        "client,        schemas clients slf4j",
        "load,          engine schemas client command files reports clients jackson picocli slf4j histograms",
        "pictures,      engine schemas answers reports",
        "gateway,       schemas client command files pictures clients jackson picocli slf4j metrics http",
        "broker,        server",
        "cli,           engine schemas answers files reports command worker client load gateway pictures broker clients jackson picocli slf4j de.siegmar.fastcsv.."
    })
    void moduleUsesOnlyWhatTheTableAllows(String module, String mayUse) {
        Stream<String> named = Stream.of((module + " " + mayUse).split(" "))
                .map(name -> LIBRARIES.getOrDefault(name, name.contains(".") ? name : "dev.bitsolve." + name + ".."))
                .flatMap(packages -> Stream.of(packages.split(" ")));
        classes()
                .that()
                .resideInAPackage("dev.bitsolve." + module + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(named, Stream.of("java..", "org.jspecify.."))
                        .toArray(String[]::new))
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream().map(type -> type.getPackage()).distinct())
                .isNotEmpty()
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }
}
