<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>perceptron</groupId>
    <artifactId>perceptron-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>perceptron-dual</artifactId>
  <description>The Gram matrix and the dual form.</description>

  <properties>
    <module.name>perceptron.dual</module.name>
    <!-- The build waits for these tests, with little to run beside them. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>perceptron</groupId>
      <artifactId>perceptron-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-numbers-core</artifactId>
      <version>1.2</version>
    </dependency>
  </dependencies>
</project>
