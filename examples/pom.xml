<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>perceptron</groupId>
    <artifactId>perceptron-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>perceptron-examples</artifactId>
  <description>Short numbered programs, one lesson each.</description>

  <properties>
    <module.name>perceptron.examples</module.name>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>perceptron</groupId>
      <artifactId>perceptron-theory</artifactId>
    </dependency>
    <dependency>
      <groupId>perceptron</groupId>
      <artifactId>perceptron-io</artifactId>
    </dependency>
    <dependency>
      <groupId>perceptron</groupId>
      <artifactId>perceptron-report</artifactId>
    </dependency>
    <dependency>
      <groupId>perceptron</groupId>
      <artifactId>perceptron-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
