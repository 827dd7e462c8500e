<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, so that importing it sets the versions of these libraries and no others. -->
  <groupId>perceptron</groupId>
  <artifactId>perceptron-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>The versions of the perceptron libraries.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>perceptron</groupId>
        <artifactId>perceptron-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>perceptron</groupId>
        <artifactId>perceptron-dual</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>perceptron</groupId>
        <artifactId>perceptron-theory</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>perceptron</groupId>
        <artifactId>perceptron-io</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>perceptron</groupId>
        <artifactId>perceptron-lab</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>perceptron</groupId>
        <artifactId>perceptron-report</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>perceptron</groupId>
        <artifactId>perceptron-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <!-- Maven looks for the prefix of spotless:apply in the first project, which is this. -->
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
