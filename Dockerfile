# Two images from one build: --target worker (the default) and --target load-generator.
FROM eclipse-temurin:25-jdk AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    ./mvnw -B -q -Dquick -Dmaven.test.skip -pl worker,load-generator -am package

FROM eclipse-temurin:25-jre AS runtime
RUN useradd --system --uid 10001 --no-create-home bitsolve
USER 10001
WORKDIR /app

FROM runtime AS load-generator
COPY --from=build /src/load-generator/target/bitsolve-load-generator-all.jar /app/load-generator.jar
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-XX:+UseParallelGC", "-jar", "/app/load-generator.jar"]

FROM runtime AS worker
COPY --from=build /src/worker/target/bitsolve-worker-all.jar /app/worker.jar
ENTRYPOINT ["java", "--add-modules=jdk.incubator.vector", "-XX:MaxRAMPercentage=60", "-XX:+UseParallelGC", "-XX:+ExitOnOutOfMemoryError", "-jar", "/app/worker.jar"]
