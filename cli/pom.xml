<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bitsolve</groupId>
    <artifactId>bitsolve</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bitsolve-cli</artifactId>
  <description>The bitsolve command and puzzle files.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bitsolve</groupId>
      <artifactId>bitsolve-worker</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bitsolve</groupId>
      <artifactId>bitsolve-client</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bitsolve</groupId>
      <artifactId>bitsolve-load-generator</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bitsolve</groupId>
      <artifactId>bitsolve-local-broker</artifactId>
    </dependency>
  </dependencies>
</project>
