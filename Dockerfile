# Three images from one build: --target worker (the default), gateway and load-generator.
FROM eclipse-temurin:25-jdk AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    ./mvnw -B -q -Dquick -Dmaven.test.skip -pl worker,load-generator,gateway -am package

# Each entry point begins with Temurin's own. With USE_SYSTEM_CA_CERTS set, it has Java trust /certificates/*.crt.
# Jars in /app/plugins, such as a login plug-in, are on the class path.
FROM eclipse-temurin:25-jre AS runtime
RUN useradd --system --uid 10001 --no-create-home bitsolve && mkdir -p /app/plugins
USER 10001
WORKDIR /app

FROM runtime AS load-generator
COPY --from=build /src/load-generator/target/bitsolve-load-generator-all.jar /app/load-generator.jar
ENTRYPOINT ["/__cacert_entrypoint.sh", "java", "--enable-native-access=ALL-UNNAMED", \
    "-XX:MaxRAMPercentage=60", "-XX:+UseParallelGC", "-XX:FreqInlineSize=50", "-XX:InlineSmallCode=500", \
    "-cp", "/app/load-generator.jar:/app/plugins/*", "dev.bitsolve.load.LoadMain"]

# It listens on every interface, so it starts only with --token-file or --anonymous.
FROM runtime AS gateway
COPY --from=build /src/gateway/target/bitsolve-gateway-all.jar /app/gateway.jar
ENTRYPOINT ["/__cacert_entrypoint.sh", "java", "--enable-native-access=ALL-UNNAMED", \
    "-XX:MaxRAMPercentage=50", "-XX:+UseParallelGC", "-XX:+ExitOnOutOfMemoryError", \
    "-XX:FreqInlineSize=50", "-XX:InlineSmallCode=500", \
    "-cp", "/app/gateway.jar:/app/plugins/*", "dev.bitsolve.gateway.GatewayMain"]
ENV BITSOLVE_HTTP_HOST=0.0.0.0

FROM runtime AS worker
COPY --from=build /src/worker/target/bitsolve-worker-all.jar /app/worker.jar
ENTRYPOINT ["/__cacert_entrypoint.sh", "java", "--add-modules=jdk.incubator.vector", "--enable-native-access=ALL-UNNAMED", \
    "-XX:MaxRAMPercentage=60", "-XX:+UseParallelGC", "-XX:+ExitOnOutOfMemoryError", \
    "-cp", "/app/worker.jar:/app/plugins/*", "dev.bitsolve.worker.WorkerMain"]
